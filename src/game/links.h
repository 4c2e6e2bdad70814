/* Which of a level's things a map joins with lines. Things go by their index in the level. */
#pragma once

#include "game/levels.h"

typedef struct {
    uint8_t from, to;
} Link;

typedef struct {
    /* Doors or flips that have one number and touch are a group, which goes by its highest. Any
     * other thing is a group of its own. */
    uint8_t groups[THING_MAX_COUNT];
    /* To each group from the nearest thing that works it, and from each such thing to its nearest
     * group. So all that work together are joined to something, with few lines. */
    Link links[THING_MAX_COUNT];
    int link_count;
} Links;

void links_find(Links *links, const Rescue *level);
