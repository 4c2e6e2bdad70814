#include "check/puzzle.h"
#include "check/fixture.h"

/* The room's north wall is the city's first row. */
enum { WEST = 60, NORTH = 1, MOST_SIDE = 6 };

typedef struct {
    GRand *random;
    Game *game;
    Rescue *rescue;
    int width, depth;
    bool used[MOST_SIDE][MOST_SIDE];
    int free_columns;
} Room;

static int roll(const Room *room, int lowest, int highest)
{
    return g_rand_int_range(room->random, lowest, highest + 1);
}

static bool one_in(const Room *room, int odds)
{
    return roll(room, 1, odds) == 1;
}

/* On top of a column that holds nothing else. */
static Cell take_place(Room *room)
{
    int x, y;
    do {
        x = roll(room, 0, room->width - 1);
        y = roll(room, 0, room->depth - 1);
    } while (room->used[y][x]);
    room->used[y][x] = true;
    room->free_columns--;
    const uint8_t column = city_column(&room->game->cities[0], WEST + x, NORTH + y);
    return (Cell){WEST + x, NORTH + y, g_bit_nth_msf(column, -1) + 1};
}

static void add_thing(Room *room, ThingKind kind, int number, Cell cell)
{
    room->rescue->things[room->rescue->thing_count++] = (Thing){kind, number, cell};
}

static void scatter(Room *room, ThingKind kind, int number, int count)
{
    for (; count > 0 && room->free_columns; count--)
        add_thing(room, kind, number, take_place(room));
}

static void lay_floor(Room *room)
{
    build(room->game, WEST - 1, NORTH - 1, WEST + room->width, NORTH + room->depth, COLUMN_FULL);
    const int level = roll(room, 0, 1), roughness = roll(room, 2, 8);
    for (int y = NORTH; y < NORTH + room->depth; y++)
        for (int x = WEST; x < WEST + room->width; x++) {
            const int height = one_in(room, roughness) ? roll(room, 0, 3) : level;
            build(room->game, x, y, x, y, (1 << height) - 1);
        }
}

/* A wall across the room, with one gap for a door or a flip. */
static void divide(Room *room, int x, int number)
{
    const int gap = roll(room, 0, room->depth - 1), floor = roll(room, 0, 1);
    build(room->game, WEST + x, NORTH, WEST + x, NORTH + room->depth - 1, COLUMN_FULL);
    for (int y = 0; y < room->depth; y++)
        room->used[y][x] = true;
    room->free_columns -= room->depth;
    const Cell cell = {WEST + x, NORTH + gap, floor};
    const bool door = one_in(room, 2);
    city_set_block(&room->game->cities[0], cell.x, cell.y, cell.z, one_in(room, door ? 2 : 1));
    add_thing(room, door ? THING_DOOR : THING_FLIP, number, cell);
}

static void add_openers(Room *room)
{
    for (int i = room->rescue->thing_count; i-- > 0;) {
        const Thing shut = room->rescue->things[i];
        scatter(room, shut.kind == THING_DOOR ? THING_KEY : THING_SWITCH, shut.number, 1);
    }
}

/* A stair that comes or a floor that goes. */
static void add_loose_flip(Room *room, int number)
{
    Cell cell = take_place(room);
    cell.z -= cell.z && one_in(room, 2);
    add_thing(room, THING_FLIP, number, cell);
}

static void add_chasers(Room *room, int count)
{
    for (; count > 0 && room->free_columns; count--) {
        /* The other two take random turns, which leaves too many states in all but a few ticks. */
        const ChaserKind kind = one_in(room, 4) ? roll(room, CHASER_ANT, CHASER_CLIMBER)
                                                : roll(room, CHASER_GUARD, CHASER_ZOMBIE);
        Chaser chaser = chaser_new(kind, take_place(room));
        chaser.period = roll(room, 2, 3);
        chaser.facing = roll(room, 0, FACING_COUNT - 1);
        room->rescue->chasers[room->rescue->chaser_count++] = chaser;
        if (kind <= CHASER_CLIMBER)
            room->game->levels.time = roll(room, 2, 4);
    }
}

static void add_way_out(Room *room)
{
    if (one_in(room, 5)) {
        const int x = WEST + roll(room, 0, room->width - 1);
        build(room->game, x, NORTH - 1, x, NORTH - 1, 0);
        room->game->levels.time = MIN(room->game->levels.time, 6);
    } else {
        scatter(room, THING_EXIT, 0, 1);
    }
}

Game *puzzle_game(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Game *game = bare_game((Cell){0});
    Levels *levels = &game->levels;
    Room room = {random, game, &levels->rescues[0]};
    room.width = roll(&room, 5, MOST_SIDE);
    room.depth = roll(&room, 3, 4);
    room.free_columns = room.width * room.depth;
    lay_floor(&room);
    for (int wall = roll(&room, 0, 2); wall > 0; wall--)
        divide(&room, 2 * wall - 1, roll(&room, 1, LINK_COUNT));
    if (one_in(&room, 3))
        add_loose_flip(&room, roll(&room, 1, LINK_COUNT));
    levels->start = take_place(&room);
    levels->time = one_in(&room, 3) ? roll(&room, 3, 8) : 100;
    levels->energy = roll(&room, 1, 2);
    levels->tweaks = roll(&room, 0, TWEAK_TURN_KEYS | TWEAK_ROOF_JUMP | TWEAK_PARALYSE);
    levels->pace = one_in(&room, 4) ? PACE_TURNS : 0;

    const uint8_t goals = one_in(&room, 2) ? 1 << roll(&room, 0, 3) : roll(&room, 1, GOAL_ALL);
    room.rescue->goals = goals == GOAL_RESCUE ? 0 : goals;
    room.rescue->own = OWN_CHASERS;
    levels->ammo = goals & GOAL_CLEAR && one_in(&room, 3);
    if (goals & GOAL_RESCUE)
        room.rescue->spots[0] = take_place(&room);
    add_openers(&room);
    if (goals & (GOAL_RESCUE | GOAL_ESCAPE))
        add_way_out(&room);
    if (goals & GOAL_COLLECT)
        scatter(&room, THING_TREASURE, 0, roll(&room, 1, 3));
    add_chasers(&room, goals & GOAL_CLEAR ? roll(&room, 1, 2) : one_in(&room, 3));
    scatter(&room, THING_PORTAL, roll(&room, 1, LINK_COUNT), 2 * one_in(&room, 3));
    scatter(&room, THING_SPIKES, 0, one_in(&room, 3) * roll(&room, 1, 3));
    scatter(&room, roll(&room, THING_AMMO, THING_TIME), 0, one_in(&room, 3));
    scatter(&room, THING_SIGN, SAY_FOUND, one_in(&room, 8));
    return game;
}
