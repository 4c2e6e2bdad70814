#include "app/sprites/sprite_link.h"

#include "app/files.h"
#include "app/job.h"
#include "app/notify.h"
#include "app/worker.h"
#include "config.h"
#include "formats/disk.h"
#include "formats/pictures/sprite_files.h"
#include "game/sprite_edit/linked_sheet.h"
#include <glib/gi18n.h>
#include <stdlib.h>

/* One save is several events: a new file and a rename, or a truncation and some writes. */
enum { SETTLE_MS = 30 };

struct _FmSpriteLink {
    GtkBox parent;
    FmSpriteEditor *editor;
    GFile *file;
    LinkedSheet *linked;
    GFileMonitor *monitor;
    FmWorker *worker;
    guint timer;

    GtkImage *icon;
    GtkLabel *name, *detail;
    GtkWidget *summary, *start_button, *drop_button;
};

G_DEFINE_FINAL_TYPE(FmSpriteLink, fm_sprite_link, GTK_TYPE_BOX)

static guint dropped_signal;

typedef struct {
    FmRequest request;
    GFile *file;
    SheetKind kind;
    int last_count;
    bool takes_all;
    FrameSheet sheet;
} Reading;

static void show_state(FmSpriteLink *self, const GError *problem)
{
    const FrameSet *frames = &self->linked->placement.frames;
    const int count = frame_set_count(frames);
    g_autofree char *first = frame_describe(frame_set_first(frames));
    g_autofree char *detail =
        problem ? fm_sentence(problem->message)
                : g_strdup_printf(ngettext("%d frame: %s", "%d frames: %s", count), count, first);
    g_autofree char *path = g_file_get_parse_name(self->file);
    g_autofree char *tooltip = g_strconcat(path, "\n", detail, NULL);
    gtk_label_set_label(self->detail, detail);
    /* A problem is shown whole. Otherwise the file's name has the room first. */
    gtk_label_set_wrap(self->detail, problem != NULL);
    gtk_label_set_max_width_chars(self->detail, problem ? -1 : 1);
    gtk_label_set_ellipsize(self->detail, problem ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
    gtk_widget_set_tooltip_text(self->summary, tooltip);
    gtk_image_set_from_icon_name(self->icon, problem         ? "dialog-warning-symbolic"
                                             : self->monitor ? "fm-link-symbolic"
                                                             : "image-x-generic-symbolic");
    gtk_widget_set_visible(self->start_button, !self->monitor);
    gtk_widget_set_tooltip_text(self->drop_button,
                                self->monitor ? _("Drop the Link") : _("Dismiss"));
}

static void read_work(FmRequest *request, gpointer tool, GError **error)
{
    Reading *reading = (Reading *)request;
    g_autoptr(GBytes) bytes = disk_read(reading->file, NULL, NULL, error);
    if (bytes)
        sheet_read_again(&reading->sheet, reading->kind, reading->last_count, bytes, error);
}

/* False if the game cannot hold them. */
static bool import_frames(FmSpriteLink *self, const FrameSheet *sheet, const Placement *placement)
{
    FmDocument *document = self->editor->document;
    g_autofree Game *game = fm_document_begin_edit(document);
    sheet_import_to(sheet, placement, game);
    const bool differs = game_diff(game, fm_document_get_committed(document));
    if (differs && !fm_document_commit(document, game, _("Import"), NULL))
        return false;
    g_autofree char *name = fm_file_name(self->file);
    fm_notify(GTK_WIDGET(self),
              differs ? _("Imported “%s”") : _("“%s” is what the game has already"), name);
    return true;
}

static void take(FmSpriteLink *self, const Reading *reading, GError **error)
{
    LinkedSheet updated = *self->linked;
    Placement news;
    if (!linked_sheet_update(&updated, &reading->sheet, &news, error))
        return;
    if (reading->takes_all)
        news = updated.placement;
    if (!frame_set_count(&news.frames) || import_frames(self, &reading->sheet, &news))
        *self->linked = updated;
}

/* A file that cannot be read may be half written, so it gets no dialog; its next save is read. */
static void read_done(FmRequest *request, gpointer owner, const GError *error)
{
    g_autoptr(GError) misfit = NULL;
    if (!fm_is_in_open_window(owner))
        return;
    if (!error)
        take(owner, (Reading *)request, &misfit);
    show_state(owner, error ? error : misfit);
}

static void read_clear(FmRequest *request)
{
    g_object_unref(((Reading *)request)->file);
}

static void read_file(FmSpriteLink *self, bool takes_all)
{
    Reading *reading = g_new0(Reading, 1);
    reading->request = (FmRequest){read_work, read_done, read_clear, takes_all};
    reading->file = g_object_ref(self->file);
    reading->kind =
        frame_is_block(frame_set_first(&self->linked->chosen)) ? SHEET_OF_BLOCKS : SHEET_OF_FRAMES;
    reading->last_count = self->linked->sheet.count;
    reading->takes_all = takes_all;
    fm_worker_submit(self->worker, &reading->request);
}

static void on_settled(gpointer data)
{
    FM_SPRITE_LINK(data)->timer = 0;
    read_file(data, false);
}

static void on_file_changed(FmSpriteLink *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add_once(SETTLE_MS, on_settled, self);
}

void fm_sprite_link_start(FmSpriteLink *self)
{
    /* A monitor watches a name in its folder, and so would miss a symbolic link's target. */
    const char *path = g_file_peek_path(self->file);
    g_autofree char *real_path = path ? realpath(path, NULL) : NULL;
    g_autoptr(GFile) target = real_path ? g_file_new_for_path(real_path) : g_object_ref(self->file);
    g_autoptr(GError) error = NULL;
    self->monitor = g_file_monitor_file(target, G_FILE_MONITOR_WATCH_MOVES, NULL, &error);
    if (self->monitor)
        g_signal_connect_object(self->monitor, "changed", G_CALLBACK(on_file_changed), self,
                                G_CONNECT_SWAPPED);
    show_state(self, error);
}

void fm_sprite_link_stop(FmSpriteLink *self)
{
    if (self->monitor)
        g_file_monitor_cancel(self->monitor);
    g_clear_object(&self->monitor);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->worker, fm_worker_free);
}

