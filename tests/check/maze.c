#include "check/maze.h"
#include "check/fixture.h"

enum { UPPER_FLOOR = 3, STAIRCASES = 12 };

const MazeKind maze_kinds[MAZE_KIND_COUNT] = {
    {"narrow", .corridor = 1, .wall = 3, .forks = 10},
    {"narrow, with ants", .corridor = 1, .wall = 6, .forks = 10, .ants_inside = true},
    {"low walls", .corridor = 1, .wall = 2, .forks = 30, .ants_inside = true},
    {"winding", .corridor = 2, .wall = 2, .ants_inside = true},
    {"wide", .corridor = 3, .wall = 4, .forks = 5, .ants_inside = true},
    {"loops", .corridor = 1, .wall = 3, .loops = 8, .ants_inside = true},
    {"roofed", .corridor = 1, .wall = 2, .roof = 2, .forks = 50, .ants_inside = true},
    {"crawlways", .corridor = 2, .wall = 1, .roof = 1, .loops = 3, .ants_inside = true},
    {"hilly", .corridor = 1, .wall = 5, .forks = 20, .ants_inside = true, .hilly = true},
    {"two storeys", .corridor = 3, .wall = 2, .roof = 2, .ants_inside = true, .upstairs = true},
};

typedef struct {
    int x, y;
} Room;

typedef struct {
    const MazeKind *kind;
    Game *game;
    GRand *random;
    int pitch, side; /* in cells from room to room, and in rooms across */
} Maze;

static Cell corner_of(const Maze *maze, Room room)
{
    return (Cell){1 + room.x * maze->pitch, 1 + room.y * maze->pitch, 0};
}

static Room random_room(const Maze *maze)
{
    int x = g_rand_int_range(maze->random, 0, maze->side);
    return (Room){x, g_rand_int_range(maze->random, 0, maze->side)};
}

static bool by_chance(const Maze *maze, int percentage)
{
    return g_rand_int_range(maze->random, 0, 100) < percentage;
}

/* Clears two rooms and the wall between them. */
static void join(const Maze *maze, Room a, Room b, uint8_t heights)
{
    Cell low = corner_of(maze, (Room){MIN(a.x, b.x), MIN(a.y, b.y)});
    Cell high = corner_of(maze, (Room){MAX(a.x, b.x), MAX(a.y, b.y)});
    for (int y = low.y; y < MIN(high.y + maze->kind->corridor, CITY_SIDE); y++)
        for (int x = low.x; x < high.x + maze->kind->corridor; x++)
            maze->game->cities[0].columns[y][x] &= ~heights;
}

/* A tree of corridors that reaches every room, and then the loops. */
static void dig_storey(const Maze *maze, uint8_t heights)
{
    bool dug[CITY_SIDE][CITY_SIDE] = {{true}};
    g_autoptr(GArray) ends = g_array_new(FALSE, TRUE, sizeof(Room));
    g_array_set_size(ends, 1);
    while (ends->len) {
        guint index = by_chance(maze, maze->kind->forks)
                          ? (guint)g_rand_int_range(maze->random, 0, ends->len)
                          : ends->len - 1;
        Room room = g_array_index(ends, Room, index), choices[FACING_COUNT];
        int count = 0;
        for (int facing = 0; facing < FACING_COUNT; facing++) {
            Room next = {room.x + FACING_DX(facing), room.y + FACING_DY(facing)};
            if (MIN(next.x, next.y) >= 0 && MAX(next.x, next.y) < maze->side &&
                !dug[next.y][next.x])
                choices[count++] = next;
        }
        if (!count) {
            g_array_remove_index(ends, index);
            continue;
        }
        Room next = choices[g_rand_int_range(maze->random, 0, count)];
        dug[next.y][next.x] = true;
        join(maze, room, next, heights);
        g_array_append_val(ends, next);
    }
    for (int y = 1; y < maze->side; y++)
        for (int x = 1; x < maze->side; x++) {
            if (by_chance(maze, maze->kind->loops))
                join(maze, (Room){x - 1, y}, (Room){x, y}, heights);
            if (by_chance(maze, maze->kind->loops))
                join(maze, (Room){x, y - 1}, (Room){x, y}, heights);
        }
}

static void add_upper_storey(const Maze *maze)
{
    dig_storey(maze, COLUMN_FULL & ~((1 << UPPER_FLOOR) - 1));
    for (int stairs = 0; stairs < STAIRCASES; stairs++) {
        Cell corner = corner_of(maze, random_room(maze));
        for (int step = 0; step < UPPER_FLOOR; step++)
            maze->game->cities[0].columns[corner.y][corner.x + step] = (2 << step) - 1;
    }
}

static void add_hills(const Maze *maze)
{
    int last = maze->kind->corridor - 1;
    for (int y = 0; y < maze->side; y++)
        for (int x = 0; x < maze->side; x++) {
            Cell corner = corner_of(maze, (Room){x, y});
            build(maze->game, corner.x, corner.y, corner.x + last, corner.y + last,
                  by_chance(maze, 20));
        }
}

/* In the row of a room that is farthest from any stairs. */
static Cell random_floor(const Maze *maze, int storey)
{
    Cell cell = corner_of(maze, random_room(maze));
    cell.y += maze->kind->corridor - 1;
    cell.z = storey * UPPER_FLOOR;
    cell.z += city_has_block(&maze->game->cities[0], cell.x, cell.y, cell.z);
    return cell;
}

Game *maze_game(const MazeKind *kind, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Game *game = bare_game((Cell){0});
    Maze maze = {kind, game, random, kind->corridor + 1, (CITY_SIDE - 1) / (kind->corridor + 1)};
    uint8_t walls = (1 << kind->wall) - 1;
    build(game, 0, 0, CITY_SIDE - 1, CITY_SIDE - 1, kind->roof ? COLUMN_FULL : walls);
    dig_storey(&maze, walls);
    if (kind->upstairs)
        add_upper_storey(&maze);
    if (kind->hilly)
        add_hills(&maze);
    Room gate = {random_room(&maze).x, maze.side - 1};
    join(&maze, gate, (Room){gate.x, gate.y + 1}, walls);

    Levels *levels = &game->levels;
    levels->start.x = corner_of(&maze, gate).x;
    levels->time = level_number_range(LEVEL_TIME).highest;
    play_ten_rescues(levels);
    for (int ant = 0; ant < ANT_COUNT; ant++)
        levels->ant_homes[ant] =
            kind->ants_inside ? random_floor(&maze, 0) : (Cell){20 * ant + 20, CITY_SIDE + 8, 0};
    for (int index = 0; index < spot_count(levels); index++)
        spot_set_cell(levels, index, random_floor(&maze, kind->upstairs ? index % 2 : 0));
    return game;
}
