#include "check/rooms.h"
#include "check/fixture.h"

enum {
    MOST_ROOMS = 64,
    TREASURE_COUNT = 20,
    ANTS = 1 << CHASER_ANT,
    EVERY_KIND = (1 << CHASER_KIND_COUNT) - 1
};

const RoomsKind rooms_kinds[ROOMS_KIND_COUNT] = {
    {"treasure", 6, 21, GOAL_COLLECT, 5, ANTS, 12},
    {"treasure and escape", 8, 15, GOAL_COLLECT | GOAL_ESCAPE, 21, EVERY_KIND, 6},
    {"halls with loops", 4, 31, GOAL_COLLECT | GOAL_ESCAPE, 10, EVERY_KIND, 40, 10},
    {"cells", 7, 7, GOAL_COLLECT | GOAL_ESCAPE, 8, EVERY_KIND},
    {"rescue", 5, 13, GOAL_RESCUE, 5, EVERY_KIND, 4},
    {"treasure and rescue", 6, 17, GOAL_COLLECT | GOAL_RESCUE, 8, EVERY_KIND, 8, 3},
    {"clear", 5, 13, GOAL_CLEAR, 12, EVERY_KIND, 4},
    {"every goal", 5, 19, GOAL_ALL, 10, EVERY_KIND, 8},
};

typedef struct {
    const RoomsKind *kind;
    GRand *random;
    Game *game;
    Rescue *rescue;
    int count;
    int order[MOST_ROOMS]; /* each room is entered from one before it */
    Cell doorways[MOST_ROOMS];
    bool leads_on[MOST_ROOMS], shut[MOST_ROOMS];
    City used;
} House;

static int pick(const House *house, int count)
{
    return g_rand_int_range(house->random, 0, count);
}

/* In one of a run of rooms, with a free cell all round, so that nothing can block a way. */
static Cell take_place(House *house, int first, int last)
{
    const int side = house->kind->side, rooms = house->kind->rooms;
    for (;;) {
        const int room = house->order[first + pick(house, last - first + 1)];
        const int x = room % rooms * side + 2 + pick(house, side - 3);
        const int y = room / rooms * side + 2 + pick(house, side - 3);
        if (house->used.columns[y][x])
            continue;
        for (int i = 0; i < 9; i++)
            house->used.columns[y + i / 3 - 1][x + i % 3 - 1] = true;
        return (Cell){x, y, g_bit_nth_msf(house->game->cities[0].columns[y][x], -1) + 1};
    }
}

static Cell take_any_place(House *house)
{
    return take_place(house, 1, house->count - 1);
}

static void add_thing(House *house, ThingKind kind, int number, Cell cell)
{
    house->rescue->things[house->rescue->thing_count++] = (Thing){kind, number, cell};
}

/* False where the wall is the house's own. */
static bool find_doorway(const House *house, int room, int facing, int *beyond, Cell *cell)
{
    const int side = house->kind->side, rooms = house->kind->rooms;
    const int x = room % rooms, y = room / rooms, along = 1 + pick(house, side - 1);
    const int next_x = x + FACING_DX(facing), next_y = y + FACING_DY(facing);
    *beyond = next_y * rooms + next_x;
    *cell = (Cell){MAX(x, next_x) * side + (x == next_x ? along : 0),
                   MAX(y, next_y) * side + (y == next_y ? along : 0)};
    return MIN(next_x, next_y) >= 0 && MAX(next_x, next_y) < rooms;
}

static void open_doorway(House *house, Cell cell)
{
    build(house->game, cell.x, cell.y, cell.x, cell.y, COLUMN_FULL - 1);
}

