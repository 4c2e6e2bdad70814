/* The panel, the cards and the score of levels that are not only a rescue, and pace=turns. */
#include "engine/rig.h"
#include "game/message/events.h"
#include "game/rescues.h"
#include "rules/in_memory.h"
#include "spectrum/screen.h"
#include "support/test.h"

enum { HEADING_ROW = 1, COUNTER_ROW = 19, LIST_ROW = 23, FIRST_KEY_COLUMN = 7 };

#define assert_row(spectrum, row, expected)                                                        \
    do {                                                                                           \
        g_autofree char *text = rig_read_row(spectrum, row);                                       \
        g_assert_cmpstr(text, ==, expected);                                                       \
    } while (0)

/* Two rescues on bare ground with no chasers. Walking takes the player from (50, 50) down y. */
static Game *bare_game(uint8_t goals)
{
    Game *game = rig_game();
    wording_set_defaults(&game->wording);
    game->cities[0] = (City){0};
    Levels *levels = &game->levels;
    memset(levels->rescues, 0, sizeof levels->rescues);
    levels->rescue_count = 2;
    levels->start = (Cell){50, 50, 0};
    levels->time = 1000;
    levels->ammo = 7;
    levels->energy = 9;
    levels->rescues[0] = (Rescue){.own = OWN_CHASERS, .goals = goals == GOAL_RESCUE ? 0 : goals};
    levels->rescues[1].spots[0] = (Cell){100, 100, 0};
    if (goals & GOAL_RESCUE)
        levels->rescues[0].spots[0] = (Cell){100, 100, 0};
    for (int number = MESSAGE_FIRST_EVENT; number <= SAYING_LAST; number++)
        message_bank_replace(&game->messages, number, (MessageBody){0}, NULL);
    return game;
}

static void put_ahead(Game *game, int steps, ThingKind kind, int number)
{
    Rescue *rescue = &game->levels.rescues[0];
    rescue->things[rescue->thing_count++] = (Thing){kind, number, {50, 50 - steps, 0}};
}

static bool walk(Spectrum *spectrum, int steps)
{
    bool goes_on = true;
    while (goes_on && steps-- > 0)
        goes_on = rig_tick(spectrum, KEY_BIT(KEY_V));
    return goes_on;
}

static int time_of(Spectrum *spectrum)
{
    return rig_variables(spectrum)->time.high << 8 | rig_variables(spectrum)->time.low;
}

static bool is_key_lit(const Spectrum *spectrum, int number)
{
    enum { PAPER = 0x38 };
    const int at = screen_attribute_offset(FIRST_KEY_COLUMN + number - 1, 8 * LIST_ROW);
    return spectrum->memory[SCREEN_ADDRESS + at] & PAPER;
}

TEST(goals, treasure_counts_down_in_the_friends_gauge_and_adds_to_the_score)
{
    g_autoptr(Game) game = bare_game(GOAL_COLLECT);
    for (int i = 1; i <= 10; i++)
        put_ahead(game, i, THING_TREASURE, 0);
    g_autoptr(Spectrum) spectrum = rig_start(game);
    assert_row(spectrum, COUNTER_ROW, "7 9 10 999");
    assert_row(spectrum, LIST_ROW, "");
    walk(spectrum, 2);
    assert_row(spectrum, COUNTER_ROW, "7 9 8 998");
    assert_row(spectrum, 0, "SCORE 200");

    g_assert_false(rig_tick(spectrum, KEY_BIT(KEY_1)) && rig_tick(spectrum, KEY_BIT(KEY_1)));
    rig_run_to(spectrum, ENGINE_AT_ANY_KEY);
    assert_row(spectrum, 0, "SCORE 0");
    rig_leave_ready(spectrum);
    g_assert_false(walk(spectrum, 11));
    g_autofree char *score = g_strdup_printf("SCORE %d", 1000 + time_of(spectrum));
    rig_run_to(spectrum, ENGINE_AT_ANY_KEY);
    g_assert_cmpint(rig_control(spectrum)->rescue, ==, 1);
    assert_row(spectrum, 16, "LEVELS WON 1");
    assert_row(spectrum, 18, score);

    rig_press(spectrum, KEY_A, ENGINE_AT_ANY_KEY);
    rig_leave_story(spectrum);
    assert_row(spectrum, COUNTER_ROW, "7 9 9 999");
    assert_row(spectrum, 0, score);
}

