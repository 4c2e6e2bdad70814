/* Sound files, CSW and PZX. Blocks at the ROM's speed are heard and make a tape, which is quick and
 * keeps the other programs. Anything else takes playing the pulses to the Spectrum. */
#include "formats/game_file/private.h"

#include "formats/tape/pulses.h"
#include <glib/gi18n.h>

static void explain(const Listener *heard, const GError *failure, GError **error)
{
    const int second = heard->fault_time / SPECTRUM_HZ;
    if (heard->tape->len == 0)
        g_set_error_literal(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NOT_THE_GAME,
                            _("it is a recording in which no Spectrum tape can be heard"));
    else if (heard->fault_time < 0)
        g_propagate_error(error, g_error_copy(failure));
    else if (failure && failure->code == GAME_FILE_ERROR_NOT_THE_GAME)
        g_set_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_DAMAGED,
                    _("the recording does not load Ant Attack: it is of another program, or breaks "
                      "off or is garbled in the block that ends at %d:%02d"),
                    second / 60, second % 60);
    else
        g_set_error(error, GAME_FILE_ERROR, failure ? failure->code : GAME_FILE_ERROR_CHECKSUM,
                    _("the recording breaks off or is garbled in the block that ends at %d:%02d"),
                    second / 60, second % 60);
}

static GameFile *from_heard(const Listener *heard, Opening *opening, GError **error)
{
    g_autoptr(GBytes) tape = g_bytes_new(heard->tape->data, heard->tape->len);
    g_autoptr(GError) failure = NULL;
    opening->trial.used_only_rom = false;
    g_autoptr(GameFile) file = game_file_from_tape(tape, opening, &failure);
    /* What was lost may have been the BASIC program, without which the game would seem locked. */
    if (file && !(opening->mode == OPEN_STRICT && heard->fault_time >= 0 && file->locks.levels &&
                  !tape_layout_has(&file->layout, ROLE_PROGRAM)))
        return g_steal_pointer(&file);
    explain(heard, failure, error);
    return NULL;
}

/* A loader with timings of its own would not load the blocks that were heard, if any were. */
static bool needs_pulses(const GameFile *file, const Listener *heard, const Opening *opening)
{
    return file ? file->loader == LOADER_DID_NOT_RUN
                : heard && heard->has_program && !opening->trial.used_only_rom;
}

/* Replaces `file` if `pulses`, which it takes, load the game. */
static bool try_pulses(PulseSource *pulses, Opening *opening, GameFile **file, GError **failure)
{
    g_autoptr(GError) load_failure = NULL;
    GameFile *loaded = game_file_by_loading(pulses, opening, &load_failure);
    if (loaded) {
        g_clear_pointer(file, game_file_unref);
        *file = loaded;
    } else if (load_failure && !*file && (*failure)->code != GAME_FILE_ERROR_CHECKSUM) {
        g_clear_error(failure);
        *failure = g_steal_pointer(&load_failure);
    }
    return loaded;
}

/* Takes `file` and `failure`. */
static GameFile *finish(GameFile *file, GError *failure, GError **error)
{
    if (!file) {
        g_propagate_error(error, failure);
        return NULL;
    }
    g_clear_error(&failure);
    return game_file_derived(file, g_strdup(_(file->layout.engine->names->recording)));
}

GameFile *game_file_from_cassette(Cassette *cassette, Opening *opening, GError **error)
{
    GError *failure =
        g_error_new_literal(G_IO_ERROR, G_IO_ERROR_FAILED, _("the recording could not be read"));
    GameFile *file = NULL;
    const Listener *heard = NULL;
    /* Damage is accepted only once no way of listening does better. */
    const OpenMode mode = opening->mode;
    opening->mode = OPEN_STRICT;
    for (const Listener *better; !file && (better = cassette_listen_better(cassette));) {
        g_clear_error(&failure);
        file = from_heard(heard = better, opening, &failure);
    }
    opening->mode = mode;
    if (!file && heard && mode == OPEN_FORCE)
        file = from_heard(heard, opening, NULL);
    const bool plays = needs_pulses(file, heard, opening);
    for (Tones tones = 0; plays && tones < TONES_COUNT; tones++)
        if (try_pulses(cassette_pulses(cassette, tones), opening, &file, &failure))
            break;
    return finish(file, failure, error);
}

GameFile *game_file_from_pulses(GBytes *bytes, Opening *opening, GError **error)
{
    g_autoptr(PulseSource) pulses = tape_pulses_new(bytes, error);
    if (!pulses)
        return NULL;
    g_autoptr(Listener) heard = listener_hear(pulses, opening->trial.cancellable);
    GError *failure = NULL;
    GameFile *file = from_heard(heard, opening, &failure);
    if (needs_pulses(file, heard, opening))
        try_pulses(tape_pulses_new(bytes, NULL), opening, &file, &failure);
    return finish(file, failure, error);
}
