#include "app/sprites/sprite_clipboard.h"

#include "app/job.h"
#include "app/notify.h"
#include "formats/pictures/sprite_files.h"
#include <glib/gi18n.h>

/* Within the program the clipboard holds a FrameSheet too, which keeps all four pixel states. */
static FrameSheet *sheet_duplicate(const FrameSheet *sheet)
{
    return g_memdup2(sheet, sizeof *sheet);
}

typedef FrameSheet FmSheet;
GType fm_sheet_get_type(void);
G_DEFINE_BOXED_TYPE(FmSheet, fm_sheet, sheet_duplicate, g_free)

typedef struct {
    FmJob job;
    FmSpriteEditor *editor;
    GBytes *picture;
    FrameSheet sheet;
} PasteJob;

void fm_sprites_copy(FmSpriteEditor *editor)
{
    FrameSheet sheet = {.count = 1};
    if (!editor->easel->is_letter)
        sheet_from_frames(&sheet, fm_document_get_game(editor->document), &editor->frames);
    easel_copy(editor->easel, sheet.clips);
    g_autoptr(GBytes) png = sheet_export_png(&sheet);
    g_autoptr(GdkTexture) texture = gdk_texture_new_from_bytes(png, NULL);
    GdkContentProvider *forms[] = {gdk_content_provider_new_typed(fm_sheet_get_type(), &sheet),
                                   gdk_content_provider_new_for_bytes("image/png", png),
                                   gdk_content_provider_new_typed(GDK_TYPE_TEXTURE, texture)};
    g_autoptr(GdkContentProvider) all = gdk_content_provider_new_union(forms, G_N_ELEMENTS(forms));
    gdk_clipboard_set_content(gtk_widget_get_clipboard(editor->page), all);
}

/* It takes the corner of anything larger. */
static void paste_on_letter(FmSpriteEditor *editor, SpriteClip clip)
{
    clip.width = MIN(clip.width, FONT_GLYPH_SIZE);
    clip.height = MIN(clip.height, FONT_GLYPH_SIZE);
    fm_sprite_editor_finish(editor);
    easel_paste(editor->easel, &clip, 1);
}

static bool paste_on_frames(FmSpriteEditor *editor, const FrameSheet *sheet)
{
    g_autoptr(GError) error = NULL;
    Placement placement;
    if (!sheet_place(sheet, &editor->frames, &placement, &error)) {
        fm_notify_error(editor->page, error, _("Could Not Paste"));
        return false;
    }
    fm_sprite_editor_select(editor, &placement.frames, editor->frame);
    easel_paste(editor->easel, sheet->clips, sheet->count);
    return true;
}

static void paste_sheet(FmSpriteEditor *editor, const FrameSheet *sheet)
{
    if (editor->easel->is_letter)
        paste_on_letter(editor, sheet->clips[0]);
    else if (!paste_on_frames(editor, sheet))
        return;
    if (editor->easel->work.floating)
        editor->easel->tool = EASEL_SELECT;
    fm_sprite_editor_apply(editor, _("Paste"), NULL);
}

static void paste_work(FmJob *job, GCancellable *cancellable, GError **error)
{
    PasteJob *paste = (PasteJob *)job;
    if (sheet_read(&paste->sheet, SHEET_PASTED, paste->picture, error))
        g_cancellable_set_error_if_cancelled(cancellable, error);
}

static void paste_done(FmJob *job, GtkWidget *page, const GError *error)
{
    if (error)
        fm_notify_error(page, error, _("Could Not Paste"));
    else
        paste_sheet(((PasteJob *)job)->editor, &((PasteJob *)job)->sheet);
}

static void paste_clear(FmJob *job)
{
    g_object_unref(((PasteJob *)job)->editor);
    g_bytes_unref(((PasteJob *)job)->picture);
}

static void on_picture_received(GObject *memory, GAsyncResult *result, gpointer data)
{
    g_autoptr(FmSpriteEditor) editor = data;
    GtkWidget *page = editor->page;
    g_autoptr(GError) error = NULL;
    g_output_stream_splice_finish(G_OUTPUT_STREAM(memory), result, &error);
    if (!page || !gtk_widget_get_mapped(page))
        return;
    if (error) {
        fm_notify_error(page, error, _("Could Not Paste"));
        return;
    }
    PasteJob *job = g_new0(PasteJob, 1);
    *job = (PasteJob){{paste_work, paste_done, paste_clear},
                      g_object_ref(editor),
                      g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory))};
    fm_job_run(page, _("Pasting…"), &job->job);
}

static void on_clipboard_opened(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(FmSpriteEditor) editor = data;
    GtkWidget *page = editor->page;
    g_autoptr(GInputStream) stream =
        gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, NULL);
    if (!stream) {
        if (page && gtk_widget_get_mapped(page))
            fm_notify(page, _("The clipboard holds no picture"));
        return;
    }
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_output_stream_splice_async(
        memory, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, on_picture_received, g_steal_pointer(&editor));
}

void fm_sprites_paste(FmSpriteEditor *editor)
{
    /* As bytes, since GTK would decode a texture on the window's thread. The exact kinds go first.
     */
    static const char *types[] = {"image/png", "image/bmp",  "image/tiff",
                                  "image/gif", "image/jpeg", NULL};
    GdkClipboard *clipboard = gtk_widget_get_clipboard(editor->page);
    GdkContentProvider *own = gdk_clipboard_get_content(clipboard);
    g_auto(GValue) value = G_VALUE_INIT;
    if (own && gdk_content_provider_get_value(own, g_value_init(&value, fm_sheet_get_type()), NULL))
        paste_sheet(editor, g_value_get_boxed(&value));
    else
        gdk_clipboard_read_async(clipboard, types, G_PRIORITY_DEFAULT, NULL, on_clipboard_opened,
                                 g_object_ref(editor));
}