TEST(goals, list_has_the_keys_and_what_the_gauge_has_no_room_for)
{
    g_autoptr(Game) game = bare_game(GOAL_RESCUE | GOAL_COLLECT | GOAL_CLEAR);
    Rescue *rescue = &game->levels.rescues[0];
    rescue->chasers[rescue->chaser_count++] = chaser_new(CHASER_GUARD, (Cell){10, 10, 0});
    put_ahead(game, 1, THING_KEY, 3);
    put_ahead(game, 2, THING_TREASURE, 0);
    put_ahead(game, 9, THING_KEY, 2);
    g_autoptr(Spectrum) spectrum = rig_start(game);
    assert_row(spectrum, LIST_ROW, "KEYS -- GOLD 1 FOES 1");
    g_assert_false(is_key_lit(spectrum, 3));
    walk(spectrum, 2);
    assert_row(spectrum, LIST_ROW, "KEYS -3 GOLD 0 FOES 1");
    g_assert_true(is_key_lit(spectrum, 3) && !is_key_lit(spectrum, 2));

    rig_objects(spectrum)[OBJECT_FRIEND].state = FRIEND_RESCUED;
    rig_variables(spectrum)->ticks_left = 1;
    rig_run_to(spectrum, ENGINE_AT_ANY_KEY);
    assert_row(spectrum, 16, "RESCUED 1");
    rig_press(spectrum, KEY_A, ENGINE_AT_ANY_KEY);
    rig_leave_story(spectrum);
    assert_row(spectrum, LIST_ROW, "");
}

TEST(goals, a_key_shows_though_a_chaser_wakes_on_the_same_tick)
{
    g_autoptr(Game) game = bare_game(GOAL_ESCAPE);
    Rescue *rescue = &game->levels.rescues[0];
    rescue->chasers[rescue->chaser_count++] = chaser_new(CHASER_GUARD, (Cell){10, 10, 0});
    put_ahead(game, 2, THING_KEY, 1);
    g_autoptr(Spectrum) spectrum = rig_start(game);
    Object *guard = &rig_objects(spectrum)[OBJECT_FIRST_ANT];
    guard->stun = STUN_PARALYSED;
    walk(spectrum, 1);
    assert_row(spectrum, LIST_ROW, "KEYS -");
    guard->stun = 0; /* as a blast leaves it */
    walk(spectrum, 1);
    assert_row(spectrum, LIST_ROW, "KEYS 1");
}

TEST(goals, escape_alone_has_no_third_gauge)
{
    g_autoptr(Game) game = bare_game(GOAL_ESCAPE);
    g_autoptr(Spectrum) spectrum = rig_start(game);
    assert_row(spectrum, COUNTER_ROW, "7 9 999");
    g_assert_cmphex(spectrum->memory[SCREEN_ADDRESS + screen_attribute_offset(15, 8 * COUNTER_ROW)],
                    ==, 0);
}

TEST(goals, time_that_is_picked_up_does_not_add_up_over_attempts)
{
    g_autoptr(Game) game = bare_game(GOAL_ESCAPE);
    put_ahead(game, 1, THING_TIME, 0);
    g_autoptr(Spectrum) spectrum = rig_start(game);
    walk(spectrum, 2);
    g_assert_cmpint(time_of(spectrum), >, 1000);
    g_assert_false(rig_tick(spectrum, KEY_BIT(KEY_1)));
    rig_run_to(spectrum, ENGINE_AT_ANY_KEY);
    g_assert_cmpint(time_of(spectrum), ==, 999);
}

static Spectrum *start_by_turns(Game *game, KeyScheme scheme)
{
    rescue_set_number(&game->levels.rescues[0], LEVEL_PACE, PACE_TURNS);
    game->levels.controls = scheme;
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    Spectrum *spectrum = rig_lay(file, 0);
    rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
    assert_row(spectrum, 15, "Any other key waits a turn");
    rig_press(spectrum, KEY_ENTER, ENGINE_AT_ANY_KEY);
    rig_press(spectrum, KEY_ENTER, ENGINE_AT_TURN);
    return spectrum;
}