bool fm_sprite_link_is_started(FmSpriteLink *self)
{
    return self->monitor != NULL;
}

bool fm_sprite_link_equal(FmSpriteLink *self, FmSpriteLink *other)
{
    return g_file_equal(self->file, other->file) &&
           frame_set_first(&self->linked->chosen) == frame_set_first(&other->linked->chosen);
}

/* The file may have been saved since it was imported. */
static void on_start_clicked(FmSpriteLink *self)
{
    fm_sprite_link_start(self);
    read_file(self, false);
}

static void on_summary_clicked(FmSpriteLink *self)
{
    fm_sprite_editor_select(self->editor, &self->linked->placement.frames, self->editor->frame);
}

static void on_reload_clicked(FmSpriteLink *self)
{
    read_file(self, true);
}

static void on_drop_clicked(FmSpriteLink *self)
{
    g_signal_emit(self, dropped_signal, 0);
}

FmSpriteLink *fm_sprite_link_new(FmSpriteEditor *editor, GFile *file, const FrameSheet *sheet,
                                 const FrameSet *chosen)
{
    FmSpriteLink *self = g_object_new(FM_TYPE_SPRITE_LINK, NULL);
    g_autofree char *name = fm_file_name(file);
    self->editor = g_object_ref(editor);
    self->file = g_object_ref(file);
    self->linked = linked_sheet_new(sheet, chosen);
    self->worker = fm_worker_new(self, NULL, NULL);
    gtk_label_set_label(self->name, name);
    show_state(self, NULL);
    return self;
}

static void fm_sprite_link_dispose(GObject *object)
{
    FmSpriteLink *self = FM_SPRITE_LINK(object);
    fm_sprite_link_stop(self);
    g_clear_object(&self->editor);
    g_clear_object(&self->file);
    g_clear_pointer(&self->linked, g_free);
    G_OBJECT_CLASS(fm_sprite_link_parent_class)->dispose(object);
}

static void fm_sprite_link_class_init(FmSpriteLinkClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = fm_sprite_link_dispose;
    dropped_signal = g_signal_new("dropped", FM_TYPE_SPRITE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/sprites/link.ui");
    gtk_widget_class_bind_template_child(widget_class, FmSpriteLink, icon);
    gtk_widget_class_bind_template_child(widget_class, FmSpriteLink, name);
    gtk_widget_class_bind_template_child(widget_class, FmSpriteLink, detail);
    gtk_widget_class_bind_template_child(widget_class, FmSpriteLink, summary);
    gtk_widget_class_bind_template_child(widget_class, FmSpriteLink, start_button);
    gtk_widget_class_bind_template_child(widget_class, FmSpriteLink, drop_button);
    gtk_widget_class_bind_template_callback(widget_class, on_start_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_summary_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_reload_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_drop_clicked);
}

static void fm_sprite_link_init(FmSpriteLink *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
