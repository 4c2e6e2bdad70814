/* The game round the ticks: its screens, its score and its controls. */
#include "engine/map.h"
#include "engine/rig.h"
#include "formats/little_endian.h"
#include "formats/open/open_engine.h"
#include "game/attempt.h"
#include "game/message/check.h"
#include "support/games.h"
#include "support/test.h"

enum { PROMPT_ROW = 22, COUNTER_ROW = 19 };

G_GNUC_PRINTF(3, 4)
static void assert_row(const Spectrum *spectrum, int row, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *expected = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *text = rig_read_row(spectrum, row);
    g_assert_cmpstr(text, ==, expected);
}

static int time_of(Spectrum *spectrum)
{
    const Counter time = rig_variables(spectrum)->time;
    return time.high << 8 | time.low;
}

static Game *plain_game(void)
{
    Game *game = rig_game();
    wording_set_defaults(&game->wording);
    game->levels.rescue_count = CLASSIC_RESCUE_COUNT;
    game->levels.time = 9999;
    game->levels.ant_period = 7;
    for (int rescue = 0; rescue < CLASSIC_RESCUE_COUNT; rescue++) {
        g_autofree char *story = g_strdup_printf("Story %d%*s", rescue, 249, "The end");
        g_assert_true(rescue_set_story(&game->levels.rescues[rescue], story, NULL));
    }
    return game;
}

static void assert_story(const Spectrum *spectrum, int rescue)
{
    assert_row(spectrum, 5, "Story %d", rescue);
    assert_row(spectrum, 12, "The end");
    assert_row(spectrum, PROMPT_ROW, "PRESS ANY KEY");
}

static void assert_attempt(Spectrum *spectrum, const Game *game, int rescue, int spot)
{
    const Object *objects = rig_objects(spectrum);
    const Cell cell = object_cell(&objects[OBJECT_FRIEND]);
    g_assert_cmpmem(&cell, sizeof cell, &game->levels.rescues[rescue].spots[spot], sizeof cell);
    g_assert_cmpint(objects[OBJECT_COUNT - 1].period, ==, rescue < 4 ? 7 : 2 + rescue / 4);
    g_assert_cmpint(time_of(spectrum), ==, 9998);
}

static void give_up_and_retry(Spectrum *spectrum)
{
    for (int tick = 0; tick < 30; tick++)
        rig_tick(spectrum, 0);
    g_assert_false(rig_tick(spectrum, KEY_BIT(KEY_1)));
    const int time = time_of(spectrum);
    g_assert_cmpint(time, ==, 9988);
    rig_run_to(spectrum, ENGINE_AT_ANY_KEY);
    assert_row(spectrum, PROMPT_ROW, "TRY AGAIN? PRESS A KEY");
    rig_leave_ready(spectrum);
    g_assert_cmpint(time_of(spectrum), ==, time - 1);
}

static int win_every_rescue(Spectrum *spectrum, const Game *game)
{
    int score = 0, spot = 0;
    for (int rescue = 0; rescue < CLASSIC_RESCUE_COUNT; rescue++) {
        assert_story(spectrum, rescue);
        rig_leave_story(spectrum);
        assert_row(spectrum, 0, "SCORE %d", score);
        assert_attempt(spectrum, game, rescue, spot);
        if (rescue == 1)
            give_up_and_retry(spectrum);
        const int time = 9000 + 37 * rescue;
        rig_win(spectrum, time);
        score += time * (rescue + 1);
        spot = time % SPOTS_PER_RESCUE;
        rig_run_to(spectrum, ENGINE_AT_ANY_KEY);
        if (rescue + 1 < CLASSIC_RESCUE_COUNT) {
            assert_row(spectrum, 16, "RESCUED %d", rescue + 1);
            assert_row(spectrum, 17, "TIME LEFT %d", time);
            assert_row(spectrum, 18, "SCORE %d", score);
            rig_press(spectrum, KEY_ENTER, ENGINE_AT_ANY_KEY);
        }
    }
    return score;
}

static void die_and_then_run_out_of_time(Spectrum *spectrum)
{
    rig_variables(spectrum)->friend_energy.low = 0;
    while (rig_tick(spectrum, 0)) {
    }
    rig_run_to(spectrum, ENGINE_AT_ANY_KEY);
    assert_row(spectrum, PROMPT_ROW, "TRY AGAIN? PRESS A KEY");
    rig_leave_ready(spectrum);
    g_assert_cmpint(rig_variables(spectrum)->friend_energy.low, >, 0);

    rig_variables(spectrum)->time = (Counter){0, 2};
    while (rig_tick(spectrum, 0)) {
    }
    rig_run_to(spectrum, ENGINE_AT_ANY_KEY);
}

