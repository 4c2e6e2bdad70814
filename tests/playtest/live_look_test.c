/* A change of look reaches a game that is waiting for a key, and the ending keeps its picture. */
#include "playtest/games.h"

#include "engine/layout.h"
#include "formats/parts/themes.h"
#include "game/message/check.h"
#include "game/rescues.h"
#include "game/scenery.h"
#include "playtest/playthrough.h"
#include "playtest/preview.h"
#include "support/games.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, g_free)

static Game *game_with(Template template, Theme theme)
{
    Game *game = test_template(template);
    theme_apply(theme, game);
    rescues_set_played(game, 2);
    g_assert_true(
        message_bank_store_text(&game->messages, MESSAGE_MEDAL, "{at 5,5}WELL DONE", NULL, NULL));
    return game;
}

typedef struct {
    int rescue;
    bool is_won;
    Counter time;
    int keys; /* that are pressed after the attempt */
} Course;

static void run_to_wait(Spectrum *spectrum)
{
    spectrum->keys = 0;
    g_assert_true(spectrum_run_to(spectrum, NULL, ENGINE_AT_ANY_KEY, 30 * SPECTRUM_HZ));
}

static void press_a_key(Spectrum *spectrum)
{
    spectrum->keys = KEY_BIT(KEY_Z);
    spectrum_run(spectrum, NULL, NO_STOPS, 3 * FRAME_TSTATES);
    run_to_wait(spectrum);
}

static Playthrough *play(const Game *game, Course course)
{
    const Start start = {course.rescue, .girl = true};
    g_autoptr(Playtest) test = start_under_test(GAME_STARTER, game, start);
    State state = playtest_state(test);
    state.variables.ticks_left = 1;
    state.variables.time = course.time;
    state.objects[OBJECT_FRIEND].state = course.is_won ? FRIEND_RESCUED : FRIEND_LOST;
    playtest_set_state(test, &state);
    test->spectrum.memory[ENGINE_SCORE] = 77;
    run_to_wait(&test->spectrum);
    for (int i = 0; i < course.keys; i++)
        press_a_key(&test->spectrum);
    return playthrough_new(test, game, &start);
}

static const Spectrum *soon(Playthrough *run)
{
    playthrough_run(run, NULL, 3 * FRAME_TSTATES, RUN_ON);
    return &playthrough_machine(run)->spectrum;
}

static void assert_same(const Spectrum *a, const Spectrum *b, uint16_t address, size_t size)
{
    g_assert_cmpmem(a->memory + address, size, b->memory + address, size);
}

static void check_every_wait(Template template)
{
    static const Course courses[] = {
        {0, true, {1, 9}},    /* the score card */
        {0, true, {1, 9}, 1}, /* the story */
        {0, true, {1, 9}, 2}, /* READY */
        {1, false, {0, 9}},   /* TRY AGAIN */
        {1, false, {0, 0}},   /* out of time */
        {1, true, {1, 9}},    /* the last message */
        {1, true, {1, 9}, 1}, /* the ending */
    };
    g_autoptr(Game) plain = game_with(template, THEME_PLAIN),
                    station = game_with(template, THEME_STATION);
    for (size_t i = 0; i < G_N_ELEMENTS(courses); i++) {
        g_test_message("course %zu", i);
        g_autoptr(Playthrough) run = play(plain, courses[i]), expected = play(station, courses[i]);
        soon(run);
        playthrough_edit(run, station);
        const Spectrum *seen = soon(run), *wanted = soon(expected);
        assert_same(seen, wanted, SCREEN_ADDRESS, SCREEN_SIZE);
        assert_same(seen, wanted, ENGINE_CONTROL, offsetof(EngineControl, redraw));
        assert_same(seen, wanted, ENGINE_BEST, sizeof(uint32_t));
        assert_same(seen, wanted, ENGINE_SCORE, sizeof(uint32_t));
        assert_same(seen, wanted, ENGINE_KEYS, sizeof(KeyChoice));
    }
}

TEST(live_look, every_wait_looks_at_once_as_if_the_game_had_started_so)
{
    check_every_wait(TEMPLATE_STARTER);
    check_every_wait(TEMPLATE_ARENA);
}

TEST(live_look, the_title_has_the_new_portraits)
{
    GameFile *file = game_under_test(GAME_STARTER);
    g_autoptr(Launcher) used = launcher_new(NULL), unused = launcher_new(NULL);
    g_autoptr(Game) game = game_with(TEMPLATE_STARTER, THEME_STATION);
    ScreenShot seen, wanted;
    g_assert_true(preview_title(used, file, game, &seen, NULL));
    memset(&game->sprites, 0x55, sizeof game->sprites);
    g_assert_true(preview_title(used, file, game, &seen, NULL));
    g_assert_true(preview_title(unused, file, game, &wanted, NULL));
    g_assert_cmpmem(seen.bytes, SCREEN_SIZE, wanted.bytes, SCREEN_SIZE);
}

TEST(live_look, figures_and_words_reach_a_card)
{
    const Course out_of_time = {0};
    g_autoptr(Game) game = game_with(TEMPLATE_STARTER, THEME_PLAIN);
    g_autoptr(Playthrough) run = play(game, out_of_time);
    for (int edit = 0; edit < 2; edit++) {
        if (edit == 0)
            memset(&game->sprites, 0x55, sizeof game->sprites);
        else
            game->wording.text[WORDING_GAME_OVER][0] = '*';
        g_autoptr(Playthrough) expected = play(game, out_of_time);
        playthrough_edit(run, game);
        assert_same(soon(run), soon(expected), SCREEN_ADDRESS, SCREEN_SIZE);
    }
}

TEST(live_look, colours_reach_the_tour_behind_the_title)
{
    g_autoptr(Game) game = game_with(TEMPLATE_STARTER, THEME_PLAIN);
    g_autoptr(Playtest) test = g_new(Playtest, 1);
    g_assert_true(launcher_start(launcher_under_test(GAME_STARTER), game_under_test(GAME_STARTER),
                                 game, &(Start){0}, STAGE_TITLE, test, NULL));
    g_autoptr(Playthrough) run = playthrough_new_at_title(test, game);
    scenery_set_colour(game, 0, ROLE_INK, ZX_RED);
    playthrough_edit(run, game);
    const size_t in_view = SCREEN_ADDRESS + SCREEN_SIZE - 16 * 32 + 16;
    g_assert_cmpint(soon(run)->memory[in_view] & ZX_WHITE, ==, ZX_RED);
}

TEST(live_look, the_last_message_leaves_the_colours_of_an_ending_picture)
{
    g_autoptr(Game) game = game_with(TEMPLATE_STARTER, THEME_SEASIDE);
    g_assert_true(message_bank_store_text(&game->messages, MESSAGE_MEDAL,
                                          "{view 112}{note 1}{view 56}", NULL, NULL));
    g_autoptr(MessagePreview) preview =
        preview_message(launcher_under_test(GAME_STARTER), game_under_test(GAME_STARTER), game,
                        MESSAGE_MEDAL, NULL);
    g_assert_cmpmem(preview->after.bytes, SCREEN_SIZE, preview->before.bytes, SCREEN_SIZE);
    g_assert_cmpuint(preview->samples->len, >, 0);
}
