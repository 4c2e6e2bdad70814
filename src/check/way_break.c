#include "check/way_break.h"

enum {
    WIDEST_GAP = 8,
    OPENING_BLOCKS = 2, /* what cutting through one cell of wall counts as */
    /* More than a tunnel across the whole city, with a climb. */
    MOST_BLOCKS = 4 * CITY_SIDE
};

typedef struct {
    Node node;
    WayBreak first; /* on the way here */
} Visit;

typedef struct {
    const Survey *survey;
    Heights solid; /* with every door open whose key can be had */
    Graph graph;
    Range seen;
    int blocks;                  /* that the visits in hand have needed */
    GArray *visits[MOST_BLOCKS]; /* of Visit, by the blocks that they need; made on first use */
} Search;

static void add_visit(Search *search, int blocks, Visit visit)
{
    if (blocks >= MOST_BLOCKS || range_has(&search->seen, visit.node))
        return;
    if (!search->visits[blocks])
        search->visits[blocks] = g_array_new(FALSE, FALSE, sizeof(Visit));
    g_array_append_val(search->visits[blocks], visit);
}

static int blocks_to_pass(Obstacle obstacle, int size)
{
    switch (obstacle) {
    case OBSTACLE_STEP: return size * (size - 1) / 2; /* a flight of stairs */
    case OBSTACLE_GAP: return size - 1;
    case OBSTACLE_LOW_ROOF:
    case OBSTACLE_DOOR:
    case OBSTACLE_FLIP: return 1;
    default: return OPENING_BLOCKS * size;
    }
}

static void pass(Search *search, const Visit *from, Obstacle obstacle, int size, Node to)
{
    const WayBreak here = {obstacle, size, node_cell(from->node), node_cell(to)};
    add_visit(search, search->blocks + blocks_to_pass(obstacle, size),
              (Visit){to, from->first.obstacle ? from->first : here});
}

/* False if the block is no door or flip. */
static bool try_gate(Search *search, const Visit *from, Site site, int height)
{
    const Scenario *scenario = &search->survey->scenario;
    const ThingSet things = scenario_things_at(scenario, node_cell(node_at(site, height)));
    const Thing *gate = things ? &scenario->things[thing_set_first(things)] : NULL;
    if (!gate || !thing_is_gate(*gate))
        return false;
    pass(search, from, gate->kind == THING_DOOR ? OBSTACLE_DOOR : OBSTACLE_FLIP, gate->number,
         node_at(site, height));
    return true;
}

static void try_facing(Search *search, const Visit *from, int facing)
{
    const Heights *blocks = &search->solid;
    const int height = node_slot(from->node);
    Site site = site_beside(node_site(from->node), facing);
    for (int rise = 1; height + rise <= CITY_HEIGHT; rise++)
        if (blocks_have_floor(blocks, site, height + rise))
            pass(search, from, rise > 1 ? OBSTACLE_STEP : OBSTACLE_LOW_ROOF, rise,
                 node_at(site, height + rise));

    int cells = 0;
    if (blocks_are_solid(blocks, site, height)) {
        if (try_gate(search, from, site, height))
            return;
        for (; site_in_city(site) && blocks_are_solid(blocks, site, height); cells++)
            site = site_beside(site, facing);
        if (!blocks_are_solid(blocks, site, height))
            pass(search, from, OBSTACLE_WALL, cells, node_at(site, height));
        return;
    }
    for (; cells <= WIDEST_GAP && !blocks_are_solid(blocks, site, height) &&
           !blocks_have_floor(blocks, site, height);
         cells++)
        site = site_beside(site, facing);
    const int landing = height + blocks_are_solid(blocks, site, height);
    if (cells > 1 && cells <= WIDEST_GAP && blocks_have_floor(blocks, site, landing))
        pass(search, from, OBSTACLE_GAP, cells, node_at(site, landing));
}

static void try_obstacles(Search *search, const Visit *from)
{
    const Heights *blocks = &search->solid;
    const Site site = node_site(from->node);
    const int height = node_slot(from->node);
    if (height > CITY_HEIGHT || !blocks_have_floor(blocks, site, height))
        return;
    for (int facing = 0; facing < FACING_COUNT; facing++)
        try_facing(search, from, facing);
    int below = height - 1;
    while (below >= 0 && blocks_are_solid(blocks, site, below))
        below--;
    if (below >= 0)
        pass(search, from, OBSTACLE_FLOOR, height - 1 - below, node_at(site, below));
}

static void go_on(Search *search, const Visit *from)
{
    Edge edges[MAX_EDGES];
    for (int i = graph_edges(&search->graph, from->node, edges); i-- > 0;)
        add_visit(search, search->blocks, (Visit){edges[i].to, from->first});
    try_obstacles(search, from);
}

static bool has_target(const Search *search, Node node, WayTarget target)
{
    if (target.is_friend)
        return survey_finds_from(search->survey, node, target.cell);
    return node_site(node) == site_at(target.cell.x, target.cell.y) &&
           node_cell(node).z == target.cell.z;
}

/* Ways that need equally many blocks are walked breadth first, so the obstacle that is named is
 * the one nearest the spot. */
void way_breaks_find(const Survey *survey, const WayTarget *targets, int count, WayBreak *breaks)
{
    if (!count)
        return;
    g_autofree Search *search = g_new0(Search, 1);
    search->survey = survey;
    survey_blocks_in(survey, survey_phase_opened(survey) & PHASE_KEYS, &search->solid);
    search->graph = survey->with_ants;
    search->graph.blocks = &search->solid;
    search->seen = survey->range;
    memset(breaks, 0, count * sizeof *breaks);
    for (int site = 0; site < SITE_COUNT; site++)
        for (unsigned slots = survey->range.slots[site]; slots; slots &= slots - 1)
            try_obstacles(search, &(Visit){node_at(site, __builtin_ctz(slots))});

    for (int left = count; search->blocks < MOST_BLOCKS; search->blocks++) {
        g_autoptr(GArray) visits = search->visits[search->blocks];
        for (guint i = 0; left && visits && i < visits->len; i++) {
            const Visit visit = g_array_index(visits, Visit, i);
            if (range_has(&search->seen, visit.node))
                continue;
            range_add(&search->seen, visit.node);
            for (int spot = 0; spot < count; spot++)
                if (!breaks[spot].obstacle && has_target(search, visit.node, targets[spot])) {
                    breaks[spot] = visit.first;
                    left--;
                }
            go_on(search, &visit);
        }
    }
}
