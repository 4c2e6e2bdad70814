/* The world as a graph of one figure's moves. A Site is a column, in the editor's coordinates, and
 * a Node is a slot in a column. */
#pragma once

#include "check/moves.h"
#include "rules/kinds.h"
#include "rules/place.h"
#include <glib.h>

enum {
    WORLD_SIDE = 256,
    SITE_COUNT = WORLD_SIDE * WORLD_SIDE,
    NODE_COUNT = SITE_COUNT * SLOT_COUNT,
    FENCE = 0xFF, /* as a column: nobody enters it */
    /* For each way that ants may fill a column, its moves and a step each way. */
    MAX_EDGES = (COLUMN_FULL + 1) * (2 + FACING_COUNT)
};

typedef uint16_t Site;
typedef uint32_t Node;

/* A bit for each height of each column. */
typedef struct {
    uint8_t at[SITE_COUNT];
} Heights;

typedef struct {
    Heights cells;
    int count;
    struct {
        Cell from, to;
    } hops[THING_MAX_COUNT];
} Portals;

typedef struct {
    const MoveTable *table;
    const Heights *blocks;
    const Heights *steps;     /* where an ant may be imagined below the figure; or NULL */
    const Heights *intruders; /* where one may be imagined at any height; or NULL */
    uint8_t ant_cost;         /* what counting on an ant adds to the cost of a move */
    const Heights *leads;     /* each column's bits are the Facings it may be left by; or NULL */
    const Portals *portals;   /* or NULL */
    const Heights *barred;    /* cells that no edge enters; or NULL */
    const Heights *exits;     /* NULL where "out" is beyond the walls */
} Graph;

typedef struct {
    Node to;
    uint8_t ticks;
    bool by_ant;
    bool bad_fall;
    bool by_portal;
} Edge;

static inline Site site_at(int x, int y)
{
    return (uint8_t)y << 8 | (uint8_t)x;
}

static inline uint8_t site_x(Site site)
{
    return site & 0xFF;
}

static inline uint8_t site_y(Site site)
{
    return site >> 8;
}

static inline Site site_moved(Site site, int dx, int dy)
{
    return site_at(site_x(site) + dx, site_y(site) + dy);
}

static inline Site site_beside(Site site, int facing)
{
    return site_moved(site, FACING_DX(facing), FACING_DY(facing));
}

/* A side is a Facing, or the column itself. */
enum { SIDE_OWN = FACING_COUNT, SIDE_COUNT };

static inline Site site_on_side(Site site, int side)
{
    static const uint8_t dx[SIDE_COUNT] = {[FACING_X_UP] = 1, [FACING_X_DOWN] = UINT8_MAX};
    static const uint8_t dy[SIDE_COUNT] = {[FACING_Y_UP] = 1, [FACING_Y_DOWN] = UINT8_MAX};
    return site_moved(site, dx[side], dy[side]);
}

static inline bool site_in_city(Site site)
{
    return city_contains(site_x(site), site_y(site));
}

static inline Node node_at(Site site, int slot)
{
    return site * SLOT_COUNT + slot;
}

static inline Node node_of_cell(Cell cell)
{
    return node_at(site_at(cell.x, cell.y), MIN(cell.z, HEIGHT_COUNT - 1));
}

static inline Site node_site(Node node)
{
    return node / SLOT_COUNT;
}

static inline int node_slot(Node node)
{
    return node % SLOT_COUNT;
}

static inline Cell node_cell(Node node)
{
    return (Cell){site_x(node_site(node)), site_y(node_site(node)), slot_height(node_slot(node))};
}

static inline uint8_t heights_at(const Heights *heights, Site site)
{
    return heights ? heights->at[site] : 0;
}

/* The heights at which a figure in `slot` may count on an ant. */
static inline uint8_t graph_imagined(const Graph *graph, Site site, int slot)
{
    return (heights_at(graph->steps, site) & ((1 << slot_height(slot)) - 1)) |
           heights_at(graph->intruders, site);
}

/* Counts through the subsets of `all`, from the empty one round to it again. */
static inline uint8_t next_subset(uint8_t subset, uint8_t all)
{
    return (subset - all) & all;
}

/* The heights at which a column can be walked into. */
static inline uint8_t graph_open_heights(const Graph *graph, Site site)
{
    return ~graph->blocks->at[site] | heights_at(graph->intruders, site);
}

static inline bool graph_has_wall(const Graph *graph, Site site, int slot)
{
    uint8_t walls = 0;
    for (int facing = 0; facing < FACING_COUNT; facing++) {
        Site beside = site_beside(site, facing);
        walls |= graph->blocks->at[beside] | heights_at(graph->steps, beside) |
                 heights_at(graph->intruders, beside);
    }
    return walls >> slot_height(slot) & 1;
}

static inline bool graph_leads(const Graph *graph, Site site, int facing)
{
    return !graph->leads || graph->leads->at[site] >> facing & 1;
}

/* Where one move from a slot can lead, as bits of slots: in its column, and in any that is open. */
typedef struct {
    uint16_t own, ahead;
} Targets;

static inline Targets graph_targets(const Graph *graph, Site site, int slot)
{
    Targets targets = {0};
    uint8_t imagined = graph_imagined(graph, site, slot), ants = 0;
    do {
        const SlotMoves *options = &graph->table->slots[graph->blocks->at[site] ^ ants][slot];
        targets.own |= options->free_targets;
        if (options->wall_targets && graph_has_wall(graph, site, slot))
            targets.own |= options->wall_targets;
        if (options->ahead != NO_SLOT)
            targets.ahead |= 1 << options->ahead;
    } while ((ants = next_subset(ants, imagined)));
    return targets;
}