static void play_right_through(Spectrum *spectrum, const Game *game)
{
    enum { STACK_SPARE = 32 };
    rig_press(spectrum, KEY_G, ENGINE_AT_ANY_KEY);
    const int score = win_every_rescue(spectrum, game);
    g_assert_cmphex(rig_objects(spectrum)[OBJECT_PLAYER].base, ==, FRAME_GIRL);
    assert_row(spectrum, 15, "Nobody is left behind.");
    assert_row(spectrum, 18, "SCORE %d", score);

    rig_press(spectrum, KEY_SPACE, ENGINE_AT_TITLE);
    rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
    assert_story(spectrum, 0);
    rig_leave_story(spectrum);
    assert_attempt(spectrum, game, 0, 0);
    g_assert_cmphex(rig_objects(spectrum)[OBJECT_PLAYER].base, ==, FRAME_BOY);
    die_and_then_run_out_of_time(spectrum);
    assert_row(spectrum, 16, "RESCUED 0");
    assert_row(spectrum, 17, "SCORE 0");
    assert_row(spectrum, 18, "BEST %d", score);
    g_assert_cmpint(little_endian_get(spectrum->memory + ENGINE_BEST, 4), ==, score);
    rig_press(spectrum, KEY_SPACE, ENGINE_AT_TITLE);

    g_assert_cmpmem(spectrum->memory + MAP_STACK_FLOOR, STACK_SPARE, (uint8_t[STACK_SPARE]){0},
                    STACK_SPARE);
}

TEST(course, right_through_from_a_tape)
{
    g_autoptr(Game) game = plain_game();
    for (TestRom rom = TEST_ROM_OPENSE; rom <= TEST_ROM_SINCLAIR; rom++) {
        g_autoptr(Spectrum) spectrum = rig_load(game, rom);
        if (spectrum)
            play_right_through(spectrum, game);
    }
}

/* A call would be lost in either, and any byte that was read would differ between them. */
TEST(course, needs_no_rom)
{
    g_autoptr(Game) game = plain_game();
    g_autoptr(GameFile) starter = test_starter_file();
    game->messages = game_file_game(starter)->messages;
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    g_autoptr(Spectrum) zeros = rig_lay(file, 0), ones = rig_lay(file, 0xFF);
    play_right_through(zeros, game);
    play_right_through(ones, game);
    g_assert_cmpmem(zeros->memory + RAM_START, RAM_SIZE, ones->memory + RAM_START, RAM_SIZE);
    g_assert_cmpuint(spectrum_time(zeros), ==, spectrum_time(ones));
}

/* The first pushes the game's own chunks into the city's spare bits, and the second into banks. */
TEST(course, right_through_wherever_the_chunks_lie)
{
    g_autoptr(Game) game = plain_game();
    g_autoptr(GameFile) plain = game_file_new_open(game, NULL);
    Room room;
    game_file_room(plain, game, &room);
    const size_t sizes[] = {room.size - room.used - sizeof(ChunkPiece),
                            room.size + 3 * BANK_SIZE - 900};
    for (int model = 0; model < SPECTRUM_MODEL_COUNT; model++) {
        g_autoptr(GBytes) tape = rig_tape_with_chunk(game, sizes[model], CHUNK_OPTIONAL);
        g_autoptr(GameFile) file = test_open(tape);
        g_autoptr(Spectrum) spectrum = rig_lay(file, 0);
        g_assert_cmpint(spectrum->model, ==, model);
        play_right_through(spectrum, game);
    }
}

TEST(course, time_left_picks_among_the_spots_that_there_are)
{
    g_autoptr(Game) game = plain_game();
    Rescue *second = &game->levels.rescues[1];
    const Cell spots[] = {{10, 10, 0}, {11, 10, 0}, {12, 10, 0}, {13, 10, 0}};
    for (int count = 1; count <= SPOTS_PER_RESCUE; count++)
        for (int time = 100; time < 104; time++) {
            rescue_set_spots(second, spots, count);
            g_autoptr(Spectrum) spectrum = rig_start(game);
            rig_win(spectrum, time);
            rig_run_to(spectrum, ENGINE_AT_ANY_KEY);
            rig_press(spectrum, KEY_A, ENGINE_AT_ANY_KEY);
            rig_leave_story(spectrum);
            g_assert_cmpint(rig_control(spectrum)->spot, ==, time % 4 % count);
            assert_attempt(spectrum, game, 1, time % 4 % count);
        }
}

