#include "app/levels/screen_preview.h"

#include "app/launch_worker.h"
#include "app/notify.h"
#include "app/pixel_view.h"
#include "config.h"
#include "playtest/preview.h"
#include <glib/gi18n.h>

enum { BORDER_WIDTH = 16, BORDER_HEIGHT = 8 };

typedef struct {
    FmLaunch launch;
    Section section;
    ScreenShot shot;
} Shoot;

struct _FmScreenPreview {
    AdwBin parent_instance;
    GtkStack *stack;
    FmPixelView *picture;
    GtkLabel *excuse;
    FmDocument *document;
    Section section;
    FmWorker *worker;
};

G_DEFINE_FINAL_TYPE(FmScreenPreview, fm_screen_preview, ADW_TYPE_BIN)

static void show_shot(FmScreenPreview *self, const uint8_t screen[SCREEN_SIZE], uint8_t border)
{
    Picture *picture =
        picture_new(SCREEN_WIDTH + 2 * BORDER_WIDTH, SCREEN_HEIGHT + 2 * BORDER_HEIGHT);
    picture_fill(picture, spectrum_palette[border]);
    screen_draw(screen, false, picture, BORDER_WIDTH, BORDER_HEIGHT);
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
        preview_title(launcher, launch->file, &launch->game, &shoot->shot, error);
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

static void request_shot(FmScreenPreview *self)
{
    Shoot *shoot = g_new0(Shoot, 1);
    shoot->launch = (FmLaunch){
        .work = shoot_work, shoot_done, NULL, *fm_document_get_committed(self->document)};
    shoot->section = self->section;
    fm_launch_submit(self->worker, &shoot->launch, fm_document_get_file(self->document), 0);
}

static void update(FmScreenPreview *self)
{
    const LoadingScreen *screen = &fm_document_get_game(self->document)->screen;
    const bool from_game = self->section == SECTION_WORDING || section_rescue(self->section) >= 0;
    gtk_widget_set_visible(GTK_WIDGET(self), from_game || self->section == SECTION_SCREEN);
    if (from_game)
        request_shot(self);
    else if (self->section == SECTION_SCREEN && screen->present)
        show_shot(self, screen->bytes, 0);
    else if (self->section == SECTION_SCREEN)
        show_excuse(self, _("This game has no loading screen."));
}

void fm_screen_preview_show(FmScreenPreview *self, FmDocument *document, Section section)
{
    self->document = document;
    self->section = section;
    update(self);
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
