/* The title's choice of keys, and the direct controls. */
#include "engine/rig.h"

#include "game/attempt.h"
#include "playtest/controls.h"
#include "playtest/held_keys.h"
#include "rules/place.h"
#include "support/test.h"

static const Cell start = {40, 40, 0};

static const SpectrumKey qaop[ACTION_COUNT] = {KEY_P,     KEY_O, KEY_A, KEY_Q, KEY_M,
                                               KEY_SPACE, KEY_Z, KEY_X, KEY_H};

static Game *bare_game(KeyScheme scheme)
{
    Game *game = rig_game();
    memset(&game->cities[0], 0, sizeof game->cities[0]);
    game->levels.controls = scheme;
    game->levels.start = start;
    return game;
}

static Spectrum *title_of(const Game *game)
{
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    return rig_lay(file, 0);
}

static void still_the_ants(Spectrum *spectrum)
{
    for (int i = OBJECT_FIRST_ANT; i < OBJECT_COUNT; i++)
        rig_objects(spectrum)[i].stun = STUN_PARALYSED;
}

static Spectrum *begin(const Game *game)
{
    Spectrum *spectrum = rig_start(game);
    still_the_ants(spectrum);
    return spectrum;
}

static Object *hero(Spectrum *spectrum)
{
    return &rig_objects(spectrum)[OBJECT_PLAYER];
}

static void run_ticks(Spectrum *spectrum, KeySet keys, int count)
{
    while (count--)
        g_assert_true(rig_tick(spectrum, keys));
}

static void hold_for_frames(Spectrum *spectrum, KeySet keys, int frames)
{
    spectrum->keys = keys;
    spectrum_run(spectrum, NULL, (Stops){0}, (uint64_t)frames * FRAME_TSTATES);
    spectrum->keys = 0;
}

static void assert_row(const Spectrum *spectrum, int row, const char *expected)
{
    g_autofree char *text = rig_read_row(spectrum, row);
    g_assert_cmpstr(text, ==, expected);
}

/* One tick of the keys, and one of none, take one step: so many places right and down. */
static void assert_step(Spectrum *spectrum, KeySet keys, int right, int down)
{
    const Object before = *hero(spectrum);
    run_ticks(spectrum, keys, 1);
    spectrum->joystick = 0;
    run_ticks(spectrum, 0, 2);
    const int dx = hero(spectrum)->x - before.x, dy = hero(spectrum)->y - before.y;
    const int view = rig_variables(spectrum)->view;
    const int u = VIEW_U(view, dx, dy), v = VIEW_V(view, dx, dy);
    g_assert_cmpint(PLACE_COLUMN(u, v), ==, right);
    g_assert_cmpint(PLACE_ROW(u, v, 0), ==, down);
}

static void assert_keys_work(Spectrum *spectrum, const SpectrumKey *keys)
{
#define KEY(action) KEY_BIT(keys[ACTION_##action])
    for (int view = 0; view < VIEW_COUNT; view++) {
        g_assert_cmpint(rig_variables(spectrum)->view, ==, view);
        assert_step(spectrum, KEY(UP), 1, -1);
        assert_step(spectrum, KEY(DOWN), -1, 1);
        assert_step(spectrum, KEY(LEFT), -1, -1);
        assert_step(spectrum, KEY(RIGHT), 1, 1);
        assert_step(spectrum, KEY(DOWN) | KEY(LEFT), -1, 1);
        assert_step(spectrum, KEY(DOWN) | KEY(RIGHT), 1, 1);
        assert_step(spectrum, KEY(UP) | KEY(RIGHT), 1, -1);
        assert_step(spectrum, KEY(UP) | KEY(LEFT), -1, -1);
        assert_step(spectrum, KEY(UP) | KEY(DOWN), 0, 0);
        run_ticks(spectrum, KEY(VIEW_RIGHT), 3);
    }
    run_ticks(spectrum, KEY(VIEW_LEFT), 3);
    g_assert_cmpint(rig_variables(spectrum)->view, ==, VIEW_COUNT - 1);
    run_ticks(spectrum, KEY(THROW), 1);
    run_ticks(spectrum, 0, 1);
    g_assert_cmpint(rig_variables(spectrum)->fuse, ==, HELD_S);
    run_ticks(spectrum, 0, 10);
    run_ticks(spectrum, KEY(JUMP), 1);
    g_assert_cmpint(hero(spectrum)->z, ==, 1);
#undef KEY
}

