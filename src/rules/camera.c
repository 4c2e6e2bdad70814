/* SPDX-License-Identifier: 0BSD
 * How the origin moves: with the view keys and the scroll of the original, or following the player.
 */
#include "rules/internal.h"

enum {
    SCROLL_MARGIN = 8,           /* places */
    LEAD = 2,                    /* how far ahead of the player a following camera looks */
    LONGEST_GLIDE = 2 * LEAD + 2 /* a turn about, in a jump. From farther it goes at once */
};

#define CENTRED_DX(view) (uint8_t) VIEW_DX(view, CENTRED_U, CENTRED_V)
#define CENTRED_DY(view) (uint8_t) VIEW_DY(view, CENTRED_U, CENTRED_V)
#define IS_IN_THE_AIR (PLAYER.flags & FLAG_JUMPING || PLAYER.fall)

static const uint8_t centred_dx[] = {CENTRED_DX(0), CENTRED_DX(1), CENTRED_DX(2), CENTRED_DX(3)};
static const uint8_t centred_dy[] = {CENTRED_DY(0), CENTRED_DY(1), CENTRED_DY(2), CENTRED_DY(3)};

/* From the origin to the middle of the view, at the player's height, as seen in `view`. Its x is
 * the next view's y. */
static uint8_t middle_dy(uint8_t view)
{
    uint8_t dy = view & 1 ? -PLAYER.z : MIDDLE_V + PLAYER.z;
    return view & 2 ? -dy : dy;
}

/* How far to move along one axis. `gap` would put the player in the middle, and `ahead` is the step
 * that he faces. Across his way he may be as far off the middle as the lead puts him, so that a
 * turn moves the view one way only. A jump is one height, and so gets one cell more. */
static uint8_t glide(uint8_t gap, uint8_t ahead)
{
    gap += LEAD * ahead;
    if ((uint8_t)(gap + LONGEST_GLIDE) > 2 * LONGEST_GLIDE)
        return gap;
    uint8_t slack = 0;
    if (!ahead)
        slack = LEAD;
    if (IS_IN_THE_AIR)
        slack++;
    if (gap & 0x80)
        return (uint8_t)-gap > slack ? -1 : 0;
    return gap > slack;
}

static void follow(void)
{
    static PER_THREAD uint8_t gap;
    gap = -middle_dy(VARIABLES.view + 1);
    gap += PLAYER.x - VARIABLES.origin_x;
    gap = glide(gap, rules_step_x[PLAYER.facing & 3]);
    VARIABLES.origin_x += gap;
    gap = -middle_dy(VARIABLES.view);
    gap += PLAYER.y - VARIABLES.origin_y;
    gap = glide(gap, rules_step_y[PLAYER.facing & 3]);
    VARIABLES.origin_y += gap;
}

static void centre_view(void)
{
    if (FOLLOWS) {
        /* Too far to glide. */
        VARIABLES.origin_x += CITY_SIDE;
        VARIABLES.origin_y += CITY_SIDE;
    } else {
        VARIABLES.origin_x = PLAYER.x - centred_dx[VARIABLES.view];
        VARIABLES.origin_y = PLAYER.y - centred_dy[VARIABLES.view];
    }
}

void rules_aim_view(HeldKeys keys)
{
    uint8_t view_keys = (uint8_t)(keys >> 8) & (HELD_SPACE | HELD_ENTER | HELD_P | HELD_0) >> 8;
    bool is_centred = false;
    if (view_keys) {
        uint8_t view = 0;
        for (; !(view_keys & HELD_SPACE >> 8); view_keys >>= 1)
            view++;
        if (!FOLLOWS || view != VARIABLES.view)
            is_centred = true;
        VARIABLES.view = view;
    }
#if WITH_THINGS
    if (rules_has_teleported)
        is_centred = true;
    rules_has_teleported = false;
#endif
    if (is_centred)
        centre_view();
    if (FOLLOWS)
        follow();
}

#define IS_NEAR_EDGE(place) ((uint8_t)((place)-SCROLL_MARGIN) >= PLACE_COUNT - 2 * SCROLL_MARGIN)

void rules_scroll_view(void)
{
    if (FOLLOWS || IS_IN_THE_AIR)
        return;
    uint8_t u = PLAYER.x - VARIABLES.origin_x, v = PLAYER.y - VARIABLES.origin_y;
    for (uint8_t turns = VARIABLES.view; turns; turns--) {
        uint8_t turned_u = VIEW_U(1, u, v);
        v = VIEW_V(1, u, v);
        u = turned_u;
    }
    if (v & 0x80)
        return; /* as bytes, the far side of the world has the same places */
    uint8_t row = PLACE_ROW(u, v, PLAYER.z), column = PLACE_COLUMN(u, v);
    if (row < PLACE_COUNT && column < PLACE_COUNT && (IS_NEAR_EDGE(row) || IS_NEAR_EDGE(column))) {
        VARIABLES.origin_x += rules_step_x[PLAYER.facing & 3];
        VARIABLES.origin_y += rules_step_y[PLAYER.facing & 3];
    }
}
