#include "formats/open/screen_parts.h"

#include "formats/open/features.h"

int length_of(Screen screen, WordingKey key)
{
    return strlen(screen.game->wording.text[key]);
}

void add_word(Screen screen, Ink ink, WordingKey key)
{
    steps_set(screen.steps, PEN_INK, ink);
    steps_add(screen.steps, STEP_WORD, key, 0);
}

void add_gap(Screen screen)
{
    steps_add(screen.steps, STEP_MOVE, CELL_PIXELS, 0);
}

/* The view starts half way down its first row of attributes. */
void compose_empty_view(Screen screen)
{
    steps_add(screen.steps, STEP_CLEAR, 0, 0);
    steps_at(screen.steps, 1, 1);
    steps_set(screen.steps, PEN_TALL, CELL_PIXELS / 2);
    steps_add(screen.steps, STEP_PIXELS, 0xFF, VIEW_COLUMNS);
    steps_at(screen.steps, 1, 1);
    steps_colour(screen.steps, BLACK_ON_WHITE, VIEW_ROWS, VIEW_COLUMNS);
}

RescueTest rescue_test_begin(Screen screen, Traits with, Traits without)
{
    const Levels *levels = &screen.game->levels;
    RescueTest test = {screen.steps, .is_open = any_rescue_is(levels, with, without)};
    for (size_t bit = 0; test.is_open && bit < G_N_ELEMENTS(test.tests); bit++) {
        const Traits trait = 1 << bit;
        if (with & trait && any_rescue_is(levels, 0, trait))
            test.tests[bit] = steps_if(screen.steps, STEP_IF_LEVEL, trait);
        else if (without & trait && any_rescue_is(levels, trait, 0))
            test.tests[bit] = steps_if(screen.steps, STEP_UNLESS_LEVEL, trait);
    }
    return test;
}

void rescue_test_end(RescueTest *test)
{
    for (size_t i = 0; i < G_N_ELEMENTS(test->tests); i++)
        if (test->tests[i])
            steps_end_if(test->steps, test->tests[i]);
    test->is_open = false;
}
