/* The screens between rescues, as far as they must follow the levels. */
#include "formats/basic/numbers.h"
#include "formats/original/original.h"

enum { LINE_MEDAL = 3620, LINE_TOTAL_BOX = 930 };

/* The score card's rows, and where they go to make room for a long story. Each is in its line's
 * AT of that index, but for the box round the total. */
static const struct {
    int line, index, usual, raised;
} rows[] = {
    {910, 2, 6, 5}, {910, 3, 9, 7}, {920, 0, 13, 10}, {LINE_TOTAL_BOX, 0, 12, 9}, {950, 0, 16, 13},
};

static bool find_row(const GByteArray *program, int line, int index, BasicSpan *row)
{
    BasicSpan rest, statement, item;
    if (!basic_find_line(program, line, &rest))
        return false;
    if (line == LINE_TOTAL_BOX)
        return basic_split(program, &rest, ':', row) && basic_take(program, row, BASIC_LET "x=");
    while (basic_split(program, &rest, ':', &statement))
        if (basic_take(program, &statement, BASIC_PRINT))
            while (basic_split(program, &statement, ';', &item))
                if (basic_take(program, &item, BASIC_AT) && index-- == 0)
                    return basic_split(program, &item, ',', row);
    return false;
}

/* -1 unless it is one of the two that it should be. */
static int read_row(const GByteArray *program, size_t i, BasicSpan *span)
{
    int row;
    return find_row(program, rows[i].line, rows[i].index, span) &&
                   basic_read_number(program, *span, &row) &&
                   (row == rows[i].usual || row == rows[i].raised)
               ? row
               : -1;
}

size_t original_later_story_limit(const GByteArray *program)
{
    BasicSpan span;
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        if (read_row(program, i, &span) < 0)
            return ORIGINAL_SHORT_STORY_LENGTH;
    return STORY_MAX_LENGTH;
}

void original_arrange_score_card(GByteArray *program, const Levels *levels)
{
    if (original_later_story_limit(program) < STORY_MAX_LENGTH)
        return;
    bool has_long_story = false;
    for (int rescue = 1; rescue < CLASSIC_RESCUE_COUNT; rescue++)
        has_long_story |= strlen(levels->rescues[rescue].story) > ORIGINAL_SHORT_STORY_LENGTH;
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        BasicSpan span;
        int row = read_row(program, i, &span),
            wanted = has_long_story ? rows[i].raised : rows[i].usual;
        if (row >= 0 && row != wanted)
            basic_write_number(program, span, wanted);
    }
}

/* Swaps the string that is printed `index` items into the medal's line, if it is as expected. */
static void reword_medal(GByteArray *program, int index, const char *old, const char *new)
{
    BasicSpan rest, item;
    if (!basic_find_line(program, LINE_MEDAL, &rest))
        return;
    for (int i = 0; basic_split(program, &rest, ';', &item); i++)
        if (i == index && basic_is(program, item, old)) {
            basic_replace_text(program, item, new);
            return;
        }
}

void original_write_medal(GByteArray *program, int old_count, int count)
{
    /* In the game's own English. Five letters would spoil the rim. */
    static const char *const words[CLASSIC_RESCUE_COUNT] = {
        "\"ONE\"", "\"TWO\"", "\" 3\"", "\"FOUR\"", "\"FIVE\"",
        "\"SIX\"", "\" 7\"",  "\" 8\"", "\"NINE\"", "\"TEN\""};
    static const char *const nouns[] = {"\"LIFE\"", "\"LIVES\""};
    reword_medal(program, 1, words[old_count - 1], words[count - 1]);
    reword_medal(program, 3, nouns[old_count > 1], nouns[count > 1]);
}
