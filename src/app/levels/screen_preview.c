#include "app/levels/screen_preview.h"

#include "app/job.h"
#include "app/notify.h"
#include "app/pixel_view.h"
#include "app/settings.h"
#include "config.h"
#include "playtest/preview.h"
#include <glib/gi18n.h>

enum { BORDER_WIDTH = 16, BORDER_HEIGHT = 8 };

typedef struct {
    FmJob job;
    Launcher *launcher;
    char *rom_path;
    GameFile *file;
    Game game;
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
    Launcher *launcher;
    gboolean working, stale;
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

static void shoot(FmJob *job, GCancellable *cancellable, GError **error)
{
    Shoot *request = (Shoot *)job;
    const int rescue = section_rescue(request->section);
    if (!launcher_use_rom(request->launcher, request->rom_path, error))
        return;
    if (rescue >= 0)
        preview_story(request->launcher, request->file, &request->game, rescue, &request->shot,
                      error);
    else
        preview_title(request->launcher, request->file, &request->game, &request->shot, error);
}

static void update(FmScreenPreview *self);

static void finish(FmJob *job, GtkWidget *owner, const GError *error)
{
    FmScreenPreview *self = FM_SCREEN_PREVIEW(owner);
    const Shoot *request = (Shoot *)job;
    self->working = FALSE;
    if (request->section == self->section && error) {
        g_autofree char *sentence = fm_sentence(error->message);
        show_excuse(self, sentence);
    } else if (request->section == self->section) {
        show_shot(self, request->shot.bytes, request->shot.border);
    }
    if (self->stale)
        update(self);
}

static void clear(FmJob *job)
{
    const Shoot *request = (Shoot *)job;
    game_file_unref(request->file);
    g_free(request->rom_path);
}

static void start_job(FmScreenPreview *self)
{
    if (!self->launcher)
        self->launcher = launcher_new(NULL);
    Shoot *request = g_new0(Shoot, 1);
    request->job = (FmJob){shoot, finish, clear};
    request->launcher = self->launcher;
    request->rom_path = fm_settings_rom_path();
    request->file = game_file_ref(fm_document_get_file(self->document));
    request->game = *fm_document_get_committed(self->document);
    request->section = self->section;
    self->working = TRUE;
    fm_job_run(GTK_WIDGET(self), NULL, &request->job);
}

static void update(FmScreenPreview *self)
{
    const LoadingScreen *screen = &fm_document_get_game(self->document)->screen;
    const bool from_game = self->section == SECTION_WORDING || section_rescue(self->section) >= 0;
    gtk_widget_set_visible(GTK_WIDGET(self), from_game || self->section == SECTION_SCREEN);
    self->stale = from_game && self->working;
    if (from_game && !self->working)
        start_job(self);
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

static void fm_screen_preview_finalize(GObject *object)
{
    g_clear_pointer(&FM_SCREEN_PREVIEW(object)->launcher, launcher_free);
    G_OBJECT_CLASS(fm_screen_preview_parent_class)->finalize(object);
}

static void fm_screen_preview_class_init(FmScreenPreviewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = fm_screen_preview_finalize;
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
}