TEST(course, first_rescue_has_its_spot_from_the_moment_of_the_key)
{
    g_autoptr(Game) game = plain_game();
    const Cell spots[] = {{10, 10, 0}, {11, 10, 0}, {12, 10, 0}};
    rescue_set_spots(&game->levels.rescues[0], spots, G_N_ELEMENTS(spots));
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    g_autoptr(Spectrum) title = rig_lay(file, 0);
    int seen = 0;
    for (int frame = 0; frame < 4; frame++, rig_run_to(title, ENGINE_AT_TITLE)) {
        g_autoptr(Spectrum) spectrum = spectrum_copy(title);
        rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
        rig_leave_story(spectrum);
        assert_attempt(spectrum, game, 0, rig_control(spectrum)->spot);
        seen |= 1 << rig_control(spectrum)->spot;
    }
    g_assert_cmpint(seen, ==, 7);
}

TEST(course, prints_accents_in_words_stories_and_messages)
{
    g_autoptr(Game) game = plain_game();
    g_assert_true(wording_set(&game->wording, WORDING_CHOOSE, "¿QUIÉN VA?", NULL));
    g_assert_true(rescue_set_story(&game->levels.rescues[0], "Größe, niño", NULL));
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    g_autoptr(Spectrum) spectrum = rig_lay(file, 0);
    assert_row(spectrum, 20, "¿QUIÉN VA?");
    rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
    assert_row(spectrum, 5, "Größe, niño");
    rig_leave_story(spectrum);

    g_assert_true(message_bank_store_text(&game->messages, 1, "{at 21,3}Ça a été", NULL, NULL));
    g_assert_true(open_engine_edit(spectrum, game, PART_MESSAGES, NULL));
    rig_say(spectrum, 1);
    assert_row(spectrum, 21, "Ça a été");
}

TEST(course, prints_the_games_own_words)
{
    g_autoptr(Game) game = plain_game();
    g_assert_true(wording_set(&game->wording, WORDING_AUTHOR, "\"A\" & <B> %s", NULL));
    g_assert_true(wording_set(&game->wording, WORDING_REDEFINE, "MINE", NULL));
    g_assert_true(wording_set(&game->wording, WORDING_JUMP, "hop", NULL));
    g_assert_true(wording_set(&game->wording, WORDING_READY, "Off we go", NULL));
    game->levels.tweaks = TWEAK_TURN_KEYS;
    g_autoptr(Spectrum) spectrum = rig_load(game, TEST_ROM_OPENSE);
    assert_row(spectrum, 18, "by \"A\" & <B> %%s");
    assert_row(spectrum, 23, "4 ORIGINAL 5 MINE");
    rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
    assert_row(spectrum, 17, "C hop 0 P ENT SP view");
    assert_row(spectrum, 18, "N M turn 1 restart");
    rig_press(spectrum, KEY_A, ENGINE_AT_ANY_KEY);
    assert_row(spectrum, PROMPT_ROW, "Off we go");
    assert_row(spectrum, COUNTER_ROW, "%d %d %d 9998", game->levels.ammo, game->levels.energy,
               game->levels.energy);
}

TEST(course, last_message_that_prints_has_the_view_to_itself)
{
    g_autoptr(Game) game = plain_game();
    game->levels.rescue_count = 1;
    g_assert_true(message_bank_store_text(&game->messages, SAY_ALL_RESCUED,
                                          "{view 48}{note 1}{at 8,3}HOORAY", NULL, NULL));
    g_autoptr(Spectrum) spectrum = rig_start(game);
    rig_win(spectrum, 12);
    rig_run_to(spectrum, ENGINE_AT_ANY_KEY);
    assert_row(spectrum, 8, "HOORAY");
    assert_row(spectrum, 15, "%s", "");
    rig_press(spectrum, KEY_A, ENGINE_AT_ANY_KEY);
    assert_row(spectrum, 18, "SCORE 12");
    rig_press(spectrum, KEY_A, ENGINE_AT_TITLE);
}