static void play_from_title(Spectrum *spectrum, const SpectrumKey *keys, const char *walk,
                            const char *view)
{
    rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
    assert_row(spectrum, 16, walk);
    assert_row(spectrum, 19, view);
    rig_leave_story(spectrum);
    still_the_ants(spectrum);
    assert_keys_work(spectrum, keys);
}

TEST(keys, a_direction_is_the_same_on_the_screen_in_every_view)
{
    for (int is_tweaked = 0; is_tweaked <= 1; is_tweaked++) {
        g_autoptr(Game) game = bare_game(KEY_SCHEME_QAOP);
        game->levels.tweaks = is_tweaked ? TWEAK_TURN_KEYS : 0;
        g_autoptr(Spectrum) spectrum = title_of(game);
        play_from_title(spectrum, qaop, "walk Q A O P", "view Z X");
    }
}

TEST(keys, the_title_chooses_them)
{
    static const SpectrumKey sinclair[ACTION_COUNT] = {KEY_7,     KEY_6, KEY_8, KEY_9, KEY_0,
                                                       KEY_SPACE, KEY_Z, KEY_X, KEY_H};
    g_autoptr(Game) game = bare_game(KEY_SCHEME_ORIGINAL);
    g_autoptr(Spectrum) title = title_of(game);
    assert_row(title, 22, "1 QAOP 2 KEMPSTON 3 SINCLAIR");
    for (SpectrumKey key = KEY_1; key <= KEY_4; key++) {
        rig_press(title, key, ENGINE_AT_TITLE);
        g_autoptr(Spectrum) spectrum = spectrum_copy(title);
        if (key == KEY_1) {
            play_from_title(spectrum, qaop, "walk Q A O P", "view Z X");
        } else if (key == KEY_2) {
            play_from_title(spectrum, qaop, "walk KEMPSTON", "view Z X");
            run_ticks(spectrum, 0, 8);
            spectrum->joystick = JOYSTICK_DOWN;
            assert_step(spectrum, 0, -1, 1);
        } else if (key == KEY_3) {
            play_from_title(spectrum, sinclair, "walk 9 8 6 7", "view Z X");
        } else {
            rig_press(spectrum, KEY_G, ENGINE_AT_ANY_KEY);
            assert_row(spectrum, 16, "V walk S D F G throw");
            rig_leave_story(spectrum);
            run_ticks(spectrum, KEY_BIT(KEY_P), 1);
            g_assert_cmpint(rig_variables(spectrum)->view, ==, 2);
        }
    }
}

TEST(keys, redefining_takes_each_key_once_and_leaves_b_and_g_at_the_title)
{
    static const SpectrumKey keys[ACTION_COUNT] = {KEY_B, KEY_G,     KEY_CAPS,  KEY_SYM, KEY_5,
                                                   KEY_Y, KEY_SPACE, KEY_ENTER, KEY_V};
    g_autoptr(Game) game = bare_game(KEY_SCHEME_QAOP);
    g_autoptr(Spectrum) spectrum = title_of(game);
    rig_press(spectrum, KEY_5, ENGINE_AT_ANY_KEY);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        hold_for_frames(spectrum, KEY_BIT(action ? keys[0] : KEY_1), 3);
        hold_for_frames(spectrum, KEY_BIT(keys[action]), 3);
    }
    assert_row(spectrum, 9, "down CAPS");
    assert_row(spectrum, 19, "view right ENTER");
    rig_run_to(spectrum, ENGINE_AT_TITLE);
    play_from_title(spectrum, keys, "walk SYM CAPS G B", "view SPACE ENTER");
    g_assert_cmpint(rig_control(spectrum)->girl, ==, 0);
}

