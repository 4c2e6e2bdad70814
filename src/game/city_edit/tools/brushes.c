/* The tools that follow the pointer, which differ only in their effects. */
#include "game/city_edit/tools/tools.h"

const Tool tool_pencil = {
    .name = "pencil",
    .label = N_("Pencil"),
    .hint = N_("Click or drag to build; the right button erases"),
    .uses = USES_LAYER | USES_SIZE | USES_HEIGHT,
    .makes_walls = true,
    .defaults = {1, 1},
    .effects = {EFFECT_BUILD, EFFECT_ERASE},
    .shape = shape_trail,
};

const Tool tool_eraser = {
    .name = "eraser",
    .label = N_("Eraser"),
    .hint = N_("Click or drag to erase; the right button clears whole columns"),
    .uses = USES_LAYER | USES_SIZE | USES_HEIGHT,
    .defaults = {1, 1},
    .effects = {EFFECT_ERASE, EFFECT_CLEAR},
    .shape = shape_trail,
};

const Tool tool_raise = {
    .name = "raise",
    .label = N_("Raise"),
    .hint = N_("Drag to put a block on each column; the right button lowers"),
    .uses = USES_SIZE,
    .defaults = {3, 1},
    .effects = {EFFECT_RAISE, EFFECT_LOWER},
    .shape = shape_trail,
};

const Tool tool_lower = {
    .name = "lower",
    .label = N_("Lower"),
    .hint = N_("Drag to take the top block off each column; the right button raises"),
    .uses = USES_SIZE,
    .defaults = {3, 1},
    .effects = {EFFECT_LOWER, EFFECT_RAISE},
    .shape = shape_trail,
};

const Tool tool_column = {
    .name = "column",
    .label = N_("Column Brush"),
    .hint = N_("Drag to set whole columns; Alt+click picks a pattern"),
    .uses = USES_SIZE | USES_PATTERN,
    .defaults = {1, 1},
    .effects = {EFFECT_PATTERN, EFFECT_CLEAR},
    .shape = shape_trail,
};