TEST(course, held_key_does_not_skip_the_story)
{
    g_autoptr(Game) game = plain_game();
    g_autoptr(Spectrum) spectrum = rig_load(game, TEST_ROM_OPENSE);
    spectrum->keys = KEY_BIT(KEY_A);
    spectrum_run_frames(spectrum, NULL, 20);
    assert_row(spectrum, 20, "WHO GOES IN?");
    spectrum->keys = KEY_BIT(KEY_B);
    spectrum_run_frames(spectrum, NULL, 200);
    assert_story(spectrum, 0);
}

TEST(course, begins_at_any_rescue)
{
    g_autoptr(Game) game = plain_game();
    g_autoptr(GBytes) tape = rig_tape(game);
    g_autoptr(Spectrum) spectrum = test_spectrum_from_tape(TEST_ROM_OPENSE, tape, ENGINE_START);
    *rig_control(spectrum) = (EngineControl){.rescue = 8, .spot = 3, .girl = true};
    spectrum->cpu.pc = ENGINE_BEGIN;
    rig_run_to(spectrum, ENGINE_AT_ANY_KEY);
    rig_leave_ready(spectrum);
    assert_attempt(spectrum, game, 8, 3);
    g_assert_cmphex(rig_objects(spectrum)[OBJECT_FRIEND].base, ==, FRAME_BOY);
}

static void assert_stick_is_key(Spectrum *spectrum, uint8_t stick, SpectrumKey key)
{
    g_autoptr(Spectrum) typist = spectrum_copy(spectrum);
    g_autoptr(Spectrum) idler = spectrum_copy(spectrum);
    rig_tick(typist, KEY_BIT(key));
    rig_tick(idler, 0);
    spectrum->joystick = stick;
    rig_tick(spectrum, 0);
    spectrum->joystick = 0;
    const size_t size = OBJECT_COUNT * sizeof(Object);
    g_assert_cmpmem(rig_objects(spectrum), size, rig_objects(typist), size);
    g_assert_cmpint(memcmp(rig_objects(spectrum), rig_objects(idler), size), !=, 0);
}

static void nudge(Spectrum *spectrum, uint8_t stick, uint16_t next)
{
    spectrum->joystick = stick;
    spectrum_run(spectrum, NULL, NO_STOPS, 2000);
    spectrum->joystick = 0;
    rig_run_to(spectrum, next);
}

TEST(course, kempston_joystick_is_enough)
{
    for (int is_tweaked = 0; is_tweaked < 2; is_tweaked++) {
        g_autoptr(Game) game = plain_game();
        game->levels.tweaks = is_tweaked ? TWEAK_TURN_KEYS : 0;
        g_autoptr(Spectrum) spectrum = rig_load(game, TEST_ROM_OPENSE);
        nudge(spectrum, is_tweaked ? JOYSTICK_RIGHT : JOYSTICK_LEFT, ENGINE_AT_ANY_KEY);
        g_assert_cmpint(rig_control(spectrum)->girl, ==, is_tweaked);
        nudge(spectrum, JOYSTICK_FIRE, ENGINE_AT_ANY_KEY);
        nudge(spectrum, JOYSTICK_FIRE, ENGINE_AT_TICK);
        assert_stick_is_key(spectrum, JOYSTICK_UP, KEY_V);
        assert_stick_is_key(spectrum, JOYSTICK_LEFT, is_tweaked ? KEY_N : KEY_M);
        assert_stick_is_key(spectrum, JOYSTICK_RIGHT, is_tweaked ? KEY_M : KEY_SYM);
        assert_stick_is_key(spectrum, JOYSTICK_DOWN, KEY_D);
        assert_stick_is_key(spectrum, JOYSTICK_FIRE, KEY_C);
    }
}

/* With no interface, the port reads as if everything were held. */
TEST(course, absent_joystick_does_nothing)
{
    g_autoptr(Game) game = plain_game();
    g_autoptr(Spectrum) spectrum = rig_load(game, TEST_ROM_OPENSE);
    spectrum->joystick = 0xFF;
    spectrum->cpu.pc = ENGINE_START;
    g_assert_false(spectrum_run_to(spectrum, NULL, ENGINE_AT_ANY_KEY, 2ULL * SPECTRUM_HZ));
    rig_run_to(spectrum, ENGINE_AT_TITLE);
    rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
    rig_leave_story(spectrum);
    const Object player = rig_objects(spectrum)[OBJECT_PLAYER];
    for (int tick = 0; tick < 10; tick++)
        rig_tick(spectrum, 0);
    g_assert_cmpmem(rig_objects(spectrum), sizeof player, &player, sizeof player);
}
