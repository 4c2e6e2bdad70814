#include "game/city_edit/tools/tools.h"
#include "rules/place.h"

enum { MOST_ROOMS = CITY_SIDE / 2 };

/* Rooms with walls between them. Some are a little wider than asked, so that they fill the plot. */
typedef struct {
    GridPoint size, rooms;
    bool visited[MOST_ROOMS][MOST_ROOMS];
    Stencil paths;
} Maze;

/* Where the walls before a room meet. */
static GridPoint corner_of(const Maze *maze, int x, int y)
{
    return (GridPoint){x * (maze->size.x - 1) / maze->rooms.x,
                       y * (maze->size.y - 1) / maze->rooms.y};
}

/* Clears two rooms that are side by side, and the wall between them. */
static void join(Maze *maze, GridPoint a, GridPoint b)
{
    const GridPoint low = corner_of(maze, MIN(a.x, b.x), MIN(a.y, b.y));
    const GridPoint high = corner_of(maze, MAX(a.x, b.x) + 1, MAX(a.y, b.y) + 1);
    stencil_rectangle(&maze->paths, (GridPoint){low.x + 1, low.y + 1},
                      (GridPoint){high.x - 1, high.y - 1}, true);
}

static int list_unvisited(const Maze *maze, GridPoint room, GridPoint beside[FACING_COUNT])
{
    int count = 0;
    for (int facing = 0; facing < FACING_COUNT; facing++) {
        const int x = room.x + FACING_DX(facing), y = room.y + FACING_DY(facing);
        if (x >= 0 && y >= 0 && x < maze->rooms.x && y < maze->rooms.y && !maze->visited[y][x])
            beside[count++] = (GridPoint){x, y};
    }
    return count;
}

/* A depth-first walk leaves exactly one way between any two rooms. It starts anywhere, so that the
 * way from door to door has wrong turnings all along it. */
static void dig(Maze *maze, uint32_t seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autofree GridPoint *way = g_new(GridPoint, maze->rooms.x * maze->rooms.y);
    way[0].x = g_rand_int_range(random, 0, maze->rooms.x);
    way[0].y = g_rand_int_range(random, 0, maze->rooms.y);
    for (int length = 1; length > 0;) {
        const GridPoint room = way[length - 1];
        GridPoint beside[FACING_COUNT];
        maze->visited[room.y][room.x] = true;
        const int count = list_unvisited(maze, room, beside);
        if (count == 0) {
            length--;
            continue;
        }
        way[length] = beside[g_rand_int_range(random, 0, count)];
        join(maze, room, way[length++]);
    }
}

/* The doors are at the corners where the drag began and ended. Erasing cuts out the paths. */
static void shape_maze(const Stroke *stroke, const City *city, City *volume)
{
    const int pitch = stroke->settings.options.size + 1;
    const Plot plot = stroke_plot(stroke, 2 * pitch + 1);
    if (plot.size.x == 0)
        return;
    Maze maze = {plot.size,
                 {(plot.size.x - 1) / pitch, (plot.size.y - 1) / pitch},
                 .paths = {plot.size.x, plot.size.y}};
    dig(&maze, stroke->settings.seed);
    join(&maze, (GridPoint){0, -1}, (GridPoint){0, 0});
    join(&maze, (GridPoint){maze.rooms.x - 1, maze.rooms.y - 1},
         (GridPoint){maze.rooms.x - 1, maze.rooms.y});

    const bool cutting = stroke->settings.effect == EFFECT_ERASE;
    const uint8_t heights = stroke_heights(stroke);
    for (int y = 0; y < plot.size.y; y++)
        for (int x = 0; x < plot.size.x; x++)
            if (maze.paths.cells[y][x] == cutting)
                plot_set_column(&plot, volume, x, y, heights);
}

const Tool tool_maze = {
    .name = "maze",
    .label = N_("Maze"),
    .hint = N_("Drag from the way in to the way out; the right button cuts paths into blocks"),
    .uses = USES_LAYER | USES_SIZE | USES_HEIGHT,
    .size_label = N_("Paths"),
    .defaults = {2, 2},
    .effects = {EFFECT_BUILD, EFFECT_ERASE},
    .snap = grid_snap_square,
    .shape = shape_maze,
};
