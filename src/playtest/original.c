/* The original, whose BASIC program keeps the count of rescues. A later rescue is reached by
 * setting that count and pretending to win, so that BASIC itself sets up everything else. */
#include "playtest/engines.h"

#include <glib/gi18n.h>

enum {
    AT_ENTER = 0x8000,
    AT_GIVE_UP = 0x8013,
    AT_TICK = 0x8014,
    AT_END = 0x802C,
    AT_TITLE = 0x8090,
    AT_ANY_KEY = 0x8097,
    AT_MEDAL = 0x8EF2,
    DRAW = 0x84A0,
    SAY = 0x8E02,
    SYSTEM_VARS = 0x5C4B,
    SYSTEM_E_LINE = 0x5C59,
    NUMBER_SIZE = 5
};

/* Sets one of BASIC's numeric variables with a two-letter name. */
static gboolean set_variable(Spectrum *spectrum, const char name[2], uint16_t value, GError **error)
{
    const uint8_t stored[] = {0xA0 | (name[0] & 0x1F), 0x80 | name[1]};
    const uint8_t number[NUMBER_SIZE] = {0, 0, value & 0xFF, value >> 8, 0};
    const int end = spectrum_peek_word(spectrum, SYSTEM_E_LINE) - (int)sizeof stored - NUMBER_SIZE;
    for (int at = MAX(spectrum_peek_word(spectrum, SYSTEM_VARS), RAM_START); at < end; at++) {
        if (memcmp(spectrum->memory + at, stored, sizeof stored) == 0) {
            memcpy(spectrum->memory + at + sizeof stored, number, NUMBER_SIZE);
            return TRUE;
        }
    }
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                        _("this copy’s BASIC program has been changed, so it can start only at "
                          "the first rescue"));
    return FALSE;
}

/* At AT_ENTER: returns to BASIC at once, as from a rescue with `time` left. */
static gboolean pretend_to_win(Playtest *test, int rescues_before, uint8_t time, GError **error)
{
    State state = playtest_state(test);
    state.objects[OBJECT_FRIEND].state = FRIEND_RESCUED;
    state.variables.time = (Counter){0, time};
    playtest_set_state(test, &state);
    test->spectrum.cpu.pc = spectrum_pop(&test->spectrum);
    return set_variable(&test->spectrum, "sg", rescues_before, error);
}

static gboolean reach_story(Playtest *test, const Start *start, GError **error)
{
    if (!playtest_choose_person(test, start, error))
        return FALSE;
    if (start->rescue == 0)
        return TRUE;
    if (!playtest_reach(test, KEYS_ANY, AT_ENTER, error))
        return FALSE;
    test->spectrum.cpu.pc = spectrum_pop(&test->spectrum);

    /* The time left chooses the spot. It also scores, which is then undone. */
    return playtest_reach(test, 0, AT_ANY_KEY, error) &&
           playtest_reach(test, KEYS_ANY, AT_ENTER, error) &&
           pretend_to_win(test, start->rescue - 1, start->spot, error) &&
           playtest_reach(test, 0, AT_ANY_KEY, error) &&
           set_variable(&test->spectrum, "se", 0, error);
}

static gboolean reach_medal(Playtest *test, GError **error)
{
    State state = playtest_state(test);
    state.objects[OBJECT_FRIEND].state = FRIEND_RESCUED;
    state.variables.ticks_left = 1;
    playtest_set_state(test, &state);
    return set_variable(&test->spectrum, "sg", RESCUE_MAX_COUNT - 1, error) &&
           playtest_reach(test, 0, AT_MEDAL, error);
}

const PlayEngine original_play_engine = {
    .parts = &original_engine_ops,
    .title = AT_TITLE,
    .any_key = AT_ANY_KEY,
    .enter = AT_ENTER,
    .tick = AT_TICK,
    .give_up = AT_GIVE_UP,
    .end = AT_END,
    .say = SAY,
    .draw = DRAW,
    .reach_story = reach_story,
    .reach_medal = reach_medal,
};
