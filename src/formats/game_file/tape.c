/* Tapes whose loader has a say in what the game is. */
#include "formats/game_file/private.h"

#include "formats/game_tape/rewrite.h"
#include "formats/shared_parts.h"
#include "formats/tape/pulses.h"
#include <glib/gi18n.h>

/* Sets `loaded` if the loader does more than POKE. */
static gboolean see_pokes(GameFile *file, GCancellable *cancellable, LoadedGame **loaded,
                          GError **error)
{
    file->loader = tape_find_pokes(&file->layout, &file->game, cancellable, loaded);
    return file->layout.pokes.count == 0 || game_file_read_layout(file, error);
}

static GameFile *from_open_engine(const Memory *memory, const EngineOps *engine,
                                  const LoadingScreen *screen, GError **error)
{
    if (engine->has_chunks) {
        g_autoptr(Ram) ram = ram_from_memory(memory);
        return game_file_from_ram(ram, screen, error);
    }
    g_autofree Game *game = g_new(Game, 1);
    if (!engine_read_game(engine, memory, game, &(Locks){0}, error))
        return NULL;
    if (screen)
        game->screen = *screen;
    return game_file_new_open(game, error);
}

GameFile *game_file_from_memory(const Memory *memory, const EngineOps *engine, const char *name,
                                const LoadingScreen *screen, GError **error)
{
    if (engine->is_remade)
        return from_open_engine(memory, engine, screen, error);
    g_autoptr(GBytes) tape = tape_new_original(memory, *name ? name : "Ant Attack", screen);
    g_autoptr(GameFile) file = game_file_from_blocks(tape, OPEN_STRICT, error);
    /* The original's own BASIC may have had POKEs put in it. */
    g_autofree LoadedGame *again = NULL;
    return file && see_pokes(file, NULL, &again, error) ? g_steal_pointer(&file) : NULL;
}

static GameFile *from_loaded(const LoadedGame *loaded, OpenMode mode, GError **error)
{
    if (loaded->is_garbled && mode == OPEN_STRICT) {
        g_set_error_literal(error, GAME_FILE_ERROR, GAME_FILE_ERROR_CHECKSUM,
                            _("the tape loads, but one of its blocks is cut short or has a bad "
                              "checksum"));
        return NULL;
    }
    return game_file_derived(game_file_from_memory(&loaded->memory, loaded->engine, loaded->name,
                                                   &loaded->screen, error),
                             g_strdup(_(loaded->engine->names->own_loader)));
}

GameFile *game_file_by_loading(PulseSource *tape, Opening *opening, GError **error)
{
    opening->wants_a_load = true;
    g_autofree LoadedGame *loaded = tape ? trial_load(tape, &opening->trial) : NULL;
    return loaded ? from_loaded(loaded, opening->mode, error) : NULL;
}

/* LOAD "" wants a program. In a TZX it may be in blocks that only have pulses. */
static bool might_load(const Tape *tape)
{
    if (g_bytes_get_size(tape->bytes) < SMALLEST_GAME)
        return false;
    TapeReader reader = tape_reader_new(tape);
    for (TapeFile file; tape->format == TAPE_TAP && tape_next_file(tape, &reader, &file);)
        if (file.header.type == FILE_PROGRAM && tape_block_is_sound(tape, &file.header_block))
            return true;
    return tape->format == TAPE_TZX;
}

GameFile *game_file_from_tape(GBytes *bytes, Opening *opening, GError **error)
{
    g_autoptr(GError) failure = NULL, load_failure = NULL;
    g_autoptr(GameFile) file = game_file_from_blocks(bytes, opening->mode, &failure);
    g_autofree LoadedGame *loaded = NULL;
    if (file && !see_pokes(file, opening->trial.cancellable, &loaded, error))
        return NULL;
    if (file)
        return loaded ? from_loaded(loaded, opening->mode, error) : g_steal_pointer(&file);

    const Tape tape = tape_from_bytes(bytes);
    if (failure->code != GAME_FILE_ERROR_CHECKSUM && might_load(&tape))
        file = game_file_by_loading(tape_pulses_from_block(&tape, 1), opening, &load_failure);
    if (!file)
        g_propagate_error(error, g_error_copy(load_failure ? load_failure : failure));
    return g_steal_pointer(&file);
}
