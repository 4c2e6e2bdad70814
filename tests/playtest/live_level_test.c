/* Edits of the level that is being played, on the open engine, and pace=turns in test-play. */
#include "playtest/games.h"

#include "game/attempt.h"
#include "game/rescues.h"
#include "playtest/key_script.h"
#include "playtest/playthrough.h"
#include "rules/in_memory.h"
#include "spectrum/screen.h"
#include "support/machine.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, g_free)

/* Bare ground. Walking takes the player from (50, 50) down y. */
static Game *bare_game(void)
{
    Game *game = g_memdup2(game_file_game(game_under_test(GAME_STARTER)), sizeof *game);
    game->cities[0] = (City){0};
    game->levels.start = (Cell){50, 50, 0};
    return game;
}

static Playthrough *begin(const Game *game, Start start, Stage stage)
{
    g_autoptr(Playtest) test = g_new(Playtest, 1);
    g_assert_true(launcher_start(launcher_under_test(GAME_STARTER), game_under_test(GAME_STARTER),
                                 game, &start, stage, test, NULL));
    return playthrough_new(test, game, &start);
}

static const Spectrum *machine(const Playthrough *run)
{
    return &playthrough_machine(run)->spectrum;
}

static Cell place(const Playthrough *run)
{
    return object_cell(&playthrough_state(run)->objects[OBJECT_PLAYER]);
}

static void walk(Playthrough *run, int ticks)
{
    playthrough_hold(run, KEY_BIT(KEY_V));
    while (ticks-- > 0)
        g_assert_true(playthrough_run(run, NULL, 20 * SPECTRUM_HZ, RUN_TO_TICK));
}

static void run_frames(Playthrough *run, int count)
{
    while (count-- > 0)
        playthrough_run(run, NULL, spectrum_frame_left(machine(run)), RUN_ON);
}

static void add_thing(Rescue *rescue, ThingKind kind, int number, int y)
{
    rescue->things[rescue->thing_count++] = (Thing){kind, number, {50, y, 0}};
}

TEST(live_level, the_first_thing_acts_at_once_and_the_attempt_goes_on)
{
    g_autoptr(Game) game = bare_game();
    Rescue *rescue = &game->levels.rescues[2];
    g_autoptr(Playthrough) run = begin(game, (Start){.rescue = 2, .girl = true}, STAGE_PLAY);
    g_autoptr(Playthrough) untouched = begin(game, (Start){.rescue = 2, .girl = true}, STAGE_PLAY);
    walk(run, 10);
    walk(untouched, 11);
    add_thing(rescue, THING_KEY, 2, 38);
    playthrough_edit(run, game);
    walk(run, 1);
    const State *state = playthrough_state(run), *expected = playthrough_state(untouched);
    g_assert_cmpmem(state->objects, sizeof(Object[OBJECT_COUNT]), expected->objects,
                    sizeof(Object[OBJECT_COUNT]));
    g_assert_cmpmem(&state->variables, sizeof(Variables), &expected->variables, sizeof(Variables));
    g_assert_cmpint(playthrough_progress(run).rescue, ==, 2);
    walk(run, 1);
    g_assert_cmphex(state->progress.keys, ==, 2);

    /* The key is still held when it is no longer the first thing. */
    add_thing(rescue, THING_KEY, 2, 38);
    rescue->things[0] = (Thing){THING_DOOR, 2, {50, 36, 0}};
    add_thing(rescue, THING_DOOR, 1, 34);
    playthrough_edit(run, game);
    walk(run, 6);
    assert_cell(place(run), ((Cell){50, 35, 0}));

    /* A block in an open door's place stays out, and a closed door's place stays solid. */
    game->cities[0].columns[36][50] = game->cities[0].columns[34][50] = 1;
    playthrough_edit(run, game);
    walk(run, 2);
    const City *city = (const City *)(machine(run)->memory + ADDRESS_CITY);
    g_assert_true(city_has_block(city, 50, 34, 0) && !city_has_block(city, 50, 36, 0));
}

