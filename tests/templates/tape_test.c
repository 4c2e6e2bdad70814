/* Every template, played on its tape with nothing but the keys that its title starts with. */
#include "engine/rig.h"
#include "formats/parts/templates.h"
#include "playtest/loading.h"
#include "rules/simulation.h"
#include "support/test.h"
#include "templates/walkthrough.h"

static Spectrum *load_to_title(const Game *game)
{
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    g_autoptr(TapeDeck) deck = loading_insert(game_file_tape(file), TAPE_LOAD_FAST, NULL);
    Spectrum *spectrum = g_new(Spectrum, 1);
    g_assert_true(loading_prepare(spectrum, NULL, game_file_machine(file, game), NULL));
    g_assert_true(
        spectrum_run_to(spectrum, &(Peripherals){.tape = deck}, ENGINE_AT_TITLE, RIG_BUDGET));
    return spectrum;
}

/* As a finger would, and then on to where the game next looks for a key. */
static void tap(Spectrum *spectrum, SpectrumKey key)
{
    enum { FRAMES_DOWN = 15 };
    spectrum->keys = KEY_BIT(key);
    spectrum_run_frames(spectrum, NULL, FRAMES_DOWN);
    spectrum->keys = 0;
    g_assert_true(
        spectrum_run(spectrum, NULL, STOPS(ENGINE_AT_TITLE, ENGINE_AT_ANY_KEY), RIG_BUDGET));
}

/* For just long enough, where the game is about to look. */
static void show_keys(Spectrum *spectrum, KeySet keys)
{
    enum { LOOK_TSTATES = 15000 }; /* the music may interrupt it */
    spectrum->keys = keys;
    spectrum_run(spectrum, NULL, NO_STOPS, LOOK_TSTATES);
    spectrum->keys = 0;
}

/* Runs on with no key down, taps `keys` for the next tick, and leaves that under way. */
static void play_tick(Spectrum *spectrum, KeySet keys)
{
    g_assert_true(spectrum_run(
        spectrum, NULL, STOPS(ENGINE_AT_TICK, ENGINE_AT_TURN, ENGINE_AT_ANY_KEY), RIG_BUDGET));
    g_assert_cmphex(spectrum->cpu.pc, !=, ENGINE_AT_ANY_KEY);
    if (spectrum->cpu.pc == ENGINE_AT_TURN) {
        rig_run_to(spectrum, ENGINE_AT_TURN); /* this look finds that the last turn's key is up */
        spectrum->keys = keys;
        rig_run_to(spectrum, ENGINE_AT_TICK);
    }
    show_keys(spectrum, keys);
}

/* From its story to the card after it. */
static void play_level(Spectrum *spectrum, const WalkthroughLevel *level)
{
    rig_press(spectrum, KEY_K, ENGINE_AT_SET_UP);
    rig_run_to(spectrum, ENGINE_AT_ANY_KEY);
    show_keys(spectrum, KEY_BIT(KEY_K)); /* READY */
    for (guint tick = 0; tick < level->keys->len; tick++)
        play_tick(spectrum, g_array_index(level->keys, KeySet, tick));
    rig_run_to(spectrum, ENGINE_AT_ATTEMPT_END);
    g_assert_cmpint(counter_value(rig_variables(spectrum)->time), ==, level->time_left);
    rig_run_to(spectrum, ENGINE_AT_ANY_KEY);
}

static void play_to_the_ending(const Game *game, const GArray *levels)
{
    g_autoptr(Spectrum) spectrum = load_to_title(game);
    for (guint level = 0; level < levels->len; level++) {
        tap(spectrum, KEY_B); /* the title, or the last score card */
        play_level(spectrum, &g_array_index(levels, WalkthroughLevel, level));
        g_assert_cmpint(rig_control(spectrum)->rescue, ==, level + 1);
    }
    g_assert_cmpint(((const MusicControl *)(spectrum->memory + ENGINE_MUSIC))->cue, ==, CUE_ENDING);
    /* A last message that prints has a screen of its own. */
    for (int screens = 0; spectrum->cpu.pc != ENGINE_AT_TITLE; screens++) {
        g_assert_cmpint(screens, <, 2);
        tap(spectrum, KEY_K);
    }
}

TEST(templates, each_is_played_on_its_tape_from_the_title_to_its_ending)
{
    g_autoptr(Game) game = g_new(Game, 1);
    for (Template which = 0; which < TEMPLATE_COUNT; which++) {
        g_test_message("%s", template_name(which));
        template_load(which, game);
        play_to_the_ending(game, walkthrough_of(which));
    }
}
