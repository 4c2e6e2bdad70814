/* Telling what kind of file it is. */
#include "formats/game_file/private.h"

#include "formats/disk.h"
#include "formats/game_file/page_file.h"
#include "formats/signature.h"
#include "formats/snapshots/library.h"
#include "formats/tape/pulses.h"
#include "formats/zip.h"

/* A larger file is probably sound, which need not be held in memory. */
enum { USUAL_TAPE_SIZE = 1 << 20 };

/* NULL with no error if it is not sound. */
static Cassette *open_sound(GInputStream *stream, GCancellable *cancellable, GError **error)
{
    g_autoptr(GError) failure = NULL;
    Cassette *cassette = cassette_new(stream, cancellable, &failure);
    if (failure && !error_is_not_the_game(failure))
        g_propagate_error(error, g_steal_pointer(&failure));
    return cassette;
}

static GameFile *from_other_file(GBytes *bytes, Opening *opening, GError **error)
{
    /* A memory dump may start as an MP3 does, and that decoder would complain on stderr. */
    const bool may_be_sound =
        g_bytes_get_size(bytes) > USUAL_TAPE_SIZE || !bytes_start_with(bytes, "\xFF");
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(bytes);
    g_autoptr(GError) failure = NULL;
    g_autoptr(Cassette) cassette =
        may_be_sound ? open_sound(stream, opening->trial.cancellable, &failure) : NULL;
    if (cassette)
        return game_file_from_cassette(cassette, opening, error);
    if (failure)
        g_propagate_error(error, g_steal_pointer(&failure));
    else
        game_file_fail_foreign(bytes, error);
    return NULL;
}

GameFile *game_file_from_plain(GBytes *bytes, Opening *opening, GError **error)
{
    const libspectrum_id_t id = library_identify(bytes);
    const bool is_tape = id == LIBSPECTRUM_ID_TAPE_TAP || id == LIBSPECTRUM_ID_TAPE_TZX;
    if (page_element_is_in(bytes))
        return page_file_open(bytes, error);
    if (tape_is_pulses_only(bytes))
        return game_file_from_pulses(bytes, opening, error);
    if (is_tape && g_bytes_get_size(bytes) > TAPE_SIZE_LIMIT) {
        disk_fail_too_large(TAPE_SIZE_LIMIT, error);
        return NULL;
    }
    if (is_tape)
        return game_file_from_tape(bytes, opening, error);
    if (id == LIBSPECTRUM_ID_TAPE_WAV || g_bytes_get_size(bytes) > TAPE_SIZE_LIMIT)
        return from_other_file(bytes, opening, error);

    /* A TAP has no signature, and its first block may be damaged or of any kind. */
    g_autoptr(GError) failure = NULL;
    GameFile *file = game_file_from_tape(bytes, opening, &failure);
    if (file)
        return file;
    if (g_error_matches(failure, GAME_FILE_ERROR, GAME_FILE_ERROR_CHECKSUM)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return NULL;
    }
    return library_class(id) == LIBSPECTRUM_CLASS_SNAPSHOT || id == LIBSPECTRUM_ID_RECORDING_RZX
               ? game_file_from_snapshot(bytes, error)
               : from_other_file(bytes, opening, error);
}

/* A file that is open: sound that is still on disk, or else its bytes. */
typedef struct {
    Cassette *cassette;
    GBytes *bytes;
} Source;

static void source_clear(Source *source)
{
    g_clear_pointer(&source->cassette, cassette_free);
    g_clear_pointer(&source->bytes, g_bytes_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Source, source_clear)

static gboolean source_open(Source *source, GFile *location, char **etag, GCancellable *cancellable,
                            GError **error)
{
    enum { SIGNATURE_SIZE = 4 };
    guint64 size;
    size_t limit = FILE_SIZE_LIMIT;
    g_autoptr(GInputStream) stream = disk_open(location, &size, etag, cancellable, error);
    if (!stream)
        return FALSE;
    if (size > USUAL_TAPE_SIZE && g_seekable_can_seek(G_SEEKABLE(stream))) {
        g_autoptr(GBytes) start = g_input_stream_read_bytes(stream, SIGNATURE_SIZE, NULL, NULL);
        g_autoptr(GError) failure = NULL;
        if (!start || !zip_has_signature(start)) {
            source->cassette = open_sound(stream, cancellable, &failure);
            limit = TAPE_SIZE_LIMIT;
        }
        if (source->cassette)
            return TRUE;
        if (failure && size > limit) {
            g_propagate_error(error, g_steal_pointer(&failure));
            return FALSE;
        }
        if (!g_seekable_seek(G_SEEKABLE(stream), 0, G_SEEK_SET, cancellable, error))
            return FALSE;
    }
    source->bytes = disk_read_stream(stream, size, limit, cancellable, error);
    return source->bytes != NULL;
}

/* Cancelling only cuts the tries short, so what comes of them then is not to be believed. */
static GameFile *from_source(const Source *source, OpenMode mode, GCancellable *cancellable,
                             GError **error)
{
    Opening opening = {mode, {MOST_LOADS, cancellable}};
    g_autoptr(GError) failure = NULL;
    g_autoptr(GameFile) file = source->cassette
                                   ? game_file_from_cassette(source->cassette, &opening, &failure)
                               : zip_has_signature(source->bytes)
                                   ? game_file_from_zip(source->bytes, &opening, &failure)
                                   : game_file_from_plain(source->bytes, &opening, &failure);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;
    if (!file)
        g_propagate_error(error, g_steal_pointer(&failure));
    return g_steal_pointer(&file);
}

GameFile *game_file_from_bytes(GBytes *bytes, OpenMode mode, GCancellable *cancellable,
                               GError **error)
{
    return from_source(&(Source){.bytes = bytes}, mode, cancellable, error);
}

GameFile *game_file_load(GFile *location, OpenMode mode, char **etag, GCancellable *cancellable,
                         GError **error)
{
    g_auto(Source) source = {0};
    return source_open(&source, location, etag, cancellable, error)
               ? from_source(&source, mode, cancellable, error)
               : NULL;
}

GBytes *game_file_load_runnable(GFile *location, OpenMode mode, GError **error)
{
    g_auto(Source) source = {0};
    if (!source_open(&source, location, NULL, NULL, error))
        return NULL;
    if (source.bytes && !zip_has_signature(source.bytes)) {
        const libspectrum_id_t id = library_identify(source.bytes);
        if (id != LIBSPECTRUM_ID_UNKNOWN && id != LIBSPECTRUM_ID_TAPE_WAV)
            return g_steal_pointer(&source.bytes);
    }
    g_autoptr(GameFile) file = from_source(&source, mode, NULL, error);
    return file ? g_bytes_ref(game_file_tape(file)) : NULL;
}
