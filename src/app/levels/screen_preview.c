#include "app/levels/screen_preview.h"

#include "app/launch_worker.h"
#include "app/notify.h"
#include "app/pixel_view.h"
#include "config.h"
#include "playtest/word_screen.h"
#include <glib/gi18n.h>

typedef struct {
    FmLaunch launch;
    Section section;
    WordingKey word;
    ScreenShot shot;
} Shoot;

struct _FmScreenPreview {
    AdwBin parent_instance;
    GtkStack *stack;
    FmPixelView *picture;
    GtkLabel *excuse;
    Section section;
    uint8_t border;
    FmWorker *worker;
};

G_DEFINE_FINAL_TYPE(FmScreenPreview, fm_screen_preview, ADW_TYPE_BIN)

static void show_shot(FmScreenPreview *self, const uint8_t screen[SCREEN_SIZE], uint8_t border)
{
    Picture *picture = picture_new(SCREEN_WIDTH, SCREEN_HEIGHT);
    screen_draw(screen, false, picture, 0, 0);
    self->border = border;
    fm_pixel_view_take_picture(self->picture, picture);
    gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->picture));
}

static void show_excuse(FmScreenPreview *self, const char *text)
{
    gtk_label_set_text(self->excuse, text);
    gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->excuse));
}

static void shoot_work(FmLaunch *launch, Launcher *launcher, GError **error)
{
    Shoot *shoot = (Shoot *)launch;
    const int rescue = section_rescue(shoot->section);
    if (rescue >= 0)
        preview_story(launcher, launch->file, &launch->game, rescue, &shoot->shot, error);
    else
        preview_word(launcher, launch->file, &launch->game, shoot->word, &shoot->shot, error);
}

static void shoot_done(FmLaunch *launch, gpointer owner, const GError *error)
{
    FmScreenPreview *self = owner;
    const Shoot *shoot = (Shoot *)launch;
    g_autofree char *sentence = error ? fm_sentence(error->message) : NULL;
    if (shoot->section == self->section && error)
        show_excuse(self, sentence);
    else if (shoot->section == self->section)
        show_shot(self, shoot->shot.bytes, shoot->shot.border);
}

void fm_screen_preview_show(FmScreenPreview *self, FmDocument *document, Section section,
                            WordingKey word)
{
    const Game *game = fm_document_get_game(document);
    if (self->section != section) {
        fm_pixel_view_take_picture(self->picture, NULL);
        gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->picture));
    }
    self->section = section;
    if (section != SECTION_SCREEN) {
        Shoot *shoot = g_new0(Shoot, 1);
        *shoot = (Shoot){{.work = shoot_work, shoot_done, NULL, *game}, section, word};
        fm_launch_submit(self->worker, &shoot->launch, fm_document_get_file(document), 0);
    } else if (game->screen.present) {
        show_shot(self, game->screen.bytes, 0);
    } else {
        show_excuse(self, _("This game has no loading screen."));
    }
}

/* The border takes whatever room the picture leaves. */
static void fm_screen_preview_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    FmScreenPreview *self = FM_SCREEN_PREVIEW(widget);
    const Colour colour = spectrum_palette[self->border];
    const GdkRGBA border = {(colour >> 16 & 0xFF) / 255.0f, (colour >> 8 & 0xFF) / 255.0f,
                            (colour & 0xFF) / 255.0f, 1};
    if (gtk_stack_get_visible_child(self->stack) == GTK_WIDGET(self->picture))
        gtk_snapshot_append_color(
            snapshot, &border,
            &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)));
    GTK_WIDGET_CLASS(fm_screen_preview_parent_class)->snapshot(widget, snapshot);
}

static void fm_screen_preview_dispose(GObject *object)
{
    g_clear_pointer(&FM_SCREEN_PREVIEW(object)->worker, fm_worker_free);
    G_OBJECT_CLASS(fm_screen_preview_parent_class)->dispose(object);
}

static void fm_screen_preview_class_init(FmScreenPreviewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = fm_screen_preview_dispose;
    widget_class->snapshot = fm_screen_preview_snapshot;
    g_type_ensure(FM_TYPE_PIXEL_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                APP_RESOURCES "/levels/screen_preview.ui");
    gtk_widget_class_bind_template_child(widget_class, FmScreenPreview, stack);
    gtk_widget_class_bind_template_child(widget_class, FmScreenPreview, picture);
    gtk_widget_class_bind_template_child(widget_class, FmScreenPreview, excuse);
}

static void fm_screen_preview_init(FmScreenPreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->worker = fm_launch_worker_new(self);
}
