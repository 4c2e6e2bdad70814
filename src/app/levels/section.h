/* What the Levels page can show at its right, in the order of the list at its left. */
#pragma once

#include "game/levels.h"

typedef enum {
    SECTION_RULES,
    SECTION_WORDING,
    SECTION_SCREEN,
    SECTION_HOMES,
    SECTION_OVERVIEW,
    SECTION_FIRST_RESCUE,
    SECTION_COUNT = SECTION_FIRST_RESCUE + RESCUE_MAX_COUNT
} Section;

/* From 0; negative for a section that is no rescue. */
static inline int section_rescue(Section section)
{
    return (int)section - SECTION_FIRST_RESCUE;
}