static void build_rooms(House *house)
{
    const int side = house->kind->side, rooms = house->kind->rooms;
    for (int i = 0; i <= rooms; i++) {
        build(house->game, i * side, 0, i * side, rooms * side, COLUMN_FULL);
        build(house->game, 0, i * side, rooms * side, i * side, COLUMN_FULL);
    }
    bool joined[MOST_ROOMS] = {0};
    joined[house->order[house->count++] = pick(house, rooms * rooms)] = true;
    for (int loops = house->kind->loops; house->count < rooms * rooms || loops;) {
        const int from = pick(house, house->count);
        int room;
        Cell cell;
        if (!find_doorway(house, house->order[from], pick(house, FACING_COUNT), &room, &cell))
            continue;
        if (!joined[room]) {
            joined[room] = house->leads_on[from] = true;
            house->doorways[house->count] = cell;
            house->order[house->count++] = room;
            open_doorway(house, cell);
        } else if (house->count == rooms * rooms) {
            open_doorway(house, cell);
            loops--;
        }
    }
}

/* The switch also shuts a dead end that lies before its gate, if there is one. */
static void add_gate(House *house, int position, int number)
{
    const Cell cell = house->doorways[position];
    city_set_block(&house->game->cities[0], cell.x, cell.y, 0, true);
    add_thing(house, THING_FLIP, number, cell);
    const int room = pick(house, position);
    add_thing(house, THING_SWITCH, number, take_place(house, room, room));
    for (int end = position - 1; end > room; end--)
        if (!house->leads_on[end] && !house->shut[end]) {
            house->shut[end] = true;
            add_thing(house, THING_FLIP, number, house->doorways[end]);
            return;
        }
}

static void add_locks(House *house)
{
    enum { LOCK_COUNT = 2 * LINK_COUNT };
    for (int lock = 0; lock < LOCK_COUNT; lock++) {
        const int position = 2 + lock * (house->count - 2) / LOCK_COUNT, number = lock / 2 + 1;
        house->shut[position] = true;
        if (lock % 2) {
            add_gate(house, position, number);
        } else {
            add_thing(house, THING_DOOR, number, house->doorways[position]);
            add_thing(house, THING_KEY, number, take_place(house, 0, position - 1));
        }
    }
}

/* Half of them are on a block. */
static void add_treasures(House *house)
{
    for (int i = 0; i < TREASURE_COUNT; i++) {
        Cell cell = take_any_place(house);
        if (i % 2)
            city_set_block(&house->game->cities[0], cell.x, cell.y, cell.z++, true);
        add_thing(house, THING_TREASURE, 0, cell);
    }
}

static void add_chasers(House *house)
{
    house->rescue->own = OWN_CHASERS;
    while (house->rescue->chaser_count < house->kind->chasers) {
        const ChaserKind kind = pick(house, CHASER_KIND_COUNT);
        if (!(house->kind->chaser_kinds >> kind & 1))
            continue;
        Chaser chaser = chaser_new(kind, take_any_place(house));
        chaser.facing = pick(house, FACING_COUNT);
        house->rescue->chasers[house->rescue->chaser_count++] = chaser;
    }
}

Game *rooms_game(const RoomsKind *kind, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Game *game = bare_game((Cell){0});
    g_autofree House *house =
        g_memdup2(&(House){kind, random, game, game->levels.rescues}, sizeof(House));
    game->levels.time = 2000;
    house->rescue->goals = kind->goals == GOAL_RESCUE ? 0 : kind->goals;
    build_rooms(house);
    game->levels.start = take_place(house, 0, 0);
    add_locks(house);
    add_treasures(house);
    if (kind->goals & GOAL_RESCUE)
        house->rescue->spots[0] = take_any_place(house);
    if (kind->goals & (GOAL_RESCUE | GOAL_ESCAPE))
        add_thing(house, THING_EXIT, 0, take_place(house, house->count - 3, house->count - 1));
    for (int i = 0; i < 2; i++)
        add_thing(house, THING_PORTAL, 1, take_any_place(house));
    for (int i = 0; i < 6; i++)
        add_thing(house, i < 3 ? THING_SPIKES : THING_AMMO + i - 3, 0, take_any_place(house));
    add_chasers(house);
    for (int i = 0; i < kind->clutter * house->count; i++) {
        const Cell cell = take_any_place(house);
        build(game, cell.x, cell.y, cell.x, cell.y, i % 3 ? 1 : 15);
    }
    return game;
}