static inline uint16_t graph_open_slots(const Graph *graph, Site site)
{
    uint8_t heights = graph_open_heights(graph, site);
    return heights | heights << SLOT_ON_AIR;
}

/* The ends of a node's edges, before any portal or bar: the slots on each side, as bits. */
typedef struct {
    uint16_t slots[SIDE_COUNT];
} Successors;

static inline Successors graph_successors(const Graph *graph, Node node)
{
    const Site site = node_site(node);
    const Targets targets = graph_targets(graph, site, node_slot(node));
    Successors successors = {.slots[SIDE_OWN] = targets.own};
#pragma GCC unroll 4
    for (int facing = 0; facing < FACING_COUNT; facing++)
        if (graph_leads(graph, site, facing))
            successors.slots[facing] =
                targets.ahead & graph_open_slots(graph, site_beside(site, facing));
    return successors;
}

static inline bool graph_is_out(const Graph *graph, Node node)
{
    return graph->exits ? graph->exits->at[node_site(node)] >> slot_height(node_slot(node)) & 1
                        : !site_in_city(node_site(node));
}

/* Whether a portal or a bar may change the edges into a column. */
static inline bool graph_diverts(const Graph *graph, Site site)
{
    return heights_at(graph->barred, site) || (graph->portals && graph->portals->cells.at[site]);
}

/* Drops the edges that are barred, and leads those that enter a portal to its twin. */
int graph_divert(const Graph *graph, Node from, Edge *edges, int count);

/* The columns in which an edge into `site` may begin. Returns how many there are. */
enum { MAX_SOURCE_SITES = SIDE_COUNT * (1 + THING_MAX_COUNT) };
int graph_source_sites(const Graph *graph, Site site, Site sources[MAX_SOURCE_SITES]);

/* Returns how many there are. */
static inline int graph_edges(const Graph *graph, Node from, Edge edges[MAX_EDGES])
{
    Site site = node_site(from);
    int slot = node_slot(from), height = slot_height(slot), count = 0;
    uint8_t imagined = graph_imagined(graph, site, slot), ants = 0;
    do {
        const SlotMoves *options = &graph->table->slots[graph->blocks->at[site] ^ ants][slot];
        for (const Move *move = options->moves; move < options->moves + options->count; move++)
            if (!move->needs_wall || graph_has_wall(graph, site, slot))
                edges[count++] =
                    (Edge){node_at(site, move->slot), move->ticks, ants != 0, move->bad_fall};
        if (options->ahead == NO_SLOT)
            continue;
#pragma GCC unroll 4
        for (int facing = 0; facing < FACING_COUNT; facing++) {
            Site ahead = site_beside(site, facing);
            if (graph_open_heights(graph, ahead) >> height & 1 && graph_leads(graph, site, facing))
                edges[count++] = (Edge){node_at(ahead, options->ahead), 1, ants != 0, false};
        }
    } while ((ants = next_subset(ants, imagined)));
    return graph->portals || graph->barred ? graph_divert(graph, from, edges, count) : count;
}

/* The heights that a figure is at, on some tick, between the two ends of an edge. */
static inline uint8_t edge_heights(Node from, Node to)
{
    int a = slot_height(node_slot(from)), b = slot_height(node_slot(to));
    return (2 << MAX(a, b)) - (1 << MIN(a, b));
}

/* The heights in the column of `to` that an edge enters. Not for one that is `by_portal`. */
static inline uint8_t edge_entered(Node from, Node to)
{
    return node_site(from) == node_site(to) ? edge_heights(from, to) & ~edge_heights(from, from)
                                            : edge_heights(to, to);
}

/* Of several heights that an edge from `from` enters, the first. */
static inline int first_entered(Node from, uint8_t heights)
{
    const uint8_t below = heights & ((1 << slot_height(node_slot(from))) - 1);
    return below ? g_bit_nth_msf(below, -1) : g_bit_nth_lsf(heights, -1);
}

static inline bool heights_have(const Heights *heights, Cell cell)
{
    return cell.z < HEIGHT_COUNT && heights->at[site_at(cell.x, cell.y)] >> cell.z & 1;
}

/* The ground is solid. */
static inline bool blocks_are_solid(const Heights *blocks, Site site, int height)
{
    return height < 0 || blocks->at[site] >> height & 1;
}

/* Whether a cell is empty, with something solid under it. */
static inline bool blocks_have_floor(const Heights *blocks, Site site, int height)
{
    return !blocks_are_solid(blocks, site, height) && blocks_are_solid(blocks, site, height - 1);
}

static inline void heights_add(Heights *heights, Cell cell)
{
    if (cell.z < HEIGHT_COUNT)
        heights->at[site_at(cell.x, cell.y)] |= 1 << cell.z;
}

/* The city's blocks, fenced in. The bare ground is all alike, so only a margin of it is open, with
 * the lanes that lead there from each of `places`. */
void blocks_fence_city(Heights *blocks, const City *city, const Cell *places, int count);

/* The cell itself if it is within the margin, else the nearest one that is. */
Cell cell_within_fence(Cell cell);

/* Beyond the margin too. */
static inline Node node_within_fence(Cell cell)
{
    return node_of_cell(cell_within_fence(cell));
}

/* The distance as the game counts it, round the world if that is shorter. */
static inline int cell_distance(Cell a, Cell b)
{
    return ABS((int8_t)(a.x - b.x)) + ABS((int8_t)(a.y - b.y));
}
