/* How long the things that a player waits for take, on the processor's clock. */
#include "playtest/playthrough.h"
#include "playtest/preview.h"
#include "support/games.h"
#include "support/machine.h"
#include "support/test.h"
#include "support/timing.h"

static void start(Launcher *launcher, GameFile *file, const Game *game, Start from, Playtest *test)
{
    g_assert_true(launcher_start(launcher, file, game, &from, STAGE_PLAY, test, NULL));
}

static void play_five_minutes(Playthrough *run)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int frame = 0; frame < 5 * 60 * 50; frame++) {
        playthrough_hold(run, KEY_BIT(g_rand_int_range(random, 0, 30) ? KEY_V : KEY_M));
        playthrough_run(run, NULL, FRAME_TSTATES, RUN_ON);
    }
}

static void time_waits(GameFile *file)
{
    g_autofree Game *game = g_memdup2(game_file_game(file), sizeof *game);
    g_autoptr(Launcher) launcher = launcher_new(NULL);
    g_autoptr(Playtest) test = g_new(Playtest, 1);
    const Start last = {CLASSIC_RESCUE_COUNT - 1, 3, true};
    TIME("the first start, at the last rescue", start(launcher, file, game, last, test));
    game->levels.ammo++;
    TIME("a start after the levels were edited", start(launcher, file, game, last, test));
    game->cities[0].columns[3][3] ^= 1;
    TIME("a start from a cell after the city was edited",
         start(launcher, file, game, (Start){.from_cell = true, {64, 64, 6}}, test));
    TIME("a live edit of every part", playtest_edit(test, game, PARTS_LIVE, NULL));
    TIME("the preview of message 12",
         message_preview_free(preview_message(launcher, file, game, 12, NULL)));

    g_autoptr(Playthrough) run = playthrough_new(test, game, &(Start){0});
    playthrough_set_cheats(run, CHEAT_TIME | CHEAT_ENERGY | CHEAT_STILL_ANTS);
    TIME("five minutes of play, with cheats", play_five_minutes(run));
    TIME("recording them as RZX",
         g_bytes_unref(timeline_record(playthrough_timeline(run), NULL, NULL)));
    TIME("the slowest rewind",
         playthrough_seek(run, playthrough_progress(run).first_frame + TIMELINE_COPY_FRAMES - 1));
}

TEST(playtest, starter)
{
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    time_waits(file);
}

TEST(playtest, original)
{
    g_autoptr(GBytes) tape = test_real_bytes("ANTATTCK.TAP");
    g_autoptr(GameFile) file = tape ? game_file_from_bytes(tape, OPEN_STRICT, NULL, NULL) : NULL;
    if (file)
        time_waits(file);
}
