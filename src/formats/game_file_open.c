#include "formats/game_file_private.h"

#include "formats/audio/wav.h"
#include "formats/disk.h"
#include "formats/snapshots/library.h"
#include "formats/zip.h"
#include <glib/gi18n.h>

/* No packing gets the game under the first. The second is what trying any member costs. */
enum { SMALLEST_MEMBER = 2 << 10, MEMBER_COST = 32 << 10, LONGEST_MEMBER_NAME = 200 };

static bool is_not_the_game(const GError *error)
{
    return g_error_matches(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NOT_THE_GAME);
}

static GameFile *from_recording(GBytes *bytes, OpenMode mode, GCancellable *cancellable,
                                GError **error)
{
    int fault_second;
    g_autoptr(GBytes) tape = wav_to_tape(bytes, &fault_second, cancellable, error);
    if (!tape)
        return NULL;
    g_autoptr(GError) failure = NULL;
    GameFile *file = game_file_from_tape(tape, mode, &failure);
    /* What was lost may have been the BASIC program, without which the game would seem locked. */
    bool has_lost_program = file && mode == OPEN_STRICT && fault_second >= 0 &&
                            file->locks.levels && !tape_layout_has(&file->layout, ROLE_PROGRAM);
    if (has_lost_program)
        g_clear_pointer(&file, game_file_unref);
    if (!file && fault_second >= 0)
        g_set_error(error, GAME_FILE_ERROR,
                    has_lost_program || failure->code == GAME_FILE_ERROR_CHECKSUM
                        ? GAME_FILE_ERROR_CHECKSUM
                        : GAME_FILE_ERROR_DAMAGED,
                    _("the recording breaks off or is garbled in the block that ends at %d:%02d"),
                    fault_second / 60, fault_second % 60);
    else if (!file)
        g_propagate_error(error, g_steal_pointer(&failure));
    return game_file_derived(file, g_strdup(file && file->game.engine == ENGINE_OPEN
                                                ? _("Recording of a game on the open engine")
                                                : _("Recording of the original game")));
}

static GameFile *from_plain_file(GBytes *bytes, OpenMode mode, GCancellable *cancellable,
                                 GError **error)
{
    libspectrum_id_t id = library_identify(bytes);
    if (id == LIBSPECTRUM_ID_TAPE_WAV)
        return from_recording(bytes, mode, cancellable, error);
    if (id == LIBSPECTRUM_ID_TAPE_TAP || id == LIBSPECTRUM_ID_TAPE_TZX)
        return game_file_from_tape(bytes, mode, error);

    /* A TAP has no signature, and its first block may be damaged or of any kind. */
    g_autoptr(GError) failure = NULL;
    GameFile *file = game_file_from_tape(bytes, mode, &failure);
    if (file)
        return file;
    if (g_error_matches(failure, GAME_FILE_ERROR, GAME_FILE_ERROR_CHECKSUM))
        g_propagate_error(error, g_steal_pointer(&failure));
    else if (library_class(id) == LIBSPECTRUM_CLASS_SNAPSHOT || id == LIBSPECTRUM_ID_RECORDING_RZX)
        return game_file_from_snapshot(bytes, error);
    else
        game_file_fail_foreign(bytes, error);
    return NULL;
}

static GameFile *from_member(const ZipReader *reader, const ZipMember *member, OpenMode mode,
                             GCancellable *cancellable, GError **error)
{
    g_autofree char *name =
        g_utf8_make_valid(member->name, MIN(member->name_length, LONGEST_MEMBER_NAME));
    g_autoptr(GBytes) bytes = zip_extract(reader, member, error);
    GameFile *file = bytes ? from_plain_file(bytes, mode, cancellable, error) : NULL;
    if (!file) {
        g_prefix_error(error, _("“%s” in the zip: "), name);
        return NULL;
    }
    char *description = g_strdup_printf(_("%s, as “%s” in a zip"), file->description, name);
    g_free(file->description);
    file->description = description;
    return file;
}

/* The first tape of the game, or else the first snapshot or recording of it. */
static GameFile *from_zip(GBytes *bytes, OpenMode mode, GCancellable *cancellable, GError **error)
{
    ZipReader reader;
    if (!zip_open(&reader, bytes, error))
        return NULL;
    g_autoptr(GameFile) best = NULL;
    g_autoptr(GError) first_failure = NULL;
    size_t unpacked = 0;
    for (ZipMember member; !(best && best->is_tape) && zip_next(&reader, &member);) {
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return NULL;
        if (member.size < SMALLEST_MEMBER)
            continue;
        size_t cost = MAX(MAX(member.size, member.packed_size), MEMBER_COST);
        g_autoptr(GError) failure = NULL;
        g_autoptr(GameFile) file = NULL;
        if (unpacked + cost > FILE_SIZE_LIMIT) {
            g_set_error(&failure, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                        _("once unzipped it is larger than the limit of %d MiB"),
                        FILE_SIZE_LIMIT_MIB);
        } else {
            unpacked += cost;
            file = from_member(&reader, &member, mode, cancellable, &failure);
        }
        if (file && (!best || file->is_tape)) {
            g_clear_pointer(&best, game_file_unref);
            best = g_steal_pointer(&file);
        }
        if (failure && !first_failure && !is_not_the_game(failure))
            first_failure = g_steal_pointer(&failure);
    }
    if (best)
        best->is_tape = false;
    else if (first_failure)
        g_propagate_error(error, g_steal_pointer(&first_failure));
    else
        g_set_error_literal(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NOT_THE_GAME,
                            _("it is a zip with no tape or snapshot of Ant Attack in it"));
    return g_steal_pointer(&best);
}

GameFile *game_file_from_bytes(GBytes *bytes, OpenMode mode, GCancellable *cancellable,
                               GError **error)
{
    if (g_bytes_get_size(bytes) > FILE_SIZE_LIMIT) {
        disk_fail_too_large(error);
        return NULL;
    }
    return zip_has_signature(bytes) ? from_zip(bytes, mode, cancellable, error)
                                    : from_plain_file(bytes, mode, cancellable, error);
}
