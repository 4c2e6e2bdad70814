#include "app/sprites/sprite_exchange.h"

#include "app/files.h"
#include "app/job.h"
#include "app/notify.h"
#include "formats/disk.h"
#include "formats/pictures/picture_file.h"
#include "formats/pictures/sprite_files.h"
#include "game/sprite_edit/figure_edit.h"
#include <glib/gi18n.h>

/* Within the program the clipboard holds a SpriteClip too, which keeps all four pixel states. */
static SpriteClip *clip_duplicate(const SpriteClip *clip)
{
    return g_memdup2(clip, sizeof *clip);
}

static void clip_free(SpriteClip *clip)
{
    g_free(clip);
}

typedef SpriteClip FmClip;
GType fm_clip_get_type(void);
G_DEFINE_BOXED_TYPE(FmClip, fm_clip, clip_duplicate, clip_free)

typedef struct {
    FmJob job;
    GBytes *picture;
    SpriteClip clip;
} PasteJob;

typedef struct {
    FmJob job;
    GFile *file;
    int frame;
    Game before, after;
} ImportJob;

void fm_sprites_copy(FmSpritesPage *page)
{
    const SpriteClip clip = easel_copy(&fm_sprites_page_get_editor(page)->easel);
    g_autoptr(GBytes) png = clip_export_png(&clip);
    g_autoptr(GdkTexture) texture = gdk_texture_new_from_bytes(png, NULL);
    GdkContentProvider *forms[] = {gdk_content_provider_new_typed(fm_clip_get_type(), &clip),
                                   gdk_content_provider_new_for_bytes("image/png", png),
                                   gdk_content_provider_new_typed(GDK_TYPE_TEXTURE, texture)};
    g_autoptr(GdkContentProvider) all = gdk_content_provider_new_union(forms, G_N_ELEMENTS(forms));
    gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(page)), all);
}

static void paste_clip(FmSpritesPage *page, const SpriteClip *clip)
{
    FmSpriteEditor *editor = fm_sprites_page_get_editor(page);
    fm_document_interrupt(editor->document);
    fm_sprite_editor_reload(editor);
    easel_paste(&editor->easel, clip);
    if (editor->easel.work.floating)
        editor->easel.tool = EASEL_SELECT;
    fm_sprite_editor_apply(editor, _("Paste"), NULL);
}

static void paste_work(FmJob *job, GCancellable *cancellable, GError **error)
{
    PasteJob *paste = (PasteJob *)job;
    if (clip_import_png(&paste->clip, paste->picture, error))
        g_cancellable_set_error_if_cancelled(cancellable, error);
}

static void paste_done(FmJob *job, GtkWidget *page, const GError *error)
{
    if (error)
        fm_notify_error(page, error, _("Could Not Paste"));
    else
        paste_clip(FM_SPRITES_PAGE(page), &((PasteJob *)job)->clip);
}

static void paste_clear(FmJob *job)
{
    g_bytes_unref(((PasteJob *)job)->picture);
}

static void on_picture_received(GObject *memory, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkWidget) page = data;
    g_autoptr(GError) error = NULL;
    g_output_stream_splice_finish(G_OUTPUT_STREAM(memory), result, &error);
    if (!gtk_widget_get_mapped(page))
        return;
    if (error) {
        fm_notify_error(page, error, _("Could Not Paste"));
        return;
    }
    PasteJob *job = g_new0(PasteJob, 1);
    *job = (PasteJob){{paste_work, paste_done, paste_clear},
                      g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory))};
    fm_job_run(page, _("Pasting…"), &job->job);
}

static void on_clipboard_opened(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkWidget) page = data;
    g_autoptr(GInputStream) stream =
        gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, NULL);
    if (!stream) {
        if (gtk_widget_get_mapped(page))
            fm_notify(page, _("The clipboard holds no picture"));
        return;
    }
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_output_stream_splice_async(
        memory, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, on_picture_received, g_steal_pointer(&page));
}

