#include "app/sprites/sprite_exchange.h"

#include "app/files.h"
#include "app/job.h"
#include "app/notify.h"
#include "formats/disk.h"
#include "formats/pictures/picture_file.h"
#include "formats/pictures/sprite_files.h"
#include <glib/gi18n.h>

typedef struct {
    FmJob job;
    GFile *file;
    GameFile *game_file;
    bool link;
    FrameSet chosen;
    FrameSheet sheet;
    Placement placement;
} ImportJob;

static void import_work(FmJob *job, GCancellable *cancellable, GError **error)
{
    ImportJob *import = (ImportJob *)job;
    g_autoptr(GBytes) bytes = disk_read(import->file, NULL, cancellable, error);
    if (bytes && sheet_read_for(&import->sheet, &import->chosen, bytes, error) &&
        sheet_place(&import->sheet, &import->chosen, &import->placement, error))
        g_cancellable_set_error_if_cancelled(cancellable, error);
}

static void import_done(FmJob *job, GtkWidget *page, const GError *error)
{
    const ImportJob *import = (ImportJob *)job;
    FmSpriteEditor *editor = fm_sprites_page_get_editor(FM_SPRITES_PAGE(page));
    g_autofree char *name = fm_file_name(import->file);
    if (error) {
        fm_notify_error(page, error, _("Could Not Import “%s”"), name);
        return;
    }
    if (fm_document_get_file(editor->document) != import->game_file)
        return;
    g_autofree Game *game = fm_document_begin_edit(editor->document);
    const bool solid = sheet_loses_transparency(&import->sheet, &import->placement, game);
    sheet_import_to(&import->sheet, &import->placement, game);
    if (!fm_document_commit(editor->document, game, _("Import"), NULL))
        return;
    /* With all the sprites selected unasked, the next stroke would spoil them all. */
    if (!sheet_is_whole(&import->sheet) && !frame_is_block(frame_set_first(&import->chosen)))
        fm_sprite_editor_select(editor, &import->placement.frames, editor->frame);
    fm_sprite_links_add(fm_sprites_page_get_links(FM_SPRITES_PAGE(page)), import->file,
                        &import->sheet, &import->chosen, import->link);
    if (solid)
        fm_notify(page, _("“%s” has no transparency here. Auto-Mask can add it."), name);
    else
        fm_notify(page, _("Imported “%s”"), name);
}

static void import_clear(FmJob *job)
{
    g_object_unref(((ImportJob *)job)->file);
    game_file_unref(((ImportJob *)job)->game_file);
}

static void import(GtkWidget *page, GFile *file, bool link)
{
    const FmSpriteEditor *editor = fm_sprites_page_get_editor(FM_SPRITES_PAGE(page));
    fm_document_interrupt(editor->document);
    ImportJob *job = g_new0(ImportJob, 1);
    job->job = (FmJob){import_work, import_done, import_clear};
    job->file = g_object_ref(file);
    job->game_file = game_file_ref(fm_document_get_file(editor->document));
    job->link = link;
    job->chosen = editor->frames;
    fm_job_run(page, _("Importing…"), &job->job);
}

void fm_sprites_import_picture(GtkWidget *page, GFile *file)
{
    import(page, file, false);
}

static void import_and_link(GtkWidget *page, GFile *file)
{
    import(page, file, true);
}

void fm_sprites_ask_to_import(FmSpritesPage *page, bool link)
{
    const FmFileKind kinds[] = {{_("Pictures"), "png " PICTURE_FILE_OTHER_EXTENSIONS}, {0}};
    fm_ask_to_open(GTK_WIDGET(page), _("Import Frames"), kinds,
                   link ? import_and_link : fm_sprites_import_picture);
}

static void export(GtkWidget *page, GFile *file, bool link)
{
    const FmSpriteEditor *editor = fm_sprites_page_get_editor(FM_SPRITES_PAGE(page));
    FrameSheet sheet;
    sheet_from_frames(&sheet, fm_document_get_committed(editor->document), &editor->frames);
    g_autoptr(GBytes) png = sheet_export_png(&sheet);
    fm_write_file(page, file, png);
    if (link)
        fm_sprite_links_add(fm_sprites_page_get_links(FM_SPRITES_PAGE(page)), file, &sheet,
                            &editor->frames, true);
}

static void export_only(GtkWidget *page, GFile *file)
{
    export(page, file, false);
}

static void export_and_link(GtkWidget *page, GFile *file)
{
    export(page, file, true);
}

void fm_sprites_ask_to_export(FmSpritesPage *page, bool link)
{
    const FmFileKind kinds[] = {{_("PNG picture"), "png"}, {0}};
    g_autofree char *label =
        frame_label(frame_set_first(&fm_sprites_page_get_editor(page)->frames));
    g_autofree char *name = g_strconcat(label, ".png", NULL);
    fm_ask_to_save(GTK_WIDGET(page), _("Export Frames"), kinds, name,
                   link ? export_and_link : export_only);
}
