#include "engine/play_through.h"

#include "engine/rig.h"
#include "formats/snapshots/snapshot.h"
#include "game/attempt.h"
#include "game/whole/world.h"
#include "rules/in_memory.h"
#include "support/games.h"
#include "support/test.h"

/* It is the host's state after the same two ticks, in the rescue's own city. */
static void assert_begins_as_on_the_host(const Spectrum *spectrum, const Game *game, int rescue)
{
    const World world = world_from_rescue(game, rescue);
    const Attempt attempt = attempt_from_levels(&game->levels, rescue, 0);
    State expected = {0};
    simulation_begin(&expected, &world, &attempt);
    const State state = memory_state(spectrum->memory);
    g_assert_cmpmem(&state, state_size(&state), &expected, state_size(&expected));
    City city;
    for (size_t i = 0; i < sizeof city; i++)
        ((uint8_t *)&city)[i] = spectrum->memory[ADDRESS_CITY + i] & COLUMN_FULL;
    memory_flip_level(spectrum->memory, city.columns);
    g_assert_cmpmem(&city, sizeof city, game_city_of(game, rescue), sizeof city);
}

void assert_snapshot_holds(const Spectrum *spectrum, const Game *game)
{
    g_autoptr(GBytes) snapshot = snapshot_write(spectrum, SNAPSHOT_SNA, NULL);
    g_autoptr(GameFile) file = test_open(snapshot);
    g_assert_cmphex(game_diff(game_file_game(file), game) & ~PART_SCREEN, ==, 0);
}

void reach_first_tick(Spectrum *spectrum)
{
    rig_press(spectrum, KEY_A, ENGINE_AT_SET_UP);
    rig_run_to(spectrum, ENGINE_AT_ANY_KEY);
    spectrum->keys = KEY_BIT(KEY_A);
    spectrum_run(spectrum, NULL, NO_STOPS, 2000);
    spectrum->keys = 0;
    g_assert_true(spectrum_run(spectrum, NULL, STOPS(ENGINE_AT_TICK, ENGINE_AT_TURN), RIG_BUDGET));
    if (spectrum->cpu.pc == ENGINE_AT_TICK)
        return;
    rig_run_to(spectrum, ENGINE_AT_TURN); /* this look finds that the last turn's key is up */
    rig_press(spectrum, KEY_A, ENGINE_AT_TICK);
}

void play_every_rescue(Spectrum *spectrum, const Game *game)
{
    rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
    for (int rescue = 0; rescue < game->levels.rescue_count; rescue++) {
        const char *story = game->levels.rescues[rescue].story;
        g_autofree char *line = rig_read_row(spectrum, 5);
        g_assert_cmpmem(line, strlen(line), story, STORY_COLUMNS);
        reach_first_tick(spectrum);
        if (rescue_attempt_goals(&game->levels.rescues[rescue]))
            assert_begins_as_on_the_host(spectrum, game, rescue);
        rig_objects(spectrum)[OBJECT_FRIEND].state = FRIEND_RESCUED;
        rig_variables(spectrum)->ticks_left = 1;
        rig_run_to(spectrum, ENGINE_AT_ANY_KEY);
        g_assert_cmpint(rig_control(spectrum)->rescue, ==, rescue + 1);
        if (rescue + 1 < game->levels.rescue_count)
            rig_press(spectrum, KEY_A, ENGINE_AT_ANY_KEY);
    }
    rig_press(spectrum, KEY_A, ENGINE_AT_TITLE);
    assert_snapshot_holds(spectrum, game);
}

/* Fuse cannot press keys, so it begins the third rescue and returns from the wait for READY. */
void assert_plays_in_fuse(FuseMachine machine, bool has_own_roms, GBytes *tape)
{
    g_autoptr(GameFile) file = test_open(tape);
    g_autoptr(Spectrum) ours = rig_lay(file, 0);
    rig_control(ours)->rescue = 2;
    ours->cpu.pc = ENGINE_BEGIN;
    rig_run_to(ours, ENGINE_AT_ANY_KEY);
    rig_leave_ready(ours);
    for (int tick = 0; tick < 30; tick++)
        rig_tick(ours, 0);
    const Object *objects = rig_objects(ours);
    g_autofree char *expected = g_strdup_printf("\n0x%x\n", objects[OBJECT_FRIEND].x << 16 |
                                                                objects[OBJECT_FIRST_ANT].x << 8 |
                                                                objects[OBJECT_FIRST_ANT].y);
    g_autofree char *commands = g_strdup_printf(
        "breakpoint 0x800c\ncommands 1\nset 0x8018 2\nset z80:pc 0x8003\ncontinue\nend\n"
        "breakpoint 0x800f\ncommands 2\nset z80:sp z80:sp + 2\ncontinue\nend\n"
        "breakpoint 0x8014 if [0xb437] == %d && [0xb435] == %d\ncommands 3\n"
        "print [0xb490] * 65536 + [0xb4b0] * 256 + [0xb4b1]\nexit 0\nend",
        rig_variables(ours)->time.low, rig_variables(ours)->divider);

    g_autofree char *path = test_scratch_file("game.tap", tape);
    g_autofree char *output = test_fuse_as(machine, has_own_roms, path, commands);
    if (output && !strstr(output, expected))
        g_test_fail_printf("machine %d: expected %s, but Fuse said %s", machine, expected, output);
}