void fm_sprites_paste(FmSpritesPage *page)
{
    /* As bytes, since GTK would decode a texture on the window's thread. The exact kinds go first.
     */
    static const char *types[] = {"image/png", "image/bmp",  "image/tiff",
                                  "image/gif", "image/jpeg", NULL};
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(page));
    GdkContentProvider *own = gdk_clipboard_get_content(clipboard);
    g_auto(GValue) value = G_VALUE_INIT;
    if (own && gdk_content_provider_get_value(own, g_value_init(&value, fm_clip_get_type()), NULL))
        paste_clip(page, g_value_get_boxed(&value));
    else
        gdk_clipboard_read_async(clipboard, types, G_PRIORITY_DEFAULT, NULL, on_clipboard_opened,
                                 g_object_ref(page));
}

static void import_work(FmJob *job, GCancellable *cancellable, GError **error)
{
    ImportJob *import = (ImportJob *)job;
    g_autoptr(GBytes) bytes = disk_read(import->file, NULL, cancellable, error);
    SheetKind kind;
    if (!bytes || !sheet_identify(bytes, &kind, error))
        return;
    Sprite *frame = (Sprite *)editor_frame_of(&import->after, import->frame);
    if (kind == SHEET_SPRITES)
        sprites_import_png(&import->after, bytes, error);
    else if (kind == SHEET_BLOCKS)
        blocks_import_png(&import->after, bytes, error);
    else if (frame_import_png(frame, bytes, error) && import->frame >= FIRST_BLOCK_FRAME)
        sprite_hold_to_hexagon(frame);
    if (!*error)
        g_cancellable_set_error_if_cancelled(cancellable, error);
}

static void import_done(FmJob *job, GtkWidget *page, const GError *error)
{
    ImportJob *import = (ImportJob *)job;
    g_autofree char *name = fm_file_name(import->file);
    if (error) {
        fm_notify_error(page, error, _("Could Not Import “%s”"), name);
        return;
    }
    FmDocument *document = fm_page_get_document(FM_PAGE(page));
    fm_document_interrupt(document);
    Game game = *fm_document_get_committed(document);
    for (int i = 0; i < EDITOR_FRAME_COUNT; i++) {
        const Sprite *after = editor_frame_of(&import->after, i);
        if (memcmp(after, editor_frame_of(&import->before, i), sizeof *after) != 0)
            *(Sprite *)editor_frame_of(&game, i) = *after;
    }
    if (!fm_document_commit(document, &game, _("Import"), NULL))
        return;
    if (sprite_has_see_through(editor_frame_of(&import->before, import->frame)) &&
        !sprite_has_see_through(editor_frame_of(&game, import->frame)))
        fm_notify(page, _("“%s” has no transparency here. Auto-Mask can add it."), name);
    else
        fm_notify(page, _("Imported “%s”"), name);
}

static void import_clear(FmJob *job)
{
    g_object_unref(((ImportJob *)job)->file);
}

void fm_sprites_import_picture(GtkWidget *page, GFile *file)
{
    const FmSpriteEditor *editor = fm_sprites_page_get_editor(FM_SPRITES_PAGE(page));
    fm_document_interrupt(editor->document);
    ImportJob *job = g_new0(ImportJob, 1);
    job->job = (FmJob){import_work, import_done, import_clear};
    job->file = g_object_ref(file);
    job->frame = editor->frame;
    job->before = job->after = *fm_document_get_committed(editor->document);
    fm_job_run(page, _("Importing…"), &job->job);
}

void fm_sprites_ask_to_import_frame(FmSpritesPage *page)
{
    const FmFileKind kinds[] = {{_("Pictures"), "png " PICTURE_FILE_OTHER_EXTENSIONS}, {0}};
    fm_ask_to_open(GTK_WIDGET(page), _("Import Frame"), kinds, fm_sprites_import_picture);
}

static void on_export_chosen(GtkWidget *page, GFile *file)
{
    const FmSpriteEditor *editor = fm_sprites_page_get_editor(FM_SPRITES_PAGE(page));
    g_autoptr(GBytes) png = frame_export_png(&editor->easel.work.sprite);
    fm_write_file(page, file, png);
}

void fm_sprites_ask_to_export_frame(FmSpritesPage *page)
{
    const FmFileKind kinds[] = {{_("PNG picture"), "png"}, {0}};
    g_autofree char *label = editor_frame_label(fm_sprites_page_get_editor(page)->frame);
    g_autofree char *name = g_strconcat(label, ".png", NULL);
    fm_ask_to_save(GTK_WIDGET(page), _("Export Frame"), kinds, name, on_export_chosen);
}