TEST(keys, walking_climbs_steps_but_not_walls_or_under_a_roof)
{
    g_autoptr(Game) game = bare_game(KEY_SCHEME_QAOP);
    uint8_t *row = &game->cities[0].columns[start.y][start.x];
    memcpy(row, (uint8_t[]){0, 1, 3, 7, 7, 31}, 6);
    row[-2] = 2;
    row[-3] = 1;
    g_autoptr(Spectrum) spectrum = begin(game);
    run_ticks(spectrum, KEY_BIT(KEY_A), 8);
    g_assert_cmpint(object_cell(hero(spectrum)).x, ==, start.x - 2);
    g_assert_false(hero(spectrum)->flags & FLAG_JUMPING);
    run_ticks(spectrum, KEY_BIT(KEY_Q), 4);
    run_ticks(spectrum, 0, 3);
    g_assert_cmpint(object_cell(hero(spectrum)).x, ==, start.x + 1);
    g_assert_cmpint(hero(spectrum)->z, ==, 1);
    run_ticks(spectrum, KEY_BIT(KEY_Q), 8);
    g_assert_cmpint(object_cell(hero(spectrum)).x, ==, start.x + 4);
    g_assert_cmpint(hero(spectrum)->z, ==, 3);
    g_assert_false(hero(spectrum)->flags & FLAG_JUMPING);
}

TEST(keys, walking_opens_a_door_and_does_not_climb_it)
{
    g_autoptr(Game) game = bare_game(KEY_SCHEME_QAOP);
    const Thing things[] = {{THING_KEY, 1, start},
                            {THING_DOOR, 1, {start.x + 1, start.y, 0}},
                            {THING_DOOR, 1, {start.x + 2, start.y, 1}},
                            {THING_DOOR, 2, {start.x + 3, start.y, 1}}};
    Rescue *rescue = &game->levels.rescues[0];
    memcpy(rescue->things, things, sizeof things);
    rescue->thing_count = G_N_ELEMENTS(things);
    memset(&game->cities[0].columns[start.y][start.x + 2], 1, 2);
    g_autoptr(Spectrum) direct = begin(game);
    game->levels.controls = KEY_SCHEME_ORIGINAL;
    g_autoptr(Spectrum) original = begin(game);
    Direct layer = {.memory = original->memory};
    for (int tick = 0; tick < 10; tick++) {
        run_ticks(direct, KEY_BIT(KEY_Q), 1);
        run_ticks(original, keys_from_held(direct_keys(&layer, ACTION_BIT(UP), 0)), 1);
        g_assert_cmpmem(hero(direct), sizeof(Object), hero(original), sizeof(Object));
        g_assert_cmpint(hero(direct)->z, <=, 1);
    }
    g_assert_cmpint(object_cell(hero(direct)).x, ==, start.x + 2);
}

TEST(keys, a_longer_hold_throws_farther_and_walking_on_is_safe)
{
    g_autoptr(Game) game = bare_game(KEY_SCHEME_QAOP);
    for (int ticks = 1; ticks <= 10; ticks++) {
        g_autoptr(Spectrum) spectrum = begin(game);
        run_ticks(spectrum, KEY_BIT(KEY_Q) | KEY_BIT(KEY_M), ticks);
        run_ticks(spectrum, KEY_BIT(KEY_Q), 1);
        g_assert_cmpint(rig_variables(spectrum)->fuse, ==, MIN(2 * ticks, HELD_G));
        run_ticks(spectrum, KEY_BIT(KEY_Q), 24);
        g_assert_cmpint(rig_variables(spectrum)->player_energy.low, ==, game->levels.energy);
        g_assert_cmpint(rig_variables(spectrum)->ammo.low, ==, game->levels.ammo - 1);
    }
}

