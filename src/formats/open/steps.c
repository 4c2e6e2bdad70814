#include "formats/open/steps.h"

void steps_add(Steps *steps, Step step, int first, int second)
{
    g_byte_array_append(steps, (const uint8_t[]){step, first, second}, 3);
}

void steps_at(Steps *steps, int row, int column)
{
    steps_add(steps, STEP_AT, column * CELL_PIXELS, row * CELL_PIXELS);
}

void steps_scale(Steps *steps, int wide, int tall)
{
    steps_set(steps, PEN_WIDE, wide);
    steps_set(steps, PEN_TALL, tall);
}

void steps_colour(Steps *steps, uint8_t ink, int rows, int columns)
{
    steps_set(steps, PEN_INK, ink);
    steps_add(steps, STEP_COLOUR, columns, rows);
}

void steps_letters(Steps *steps, const char *text)
{
    steps_add(steps, STEP_TEXT, 0, 0);
    g_byte_array_append(steps, (const uint8_t *)text, strlen(text) + 1);
}

void steps_text(Steps *steps, uint8_t ink, const char *text)
{
    steps_set(steps, PEN_INK, ink);
    steps_letters(steps, text);
}

void steps_picture(Steps *steps, const Sprite *picture)
{
    steps_add(steps, STEP_PICTURE, 0, 0);
    g_byte_array_append(steps, (const uint8_t *)picture, sizeof *picture);
}

/* Leaves the pen at the next row's left end. */
static void add_bar(Steps *steps, int width, int height, int next_inset)
{
    steps_set(steps, PEN_TALL, height);
    steps_add(steps, STEP_PIXELS, 0xFF, width / CELL_PIXELS);
    steps_add(steps, STEP_PIXELS, ~(0xFF >> width % CELL_PIXELS), 1);
    steps_add(steps, STEP_MOVE, next_inset - (width / CELL_PIXELS + 1) * CELL_PIXELS, height);
}

void steps_box(Steps *steps, int width, int height)
{
    steps_add(steps, STEP_MOVE, 2, 0);
    add_bar(steps, width - 4, 1, -1);
    add_bar(steps, width - 2, 1, -1);
    add_bar(steps, width, height - 4, 1);
    add_bar(steps, width - 2, 1, 1);
    add_bar(steps, width - 4, 1, -2);
    steps_add(steps, STEP_MOVE, 0, -height);
}

guint steps_if(Steps *steps, Step condition, int value)
{
    steps_add(steps, condition, value, 0);
    return steps->len;
}

void steps_end_if(Steps *steps, guint begun)
{
    g_assert(steps->len - begun <= UINT8_MAX);
    steps->data[begun - 1] = steps->len - begun;
}
