#include "playtest/key_script.h"

#include "playtest/controls.h"
#include "playtest/engines.h"
#include "zx/screen_memory.h"
#include <glib/gi18n.h>

enum { CLOSING_FRAMES = 2 * FRAMES_PER_SECOND, MOST_MINUTES = 30 };

static KeySet take_line(KeyScript *script)
{
    if (script->next < script->lines->len)
        return g_array_index(script->lines, KeySet, script->next++);
    script->lines = NULL;
    return 0;
}

static void hold(KeyScript *script, Spectrum *spectrum, KeySet keys)
{
    spectrum->keys = keys;
    script->tap_end = 0;
}

static void tap(KeyScript *script, const Spectrum *spectrum)
{
    script->tap_end = spectrum_time(spectrum) + (uint64_t)TAP_FRAMES * FRAME_TSTATES;
}

static void answer_wait(KeyScript *script, Spectrum *spectrum)
{
    script->is_setting_up = false;
    spectrum->keys = 0;
    while (script->lines && !spectrum->keys)
        spectrum->keys = take_line(script);
    tap(script, spectrum);
}

static void arrive(KeyScript *script, Playtest *test)
{
    const PlayEngine *engine = play_engine(test->engine);
    Spectrum *spectrum = &test->spectrum;
    const uint16_t pc = spectrum->cpu.pc;
    if (pc == engine->title && script->next == 0)
        playtest_choose_keys(test, KEY_SCHEME_ORIGINAL);
    if (pc == engine->tick && !script->is_setting_up) {
        hold(script, spectrum, take_line(script));
        /* A pause waits for its key to be let go. */
        const KeyChoice choice = controls_choice_in(spectrum->memory);
        if (choice.scheme != KEY_SCHEME_ORIGINAL &&
            spectrum->keys & KEY_BIT(choice.keys[ACTION_PAUSE]))
            tap(script, spectrum);
    } else if (playtest_waits_for_turn(test)) {
        hold(script, spectrum, controls_spare_key(spectrum->memory));
    } else if (pc == engine->give_up || pc == engine->end) {
        hold(script, spectrum, 0);
    } else if (pc == engine->enter) {
        script->is_setting_up = playtest_state(test).variables.ticks_left == TICKS_BEFORE_READY;
        hold(script, spectrum, 0);
    } else if ((pc == engine->title || pc == engine->any_key) && !script->tap_end) {
        answer_wait(script, spectrum);
    }
}

bool key_script_run(KeyScript *script, Playtest *test, const Peripherals *plugged,
                    const uint16_t *stop, uint64_t budget)
{
    const PlayEngine *engine = play_engine(test->engine);
    Spectrum *spectrum = &test->spectrum;
    if (script->lines && !script->has_begun && spectrum_is_at(spectrum, spectrum->cpu.pc))
        arrive(script, test);
    script->has_begun = true;
    if (!script->lines)
        return spectrum_run(spectrum, plugged, (Stops){stop, stop != NULL}, budget);

    if (script->tap_end && spectrum_time(spectrum) >= script->tap_end)
        hold(script, spectrum, 0);
    if (script->tap_end)
        budget = MIN(budget, script->tap_end - spectrum_time(spectrum));
    if (!spectrum_run(spectrum, plugged,
                      STOPS(engine->title, engine->any_key, engine->enter, engine->tick,
                            engine->turn, engine->give_up, engine->end,
                            stop ? *stop : engine->tick),
                      budget))
        return false;
    arrive(script, test);
    return stop && spectrum->cpu.pc == *stop;
}

void key_script_run_frame(KeyScript *script, Playtest *test, const Peripherals *plugged)
{
    const Spectrum *spectrum = &test->spectrum;
    for (const uint64_t frame = spectrum->frames; spectrum->frames == frame;)
        key_script_run(script, test, plugged, NULL, spectrum_frame_left(spectrum));
}

gboolean key_script_count_frames(const GArray *lines, Playtest *test, TapeDeck *tape,
                                 uint64_t *frames, GError **error)
{
    KeyScript script = {lines};
    for (*frames = CLOSING_FRAMES; script.lines && *frames < MOST_MINUTES * 60 * FRAMES_PER_SECOND;
         ++*frames)
        key_script_run_frame(&script, test, &(Peripherals){.tape = tape});
    if (script.lines)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT,
                    _("the game does not come to the end of the keys within %d minutes"),
                    MOST_MINUTES);
    return !script.lines;
}