TEST(keys, a_tap_of_a_frame_counts_once_wherever_it_falls)
{
    g_autoptr(Game) game = bare_game(KEY_SCHEME_QAOP);
    game->levels.pace = 5;
    g_autoptr(Spectrum) spectrum = begin(game);
    run_ticks(spectrum, KEY_BIT(KEY_Q), 2);
    for (int wait = 0; wait < 44; wait++) {
        run_ticks(spectrum, 0, 3);
        const uint8_t x = hero(spectrum)->x;
        spectrum_run(spectrum, NULL, (Stops){0}, 1000 + (uint64_t)wait * FRAME_TSTATES / 4);
        hold_for_frames(spectrum, KEY_BIT(KEY_Q), 1);
        run_ticks(spectrum, 0, 3);
        g_assert_cmpint(hero(spectrum)->x, ==, x + 1);
    }
}

TEST(keys, a_tap_of_1_between_two_ticks_gives_up)
{
    g_autoptr(Game) game = bare_game(KEY_SCHEME_QAOP);
    game->levels.pace = 5;
    g_autoptr(Spectrum) spectrum = begin(game);
    run_ticks(spectrum, 0, 3);
    hold_for_frames(spectrum, 0, 3);
    hold_for_frames(spectrum, KEY_BIT(KEY_1), 1);
    g_assert_false(rig_tick(spectrum, 0));
    rig_run_to(spectrum, ENGINE_AT_ANY_KEY);
    rig_leave_ready(spectrum);
    run_ticks(spectrum, 0, 3);
}

static void assert_ammo_after_fire(Spectrum *spectrum, int ammo)
{
    spectrum->joystick = JOYSTICK_FIRE;
    run_ticks(spectrum, 0, 3);
    spectrum->joystick = 0;
    run_ticks(spectrum, 0, 3);
    g_assert_cmpint(rig_variables(spectrum)->ammo.low, ==, ammo);
}

TEST(keys, fire_answers_ready_and_a_pause_without_throwing)
{
    g_autoptr(Game) game = bare_game(KEY_SCHEME_KEMPSTON);
    g_autoptr(Spectrum) spectrum = title_of(game);
    rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
    rig_press(spectrum, KEY_L, ENGINE_AT_ANY_KEY);
    assert_ammo_after_fire(spectrum, game->levels.ammo);
    hold_for_frames(spectrum, KEY_BIT(KEY_H), 5);
    hold_for_frames(spectrum, 0, 10);
    assert_row(spectrum, 22, "PAUSED. PRESS A KEY");
    assert_ammo_after_fire(spectrum, game->levels.ammo);
    assert_ammo_after_fire(spectrum, game->levels.ammo - 1);
}

TEST(keys, a_pause_stops_the_clock_and_leaves_no_trace)
{
    g_autoptr(Game) game = bare_game(KEY_SCHEME_QAOP);
    g_autoptr(Spectrum) spectrum = begin(game);
    for (int pause = 0; pause < 2; pause++) {
        run_ticks(spectrum, 0, 2);
        const Variables before = *rig_variables(spectrum);
        hold_for_frames(spectrum, KEY_BIT(KEY_H), 5);
        hold_for_frames(spectrum, 0, 100);
        assert_row(spectrum, 22, "PAUSED. PRESS A KEY");
        g_assert_cmpmem(&before, sizeof before, rig_variables(spectrum), sizeof before);
        run_ticks(spectrum, KEY_BIT(KEY_H), 3);
        assert_row(spectrum, 22, "");
    }
}

TEST(keys, a_pause_costs_no_turn)
{
    g_autoptr(Game) game = bare_game(KEY_SCHEME_QAOP);
    game->levels.pace = PACE_TURNS;
    g_autoptr(Spectrum) spectrum = title_of(game);
    rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
    rig_press(spectrum, KEY_L, ENGINE_AT_ANY_KEY);
    hold_for_frames(spectrum, KEY_BIT(KEY_L), 3);
    hold_for_frames(spectrum, 0, 50);
    const Variables before = *rig_variables(spectrum);
    static const char *const prompts[] = {"PAUSED. PRESS A KEY", ""};
    for (size_t i = 0; i < G_N_ELEMENTS(prompts); i++) {
        hold_for_frames(spectrum, KEY_BIT(KEY_H), 3);
        hold_for_frames(spectrum, 0, 50);
        assert_row(spectrum, 22, prompts[i]);
        g_assert_cmpmem(&before, sizeof before, rig_variables(spectrum), sizeof before);
    }
}