TEST(live_level, a_chaser_appears_and_rewinding_finds_every_frame_again)
{
    g_autoptr(Game) game = bare_game();
    g_autoptr(Playthrough) run = begin(game, (Start){0}, STAGE_PLAY);
    run_frames(run, 20);
    Rescue *rescue = &game->levels.rescues[0];
    rescue->own |= OWN_CHASERS;
    rescue->chasers[rescue->chaser_count++] = chaser_new(CHASER_GUARD, (Cell){55, 50, 0});
    playthrough_edit(run, game);
    run_frames(run, 30);
    g_assert_cmpint(state_object_count(playthrough_state(run)), ==, OBJECT_FIRST_ANT + 1);
    g_assert_cmpint(playthrough_state(run)->objects[OBJECT_FIRST_ANT].base, ==, FRAME_GUARD);
    g_autoptr(Spectrum) then = spectrum_copy(machine(run));
    run_frames(run, 5);

    playthrough_seek(run, then->frames);
    g_assert_cmpmem(machine(run)->memory, MEMORY_SIZE, then->memory, MEMORY_SIZE);
    playthrough_seek(run, then->frames - 45);
    g_assert_cmpint(playthrough_state(run)->progress.goals, ==, 0);
    run_frames(run, 30);
    g_assert_cmpint(playthrough_state(run)->objects[OBJECT_FIRST_ANT].base, ==, FRAME_GUARD);
}

TEST(live_level, goes_on_in_its_own_city_when_an_edit_needs_a_128k)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(41);
    g_autoptr(Game) game = bare_game();
    game->last_city = 1;
    game->levels.rescues[1].city = 1;
    game->cities[1].columns[45][50] = COLUMN_FULL;
    g_autoptr(Playthrough) run = begin(game, (Start){.rescue = 1}, STAGE_PLAY);
    walk(run, 6);
    assert_cell(place(run), ((Cell){50, 46, 0}));
    game->cities[1].columns[45][50] = 0;
    playthrough_edit(run, game);
    walk(run, 2);
    g_assert_cmpint(machine(run)->model, ==, SPECTRUM_48K);

    test_random_city(&game->cities[0], random, 0.5);
    playthrough_edit(run, game);
    walk(run, 2);
    g_assert_cmpint(machine(run)->model, ==, SPECTRUM_128K);
    assert_cell(place(run), ((Cell){50, 42, 0}));
    g_assert_cmpint(trail_step(playthrough_trail(run), 0)->city, ==, 1);
    playthrough_seek(run, 0);
    assert_cell(place(run), ((Cell){50, 44, 0}));
}

static Game *game_by_turns(void)
{
    Game *game = bare_game();
    game->levels.pace = PACE_TURNS;
    return game;
}

TEST(turns, a_tap_of_any_length_is_one_step_whichever_keys_are_chosen)
{
    g_autoptr(Game) game = game_by_turns();
    for (int direct = 0; direct <= 1; direct++) {
        g_autoptr(Playtest) test = g_new(Playtest, 1);
        g_assert_true(launcher_start(launcher_under_test(GAME_STARTER),
                                     game_under_test(GAME_STARTER), game, &(Start){0}, STAGE_TURN,
                                     test, NULL));
        playtest_choose_keys(test, direct ? game->levels.controls : KEY_SCHEME_ORIGINAL);
        g_autoptr(Playthrough) run = playthrough_new(test, game, &(Start){0});
        for (int frames = 0; frames < 8; frames++) {
            playthrough_hold_input(run, (Input){.controls = CONTROL(LEFT)});
            run_frames(run, frames);
            playthrough_hold(run, 0);
            run_frames(run, 40);
            assert_cell(place(run), ((Cell){50, 49 - frames, 0}));
            g_assert_cmpint(playthrough_progress(run).steps, ==, 2 + frames);
        }
        /* Turning about takes a tick more, which needs no second tap. */
        playthrough_hold_input(run, (Input){.controls = CONTROL(RIGHT)});
        playthrough_hold(run, 0);
        run_frames(run, 60);
        assert_cell(place(run), ((Cell){50, 43, 0}));
    }
}

