#include "formats/game_file/output.h"

#include "formats/disk.h"
#include "formats/snapshots/library.h"
#include "formats/snapshots/snapshot.h"
#include "formats/web/page_element.h"
#include "formats/zip.h"
#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* What an earlier output of the same kind would look like. All zeros matches nothing. */
typedef struct {
    libspectrum_class_t class; /* of a snapshot or a recording */
    size_t size;
    bool is_page;
} Earlier;

static bool get_status(GFile *file, GStatBuf *status)
{
    const char *path = file ? g_file_peek_path(file) : NULL;
    return path && g_stat(path, status) == 0;
}

static bool is_same_file(GFile *first, GFile *second)
{
    GStatBuf a, b;
    return get_status(first, &a) && get_status(second, &b) && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

static bool holds_game(GBytes *bytes, Earlier earlier)
{
    const libspectrum_class_t class = library_class(library_identify(bytes));
    if ((class != LIBSPECTRUM_CLASS_UNKNOWN && class == earlier.class) ||
        (earlier.is_page && page_element_is_in(bytes)))
        return false;
    /* A .tap, .z80 or .sna has no signature, so a dump or a raw part can look like one by chance.
     * Those are always of one size. */
    if (g_bytes_get_size(bytes) != earlier.size &&
        (class == LIBSPECTRUM_CLASS_TAPE || class == LIBSPECTRUM_CLASS_SNAPSHOT ||
         class == LIBSPECTRUM_CLASS_RECORDING || zip_has_signature(bytes)))
        return true;
    g_autoptr(GameFile) game = game_file_from_bytes(bytes, OPEN_FORCE, NULL, NULL);
    return game != NULL;
}

static gboolean may_replace(GFile *file, Earlier earlier, GFile *source, GError **error)
{
    GStatBuf status;
    if (!get_status(file, &status) || !S_ISREG(status.st_mode))
        return TRUE;
    g_autoptr(GBytes) bytes = disk_read(file, NULL, NULL, error);
    if (!bytes)
        return FALSE;
    if (!holds_game(bytes, is_same_file(file, source) ? (Earlier){0} : earlier))
        return TRUE;
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                        _("that file holds a game, which would be lost"));
    return FALSE;
}

static libspectrum_class_t class_of_output(GFile *file, GBytes *bytes)
{
    const libspectrum_class_t class = library_class(library_identify(bytes));
    g_autofree char *name = g_file_get_basename(file);
    SnapshotFormat format;
    const bool is_snapshot =
        class == LIBSPECTRUM_CLASS_SNAPSHOT && snapshot_format_from_name(name, &format, NULL);
    return is_snapshot || class == LIBSPECTRUM_CLASS_RECORDING ? class : LIBSPECTRUM_CLASS_UNKNOWN;
}

gboolean output_write(GFile *file, GBytes *bytes, GFile *source, GError **error)
{
    const Earlier earlier = {class_of_output(file, bytes), g_bytes_get_size(bytes),
                             page_element_is_in(bytes)};
    return may_replace(file, earlier, source, error) &&
           disk_write(file, bytes, BACKUP_NONE, NULL, NULL, error);
}

gboolean output_remove(GFile *file, GFile *source, GError **error)
{
    return !g_file_query_exists(file, NULL) ||
           (may_replace(file, (Earlier){LIBSPECTRUM_CLASS_SNAPSHOT}, source, error) &&
            g_file_delete(file, NULL, error));
}

gboolean output_check_not_source(GFile *file, TapeFormat format, GFile *source, GError **error)
{
    if (format == TAPE_WAV || !is_same_file(file, source))
        return TRUE;
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                        _("the game was not read from it as a plain tape, so the new tape needs "
                          "another name"));
    return FALSE;
}

gboolean output_check_no_game(GFile *file, GError **error)
{
    return may_replace(file, (Earlier){0}, NULL, error);
}