static int count_ticks(Spectrum *spectrum, KeySet keys, int frames)
{
    const uint64_t end = spectrum_time(spectrum) + (uint64_t)frames * FRAME_TSTATES;
    int ticks = 0;
    spectrum->keys = keys;
    while (spectrum_time(spectrum) < end)
        ticks += spectrum_run_to(spectrum, NULL, ENGINE_AT_TICK, end - spectrum_time(spectrum));
    return ticks;
}

TEST(turns, a_tap_is_one_tick_and_a_held_key_repeats)
{
    for (KeyScheme scheme = KEY_SCHEME_ORIGINAL; scheme <= KEY_SCHEME_QAOP; scheme++) {
        g_autoptr(Game) game = bare_game(GOAL_ESCAPE);
        g_autoptr(Spectrum) spectrum = start_by_turns(game, scheme);
        g_assert_cmpint(count_ticks(spectrum, 0, 100), ==, 0);
        const KeySet forward = KEY_BIT(scheme == KEY_SCHEME_QAOP ? KEY_O : KEY_V);
        for (int frames = 2; frames <= 10; frames += 4)
            for (int waits = 0; waits <= 1; waits++) {
                const uint8_t y = rig_objects(spectrum)->y;
                const int ticks = count_ticks(spectrum, waits ? KEY_BIT(KEY_K) : forward, frames);
                g_assert_cmpint(ticks + count_ticks(spectrum, 0, 30), ==, 1);
                g_assert_cmpint(rig_objects(spectrum)->y, ==, y - !waits);
            }
        const int ticks = count_ticks(spectrum, forward, 100);
        g_assert_true(ticks >= 12 && ticks <= 20);
        count_ticks(spectrum, 0, 20);
        spectrum->keys = KEY_BIT(KEY_1);
        rig_run_to(spectrum, ENGINE_AT_ATTEMPT_END);
    }
}

/* A tick may end at any moment of a frame, and the music would lose that frame. */
TEST(turns, looking_at_the_keys_never_shuts_out_the_interrupt)
{
    g_autoptr(Game) game = bare_game(GOAL_ESCAPE);
    g_autoptr(Spectrum) spectrum = start_by_turns(game, KEY_SCHEME_QAOP);
    spectrum->frame_time = FRAME_TSTATES / 2;
    while (!spectrum->cpu.halted) {
        spectrum_run(spectrum, NULL, NO_STOPS, 1);
        g_assert_true(spectrum->cpu.iff1);
    }
}

TEST(turns, turning_the_view_takes_none)
{
    g_autoptr(Game) game = bare_game(GOAL_ESCAPE);
    game->cities[0].columns[47][52] = COLUMN_FULL;
    for (CameraMode camera = CAMERA_CLASSIC; camera <= CAMERA_FOLLOW; camera++) {
        game->levels.camera = camera;
        g_autoptr(Spectrum) spectrum = start_by_turns(game, KEY_SCHEME_QAOP);
        count_ticks(spectrum, 0, 5);
        g_autoptr(Spectrum) turned = spectrum_copy(spectrum);
        g_assert_cmpint(count_ticks(turned, KEY_BIT(KEY_X), 40), ==, 0);
        g_assert_cmpint(count_ticks(turned, 0, 5), ==, 0);
        g_assert_cmpint(rig_variables(turned)->view, ==, 1);
        g_assert_true(memcmp(turned->memory + SCREEN_ADDRESS, spectrum->memory + SCREEN_ADDRESS,
                             SCREEN_BITMAP_SIZE) != 0);
        g_assert_cmpint(count_ticks(turned, KEY_BIT(KEY_O), 2) + count_ticks(turned, 0, 9), >, 0);
        g_assert_cmpint(rig_variables(turned)->view, ==, 1);
    }
}

TEST(turns, a_defeat_runs_by_itself)
{
    g_autoptr(Game) game = bare_game(GOAL_ESCAPE);
    g_autoptr(Spectrum) spectrum = start_by_turns(game, KEY_SCHEME_ORIGINAL);
    count_ticks(spectrum, KEY_BIT(KEY_K), 2);
    count_ticks(spectrum, 0, 10);
    rig_run_to(spectrum, ENGINE_AT_TURN);
    rig_variables(spectrum)->player_energy.low = 0;
    rig_press(spectrum, KEY_K, ENGINE_AT_ATTEMPT_END);
}
