/* SPDX-License-Identifier: 0BSD */
#include "engine/direct.h"

#ifdef __SDCC
#include "rules/internal.h"

/* Locals, and fields behind a pointer, take a Z80 several times the code. */
Direct engine_direct;
#define direct (&engine_direct)
#define LOCAL static
#define STEP_X(facing) rules_step_x[facing]
#define STEP_Y(facing) rules_step_y[facing]
#define COLUMN target_column

#if WITH_THINGS
#define IS_DOOR(at_x, at_y, at_z)                                                                  \
    (rules_ahead.x = (at_x), rules_ahead.y = (at_y), rules_ahead.z = (at_z), rules_find_door())
#endif
#else
#include "rules/memory_map.h"
#include "rules/place.h"

#define VARIABLES (*(const Variables *)(direct->memory + ADDRESS_VARIABLES))
#define PLAYER ((const Object *)(direct->memory + ADDRESS_OBJECTS))[OBJECT_PLAYER]
#define GRENADE ((const Object *)(direct->memory + ADDRESS_OBJECTS))[OBJECT_GRENADE]
#define TWEAKS direct->tweaks
#define LOCAL
#define STEP_X FACING_DX
#define STEP_Y FACING_DY
#define COLUMN(x, y) column_in(direct->memory, x, y)
#define IS_DOOR(x, y, z) is_door_in(direct->memory, x, y, z)

static bool is_door_in(const uint8_t *memory, uint8_t x, uint8_t y, uint8_t z)
{
    const LevelProgress *progress = (const LevelProgress *)(memory + ADDRESS_PROGRESS);
    const LevelThing *thing = (const LevelThing *)(memory + (memory[ADDRESS_THINGS_PAGE] << 8));
    for (int i = 0; i < progress->thing_count && i < THING_MAX_COUNT; i++, thing++)
        if (thing->x == x && thing->y == y && thing->z == z &&
            IS_LINKED(thing->code % CODE_TOGGLED, FRAME_DOOR))
            return true;
    return false;
}

static uint8_t column_in(const uint8_t *memory, uint8_t x, uint8_t y)
{
    if (x < CITY_SIDE || y < CITY_SIDE)
        return 0;
    return memory[ADDRESS_CITY + (y - CITY_SIDE) * CITY_SIDE + x - CITY_SIDE] &
           ((1 << CITY_HEIGHT) - 1);
}
#endif

enum { DIRECTIONS = 15, FUSE_PER_TICK = HELD_S, LONGEST_FUSE = HELD_G };

/* A Facing plus the view. The streets run diagonally on the screen. */
enum { DOWN_RIGHT, UP_RIGHT, UP_LEFT, DOWN_LEFT, NOWHERE };

/* Two directions name a diagonal, and one alone takes the next diagonal clockwise. */
static const uint8_t ways[DIRECTIONS + 1] = {
    NOWHERE,   DOWN_RIGHT, UP_LEFT,   NOWHERE,   /* neither up nor down */
    DOWN_LEFT, DOWN_RIGHT, DOWN_LEFT, DOWN_LEFT, /* down */
    UP_RIGHT,  UP_RIGHT,   UP_LEFT,   UP_RIGHT,  /* up */
    NOWHERE,   DOWN_RIGHT, UP_LEFT,   NOWHERE,   /* both */
};

/* The rules' two bytes of keys: those that turn and choose a view, and the rest. */
#define HIGH(keys) ((uint8_t)((keys) >> 8))

HeldKeys DIRECT_KEYS
{
    LOCAL uint8_t low, high, meant, directions, facing, x, y, ahead;
    low = high = 0;
    meant = held | pressed;

    if (pressed & (ACTION_BIT(VIEW_LEFT) | ACTION_BIT(VIEW_RIGHT))) {
        facing = VARIABLES.view + (pressed & ACTION_BIT(VIEW_RIGHT) ? 1 : -1);
        high = HIGH(HELD_SPACE) << (facing & 3);
    }

    /* Only a press starts a throw, so a key that is still down from READY or a pause does not. */
    if ((direct->fuse ? meant : pressed) & ACTION_BIT(THROW) && VARIABLES.ammo.low &&
        direct->fuse < LONGEST_FUSE)
        direct->fuse += FUSE_PER_TICK;
    if (!(held & ACTION_BIT(THROW))) {
        low = direct->fuse;
        direct->fuse = 0;
    }

    if (meant & ACTION_BIT(JUMP))
        low |= HELD_C;

    directions = meant & DIRECTIONS;
    if (!directions)
        directions = direct->unfinished;
    direct->unfinished = 0;
    facing = ways[directions];
    if (facing != NOWHERE && !PLAYER.stun) {
        facing = (facing - VARIABLES.view) & 3;
        const uint8_t turns = (facing - PLAYER.facing) & 3;
        if (turns == 3)
            high |= HELD_TURN_DOWN(TWEAKS) == HELD_M ? HIGH(HELD_M) : HIGH(HELD_SYM);
        else if (turns)
            high |= HELD_TURN_UP(TWEAKS) == HELD_M ? HIGH(HELD_M) : HIGH(HELD_N);
        x = PLAYER.x + STEP_X(facing);
        y = PLAYER.y + STEP_Y(facing);
        if (turns == 2) {
            direct->unfinished = directions;
        } else if (!VARIABLES.fuse || x != GRENADE.x || y != GRENADE.y) {
            /* Walking on after a throw would otherwise run into the grenade. */
            low |= HELD_V;
            ahead = COLUMN(x, y) >> PLAYER.z & 3;
#ifdef IS_DOOR
            /* A door is to be walked into, on top of a step too. */
            if (ahead == 3 && IS_DOOR(x, y, PLAYER.z + 1))
                ahead = 1;
            if (ahead == 1 && IS_DOOR(x, y, PLAYER.z))
                ahead = 0;
#endif
            /* A block ahead, with room above both it and the player. */
            if (ahead == 1 && !((uint8_t)(COLUMN(PLAYER.x, PLAYER.y) >> PLAYER.z) & 2)) {
                low |= HELD_C;
                direct->unfinished = directions;
            }
        }
    }
    return high << 8 | low;
}