TEST(keys, the_hosts_own_keys_can_be_redefined)
{
    static const SpectrumKey keys[] = {KEY_W, KEY_Q, KEY_A, KEY_C, KEY_SPACE};
    g_autoptr(Game) game = bare_game(KEY_SCHEME_ORIGINAL);
    g_autoptr(Spectrum) spectrum = title_of(game);
    rig_press(spectrum, KEY_5, ENGINE_AT_ANY_KEY);
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        Controller controller = controller_new(0, 0);
        controller_hold(&controller, (Input){.modern_keys = KEY_BIT(keys[i])}, spectrum->memory, 0);
        hold_for_frames(spectrum, controller_keys(&controller, 0), 3);
        g_assert_cmpint(controls_choice_in(spectrum->memory).keys[i], ==, keys[i]);
    }
}

TEST(keys, arrows_and_a_pad_redefine_as_qaop_whatever_was_chosen)
{
    for (KeyScheme scheme = 0; scheme < KEY_SCHEME_COUNT; scheme++) {
        g_autoptr(Game) game = bare_game(scheme);
        g_autoptr(Spectrum) spectrum = title_of(game);
        rig_press(spectrum, KEY_5, ENGINE_AT_ANY_KEY);
        for (Action action = 0; action < ACTION_COUNT; action++) {
            Controller controller = controller_new(0, 0);
            controller_hold(&controller, (Input){.controls = 1 << action}, spectrum->memory, 0);
            hold_for_frames(spectrum, controller_keys(&controller, 0), 3);
        }
        rig_run_to(spectrum, ENGINE_AT_TITLE);
        for (Action action = 0; action < ACTION_COUNT; action++)
            g_assert_cmpint(controls_choice_in(spectrum->memory).keys[action], ==, qaop[action]);
    }
}

TEST(keys, the_host_takes_a_throw_that_went_down_during_a_long_message)
{
    g_autoptr(Game) game = bare_game(KEY_SCHEME_ORIGINAL);
    g_autoptr(Spectrum) spectrum = begin(game);
    Controller controller = controller_new(0, 0);
    controller_hold(&controller, (Input){.controls = CONTROL(THROW)}, spectrum->memory, 0);
    controller_begin_tick(&controller, spectrum->memory, 3 * SPECTRUM_HZ);
    controller_hold(&controller, (Input){0}, spectrum->memory, 3 * SPECTRUM_HZ);
    controller_begin_tick(&controller, spectrum->memory, 4 * SPECTRUM_HZ);
    g_assert_cmphex(controller_keys(&controller, 4 * SPECTRUM_HZ), ==, KEY_BIT(KEY_S));
}

TEST(keys, the_layer_is_the_same_on_the_spectrum_and_on_the_host)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(17);
    g_autoptr(Game) game = bare_game(KEY_SCHEME_QAOP);
    rig_scatter_city(game, random, 0.08);
    g_autoptr(Spectrum) direct = rig_start(game);
    game->levels.controls = KEY_SCHEME_ORIGINAL;
    g_autoptr(Spectrum) original = rig_start(game);
    Direct layer = {.memory = original->memory};
    uint8_t held = 0;
    for (int tick = 0; tick < 600; tick++) {
        const uint8_t before = held;
        held ^= 1 << g_rand_int_range(random, 0, 16);
        KeySet keys = 0;
        for (Action action = 0; action < ACTION_PAUSE; action++)
            keys |= held >> action & 1 ? KEY_BIT(qaop[action]) : 0;
        rig_meddle(direct, game, tick);
        rig_meddle(original, game, tick);
        run_ticks(direct, keys, 1);
        run_ticks(original, keys_from_held(direct_keys(&layer, held, held & ~before)), 1);
        g_assert_cmpmem(rig_objects(direct), sizeof(Object[OBJECT_COUNT]), rig_objects(original),
                        sizeof(Object[OBJECT_COUNT]));
        g_assert_cmpint(rig_variables(direct)->view, ==, rig_variables(original)->view);
    }
}
