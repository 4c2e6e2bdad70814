#include "playtest/launcher.h"

#include "playtest/engines.h"
#include "playtest/loading.h"
#include <glib/gi18n.h>

enum { TITLE_PATIENCE_SECONDS = 120 };

struct Launcher {
    char *rom_path;
    Rom *rom;            /* NULL for the default one */
    Spectrum *listening; /* for a tape; NULL until first needed */
    GameFile *file;      /* NULL unless `game` and `title` are set */
    Game game;
    Playtest title;
};

Launcher *launcher_new(const Rom *rom)
{
    Launcher *launcher = g_new0(Launcher, 1);
    launcher->rom = rom ? g_memdup2(rom, sizeof *rom) : NULL;
    return launcher;
}

void launcher_free(Launcher *launcher)
{
    g_clear_pointer(&launcher->file, game_file_unref);
    g_free(launcher->listening);
    g_free(launcher->rom);
    g_free(launcher->rom_path);
    g_free(launcher);
}

gboolean launcher_use_rom(Launcher *launcher, const char *path, GError **error)
{
    if (g_strcmp0(launcher->rom_path, path) == 0)
        return TRUE;
    g_autofree Rom *rom = path ? g_new(Rom, 1) : NULL;
    if (path && !rom_load(rom, path, error)) {
        g_autofree char *name = g_filename_display_basename(path);
        g_prefix_error(error, _("the ROM “%s”: "), name);
        return FALSE;
    }
    g_clear_pointer(&launcher->file, game_file_unref);
    g_clear_pointer(&launcher->listening, g_free);
    g_free(launcher->rom);
    g_free(launcher->rom_path);
    launcher->rom = g_steal_pointer(&rom);
    launcher->rom_path = g_strdup(path);
    return TRUE;
}

gboolean launcher_listen(Launcher *launcher, SpectrumModel model, Spectrum *spectrum,
                         GError **error)
{
    if (launcher->listening && launcher->listening->model == model) {
        *spectrum = *launcher->listening;
        return TRUE;
    }
    if (!loading_prepare(spectrum, launcher->rom, model, error))
        return FALSE;
    g_free(launcher->listening);
    launcher->listening = spectrum_copy(spectrum);
    return TRUE;
}

static TapeDeck *insert_tape(Launcher *launcher, GameFile *file, const Game *game, GError **error)
{
    g_autoptr(GBytes) tape = game_file_build_bare_tape(file, game, error);
    return tape && launcher_listen(launcher, SPECTRUM_48K, &launcher->title.spectrum, error)
               ? loading_insert(tape, TAPE_LOAD_FAST, error)
               : NULL;
}

static gboolean lay(Launcher *launcher, GameFile *file, const Game *game, GError **error)
{
    const Rom *rom = launcher->rom ? launcher->rom : rom_default(error);
    return rom && play_engine(game->engine)->lay(file, game, rom, &launcher->title.spectrum, error);
}

static gboolean load(Launcher *launcher, GameFile *file, const Game *game, GError **error)
{
    const PlayEngine *engine = play_engine(game->engine);
    g_clear_pointer(&launcher->file, game_file_unref);
    g_autoptr(TapeDeck) deck = engine->lay ? NULL : insert_tape(launcher, file, game, error);
    if (engine->lay ? !lay(launcher, file, game, error) : !deck)
        return FALSE;
    if (!engine->reach_title(&launcher->title, &(Peripherals){.tape = deck},
                             (uint64_t)TITLE_PATIENCE_SECONDS * SPECTRUM_HZ)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT,
                            _("the game loads but never reaches its title"));
        return FALSE;
    }
    launcher->title.engine = game->engine;
    launcher->file = game_file_ref(file);
    launcher->game = *game;
    return TRUE;
}

static gboolean reach_title(Launcher *launcher, GameFile *file, const Game *game, Playtest *test,
                            GError **error)
{
    const PlayEngine *engine = play_engine(game->engine);
    const GameParts parts = game_diff(&launcher->game, game) & ~PART_SCREEN;
    const gboolean is_loaded =
        launcher->file == file && launcher->game.engine == game->engine && !(parts & ~PARTS_LIVE) &&
        (!parts || !engine->can_edit || engine->can_edit(&launcher->title.spectrum, game, parts));
    if (!is_loaded && !load(launcher, file, game, error))
        return FALSE;
    *test = launcher->title;
    return playtest_edit(test, game, game_diff(&launcher->game, game), error);
}

static gboolean start_exists(const Start *start, const Levels *levels, GError **error)
{
    /* Levels that could not be read have no count, and still have a first rescue. */
    if (start->rescue >= 0 && start->rescue < MAX(levels->rescue_count, 1) && start->spot >= 0 &&
        start->spot < rescue_spot_count(&levels->rescues[start->rescue]))
        return TRUE;
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("the game has no rescue %d, spot %d"),
                start->rescue + 1, start->spot + 1);
    return FALSE;
}

gboolean launcher_start(Launcher *launcher, GameFile *file, const Game *game, const Start *start,
                        Stage stage, Playtest *test, GError **error)
{
    game = game ? game : game_file_game(file);
    const PlayEngine *engine = play_engine(game->engine);
    if (!start_exists(start, &game->levels, error) ||
        !reach_title(launcher, file, game, test, error))
        return FALSE;
    if (stage == STAGE_TITLE)
        return TRUE;
    if (!engine->reach_story(test, start, error))
        return FALSE;
    if (stage == STAGE_STORY)
        return TRUE;
    playtest_choose_keys(test, KEY_SCHEME_ORIGINAL);
    if (!playtest_reach(test, KEYS_ANY, engine->enter, error))
        return FALSE;
    if (start->from_cell)
        playtest_place_player(test, start->cell);
    return playtest_reach(test, 0, engine->any_key, error) &&
           playtest_leave_ready(test, stage == STAGE_TURN, error);
}