TEST(turns, an_edit_shows_while_it_waits_and_takes_no_turn)
{
    g_autoptr(Game) game = game_by_turns();
    g_autoptr(Playthrough) run = begin(game, (Start){0}, STAGE_TURN);
    run_frames(run, 5);
    const State before = *playthrough_state(run);
    g_autoptr(Spectrum) bare = spectrum_copy(machine(run));
    game->cities[0].columns[48][50] = 1;
    playthrough_edit(run, game);
    run_frames(run, 2);
    g_assert_true(memcmp(machine(run)->memory + SCREEN_ADDRESS, bare->memory + SCREEN_ADDRESS,
                         SCREEN_BITMAP_SIZE) != 0);
    run_frames(run, 30);
    g_assert_cmpmem(playthrough_state(run), sizeof before, &before, sizeof before);
}

TEST(turns, a_script_and_single_ticks_wait_for_nothing)
{
    static const KeySet keys[] = {KEY_BIT(KEY_V), 0, 0, KEY_BIT(KEY_V), KEY_BIT(KEY_V), 0};
    g_autoptr(Game) game = game_by_turns();
    g_autoptr(Playtest) test = start_under_test(GAME_STARTER, game, (Start){0});
    g_autoptr(Playthrough) run = playthrough_new(test, game, &(Start){0});
    g_autoptr(GArray) script = g_array_new(FALSE, FALSE, sizeof(KeySet));
    playthrough_follow(run, g_array_append_vals(script, keys, G_N_ELEMENTS(keys)));
    run_frames(run, 150);
    assert_cell(place(run), ((Cell){50, 47, 0}));
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        g_assert_cmpint(playtest_tick(test, NULL, keys[i]), ==, TICK_DONE);
    const State state = playtest_state(test);
    assert_cell(object_cell(&state.objects[OBJECT_PLAYER]), place(run));
}

TEST(turns, waiting_does_nothing_though_caps_shift_is_redefined)
{
    g_autoptr(Game) game = game_by_turns();
    g_autoptr(Playtest) test = g_new(Playtest, 1);
    g_assert_true(launcher_start(launcher_under_test(GAME_STARTER), game_under_test(GAME_STARTER),
                                 game, &(Start){0}, STAGE_TITLE, test, NULL));
    /* Redefine, a key for each action, the boy, the story and READY. */
    static const SpectrumKey taps[] = {KEY_5, KEY_CAPS, KEY_Z, KEY_X, KEY_C, KEY_V, KEY_A,
                                       KEY_S, KEY_D,    KEY_F, KEY_B, KEY_K, KEY_K};
    g_autoptr(Playthrough) run = playthrough_new(test, game, &(Start){0});
    for (size_t i = 0; i < G_N_ELEMENTS(taps); i++) {
        playthrough_hold(run, KEY_BIT(taps[i]));
        run_frames(run, 3);
        playthrough_hold(run, 0);
        run_frames(run, 60);
    }
    g_assert_cmpint(controls_choice_in(machine(run)->memory).keys[ACTION_RIGHT], ==, KEY_CAPS);
    *test = *playthrough_machine(run);
    g_autoptr(GArray) lines = g_array_sized_new(FALSE, TRUE, sizeof(KeySet), 0);
    KeyScript script = {g_array_set_size(lines, 3)};
    while (script.lines)
        key_script_run_frame(&script, test, &(Peripherals){0});
    for (int tick = 0; tick < 3; tick++) {
        g_assert_cmpint(playtest_tick(test, NULL, 0), ==, TICK_DONE);
        g_assert_true(playthrough_run(run, NULL, SPECTRUM_HZ, RUN_TO_TICK));
    }
    const State state = playtest_state(test);
    assert_cell(object_cell(&state.objects[OBJECT_PLAYER]), game->levels.start);
    assert_cell(place(run), game->levels.start);
    g_assert_cmpint(playthrough_progress(run).steps, >=, 3);
}
