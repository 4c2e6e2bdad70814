/* The original, whose BASIC program keeps the count of rescues. A later rescue is reached by
 * setting that count and pretending to win, so that BASIC itself sets up everything else. */
#include "playtest/engines.h"

#include "formats/original/original.h"
#include "formats/shared_parts.h"
#include "rules/memory_map.h"
#include "zx/system_variables.h"
#include <glib/gi18n.h>

enum {
    AT_GIVE_UP = 0x8013,
    AT_MEDAL = 0x8EF2,
    DRAW = 0x84A0,
    SAY = 0x8E02,
    LINE_NEW_GAME = 10,
    LINE_RESCUED = 90,
    TITLE_ROUNDS = 5,
    NUMBER_SIZE = 5
};

/* The top three bits of a variable's first byte say what follows. */
static int variable_size(const Spectrum *spectrum, int at)
{
    enum { KIND_NUMBER = 3, KIND_LONG_NAME = 5, KIND_LOOP = 7, LOOP_SIZE = 19 };
    int name_size = 2;
    switch (spectrum->memory[at] >> 5) {
    case KIND_NUMBER: return 1 + NUMBER_SIZE;
    case KIND_LOOP: return LOOP_SIZE;
    case KIND_LONG_NAME:
        while (at + name_size < MEMORY_SIZE && spectrum->memory[at + name_size - 1] < 0x80)
            name_size++;
        return name_size + NUMBER_SIZE;
    default: return 3 + spectrum_peek_word(spectrum, at + 1);
    }
}

/* Sets a numeric variable, given its name as BASIC stores it. */
static gboolean set_variable(Spectrum *spectrum, const char *name, uint8_t value)
{
    const int length = strlen(name);
    const int end = spectrum_peek_word(spectrum, SYSTEM_E_LINE) - length - NUMBER_SIZE;
    for (int at = MAX(spectrum_peek_word(spectrum, SYSTEM_VARS), RAM_START); at < end;
         at += variable_size(spectrum, at)) {
        if (memcmp(spectrum->memory + at, name, length) == 0) {
            memcpy(spectrum->memory + at + length, (uint8_t[NUMBER_SIZE]){0, 0, value},
                   NUMBER_SIZE);
            return TRUE;
        }
    }
    return FALSE;
}

#define VARIABLE_RESCUES "\xB3\xE7" /* sg */
#define VARIABLE_SCORE "\xB3\xE5"   /* se */
#define VARIABLE_TITLE_ROUND "\xEA" /* FOR j */

/* The title draws its logo in every colour five times over, which is most of the way to play. */
static bool reach_title(Playtest *test, const Peripherals *plugged, uint64_t budget)
{
    Spectrum *spectrum = &test->spectrum;
    const uint64_t end = spectrum_time(spectrum) + budget;
    while (spectrum_time(spectrum) < end) {
        if (spectrum_run_to(spectrum, plugged, ORIGINAL_READS_KEY, 10 * FRAME_TSTATES))
            return true;
        set_variable(spectrum, VARIABLE_TITLE_ROUND, TITLE_ROUNDS);
    }
    return false;
}

static gboolean fail_changed_program(GError **error)
{
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                        _("this copy’s BASIC program has been changed, so it can start only at "
                          "the first rescue"));
    return FALSE;
}

/* Has the title's subroutine return to the line that follows a rescue. The GO SUB stack lies just
 * above the error address, with a line and a statement to each entry. */
static gboolean return_as_from_a_rescue(Spectrum *spectrum)
{
    const uint16_t entry = spectrum_peek_word(spectrum, SYSTEM_ERR_SP) + 2;
    if (spectrum_peek_word(spectrum, entry) != LINE_NEW_GAME)
        return FALSE;
    spectrum_poke_word(spectrum, entry, LINE_RESCUED);
    spectrum_poke_word(spectrum, entry + 1, 1 << 8);
    return TRUE;
}

static gboolean reach_story(Playtest *test, const Start *start, GError **error)
{
    Spectrum *spectrum = &test->spectrum;
    if (start->rescue > 0) {
        /* The time left chooses the spot. It also scores, which is undone below. */
        State state = playtest_state(test);
        state.objects[OBJECT_FRIEND].state = FRIEND_RESCUED;
        state.variables.time = (Counter){0, start->spot};
        playtest_set_state(test, &state);
        if (!set_variable(spectrum, VARIABLE_RESCUES, start->rescue - 1) ||
            !return_as_from_a_rescue(spectrum))
            return fail_changed_program(error);
    }
    if (!playtest_choose_person(test, start, error))
        return FALSE;
    set_variable(spectrum, VARIABLE_SCORE, 0);
    return TRUE;
}

static gboolean reach_medal(Playtest *test, GError **error)
{
    State state = playtest_state(test);
    state.objects[OBJECT_FRIEND].state = FRIEND_RESCUED;
    state.variables.ticks_left = 1;
    playtest_set_state(test, &state);
    if (!set_variable(&test->spectrum, VARIABLE_RESCUES, CLASSIC_RESCUE_COUNT - 1))
        return fail_changed_program(error);
    return playtest_reach(test, 0, AT_MEDAL, error);
}

static gboolean recognise(const Memory *memory)
{
    return original_engine_ops.recognise(memory);
}

static GBytes *messages(const Spectrum *spectrum)
{
    return g_bytes_new(spectrum->memory + ADDRESS_MESSAGES, MESSAGE_BANK_SIZE);
}

static gboolean edit(Playtest *test, const Game *game, GameParts parts, GError **error)
{
    return engine_write_game(&original_engine_ops, (Memory *)test->spectrum.memory, game, parts,
                             error);
}

const PlayEngine original_play_engine = {
    .recognise = recognise,
    .messages = messages,
    .live_parts = PARTS_LIVE,
    .edit = edit,
    .title = ORIGINAL_READS_KEY,
    .any_key = ORIGINAL_WAITS_FOR_KEY,
    .enter = ORIGINAL_CODE_START,
    .tick = ORIGINAL_TICK,
    .turn = ORIGINAL_TICK,
    .give_up = AT_GIVE_UP,
    .end = ORIGINAL_LEAVES_PLAY,
    .say = SAY,
    .draw = DRAW,
    .reach_title = reach_title,
    .reach_story = reach_story,
    .reach_medal = reach_medal,
};
