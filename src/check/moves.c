#include "check/moves.h"
#include "game/attempt.h"
#include <glib.h>

static const Cell test_cell = {10, 10, 0};

/* One figure, alone in a city of two columns: its own, and the one that it faces. */
typedef struct {
    City city;
    World world;
    State state;
    ObjectIndex index;
} Trial;

static Object try_move(Trial *trial, int slot, uint8_t flags)
{
    State state = trial->state;
    Object *object = &state.objects[trial->index];
    object_move_to(object, (Cell){test_cell.x, test_cell.y, slot_height(slot)});
    object->facing = FACING_Y_UP;
    object->boom = 0;
    object->stun = 0;
    object->fall = slot >= SLOT_ON_AIR;
    object->flags |= flags;
    do
        simulation_advance(&state, &trial->world, trial->index);
    while (object->fall >= LANDING_FALL && !object->stun);
    return *object;
}

static void record_move(SlotMoves *column, int slot, const Object *after, bool needs_wall)
{
    SlotMoves *from = &column[slot];
    int to = after->z + (after->fall == 1 ? SLOT_ON_AIR : 0);
    if (object_cell(after).y != test_cell.y) {
        from->ahead = to;
        return;
    }
    if (to == slot) {
        from->at_rest = true;
        return;
    }
    if (column[to].sources >> slot & 1)
        return;
    g_assert(from->count < G_N_ELEMENTS(from->moves));
    int drop = slot_height(slot) - after->z;
    int ticks = drop > 0 ? drop + 1 + after->stun : 1;
    from->moves[from->count++] =
        (Move){to, MIN(ticks, G_MAXUINT8), needs_wall, after->event == EVENT_BAD_FALL};
    column[to].sources |= 1 << slot;
    *(needs_wall ? &from->wall_targets : &from->free_targets) |= 1 << to;
}

static void fill_column(Trial *trial, SlotMoves *column, uint8_t choices)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        column[slot].ahead = NO_SLOT;
    for (int wall = 0; wall < 2; wall++) {
        trial->city.columns[test_cell.y + 1][test_cell.x] = wall ? COLUMN_FULL : 0;
        for (int slot = 0; slot < SLOT_COUNT; slot++)
            for (int flags = 0; flags <= choices; flags++) {
                if (flags & ~choices)
                    continue;
                Object after = try_move(trial, slot, flags);
                record_move(column, slot, &after, wall);
            }
    }
}

static void fill_table(MoveTable *table, Mover mover, uint8_t tweaks)
{
    static const struct {
        ObjectIndex index;
        uint8_t choices; /* the flags that may or may not be set */
        uint8_t flags;
    } movers[MOVER_COUNT] = {
        [MOVER_PLAYER] = {OBJECT_PLAYER, FLAG_MOVING | FLAG_JUMPING},
        [MOVER_FRIEND] = {OBJECT_FRIEND, FLAG_MOVING},
        [MOVER_ANT] = {OBJECT_FIRST_ANT, 0},
        [MOVER_CLIMBER] = {OBJECT_FIRST_ANT, 0, FLAG_STEPS_UP},
    };
    g_autofree Trial *trial = g_new0(Trial, 1);
    trial->world = (World){.columns = trial->city.columns, .tweaks = tweaks};
    trial->index = movers[mover].index;
    simulation_set_up(&trial->state, &trial->world, &(Attempt){0});
    trial->state.objects[trial->index].flags |= movers[mover].flags;
    for (int blocks = 0; blocks <= COLUMN_FULL; blocks++) {
        trial->city.columns[test_cell.y][test_cell.x] = blocks;
        fill_column(trial, table->slots[blocks], movers[mover].choices);
    }
}

const MoveTable *move_table(Mover mover, uint8_t tweaks)
{
    static MoveTable tables[MOVER_COUNT][2];
    static gsize filled[MOVER_COUNT][2];
    tweaks &= TWEAK_ROOF_JUMP; /* the only one that changes motion */
    int variant = tweaks != 0;
    if (g_once_init_enter(&filled[mover][variant])) {
        fill_table(&tables[mover][variant], mover, tweaks);
        g_once_init_leave(&filled[mover][variant], 1);
    }
    return &tables[mover][variant];
}

static uint8_t try_pull(const World *world, int dx, int dy)
{
    uint8_t facings = 0;
    for (int facing = 0; facing < FACING_COUNT; facing++) {
        State state = {0};
        Object *player = &state.objects[OBJECT_PLAYER], *friend = &state.objects[OBJECT_FRIEND];
        simulation_set_up(&state, world, &(Attempt){.spot = position_from_cell(test_cell)});
        object_move_to(player, (Cell){test_cell.x + dx, test_cell.y + dy, 0});
        player->facing = friend->facing = facing;
        player->boom = friend->stun = 0;
        friend->state = FRIEND_FOUND;
        simulation_tick(&state, world, 0);
        if (friend->flags & FLAG_MOVING)
            facings |= 1 << friend->facing % FACING_COUNT;
    }
    return facings;
}

const PullTable *pull_table(void)
{
    static PullTable table;
    static gsize filled;
    if (g_once_init_enter(&filled)) {
        g_autofree City *city = g_new0(City, 1);
        const World world = {.columns = city->columns};
        for (int distance = 0; distance < FOLLOWING_DISTANCE; distance++)
            for (int dy = -distance; dy <= distance; dy++)
                for (int dx = -distance; dx <= distance; dx++)
                    if (ABS(dx) + ABS(dy) == distance)
                        table.at[table.count++] = (Pull){dx, dy, try_pull(&world, dx, dy)};
        g_once_init_leave(&filled, 1);
    }
    return &table;
}
