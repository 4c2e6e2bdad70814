#include "formats/basic/in_memory.h"
#include "formats/basic/numbers.h"
#include "formats/original/original.h"

enum {
    /* What the program and the story being shown may take together, as found by playing padded
     * programs on both ROMs. Past it the game stops with "Out of memory". VAL needs more stack and
     * workspace, and so do the screens that follow the first rescue. */
    BUDGET = 8705,
    BUDGET_WITH_VAL = 8570,
    LATER_SCREENS = 45,
    LINE_UNUSED = 2500
};

static bool uses_val(const GByteArray *program)
{
    for (BasicSpan line = {0}; basic_next_line(program, &line);)
        for (size_t i = line.start; i < line.end; i = basic_skip(program, i, line.end))
            if (program->data[i] == (uint8_t)BASIC_VAL[0])
                return true;
    return false;
}

/* A story is copied to a variable, and by way of the workspace if it has a quote in it. */
static int story_memory(const Levels *levels)
{
    size_t most = 0;
    for (int rescue = 0; rescue < CLASSIC_RESCUE_COUNT; rescue++) {
        const char *story = levels->rescues[rescue].story;
        size_t extra = rescue > 0 || levels->rescue_count == 1 ? LATER_SCREENS : 0;
        most = MAX(most, strlen(story) * (strchr(story, '"') ? 2 : 1) + extra);
    }
    return most;
}

static int size_limit(int budget, const Levels *levels, size_t capacity)
{
    return MIN(budget - story_memory(levels), (int)capacity);
}

/* Returns the bytes left under `limit`. */
static int shorten(GByteArray *program, int limit)
{
    BasicSpan line;
    if (basic_find_line(program, LINE_UNUSED, &line) &&
        !basic_mentions_number(program, LINE_UNUSED))
        basic_remove_line(program, line);
    for (line = (BasicSpan){0}; (int)program->len > limit && basic_next_line(program, &line);)
        basic_shorten_numbers(program, &line);
    return limit - (int)program->len;
}

int original_make_room(GByteArray *program, const Levels *levels, size_t capacity)
{
    int limit = size_limit(uses_val(program) ? BUDGET_WITH_VAL : BUDGET, levels, capacity);
    return (int)program->len <= limit
               ? limit - (int)program->len
               : shorten(program, size_limit(BUDGET_WITH_VAL, levels, capacity));
}

int original_levels_room(const Memory *memory, const Levels *levels)
{
    g_autoptr(GByteArray) program = basic_fetch(memory);
    original_write_levels(program, levels);
    return size_limit(BUDGET_WITH_VAL, levels, basic_capacity(memory)) + shorten(program, 0);
}
