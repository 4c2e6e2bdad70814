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
    case OBSTACLE_LOW_ROOF: return 1;
    default: return OPENING_BLOCKS * size;
    }
}

static void pass(Search *search, const Visit *from, Obstacle obstacle, int size, Node to)
{
    const WayBreak here = {obstacle, size, node_cell(from->node), node_cell(to)};
    add_visit(search, search->blocks + blocks_to_pass(obstacle, size),
              (Visit){to, from->first.obstacle ? from->first : here});
}

static bool is_solid(const Search *search, Site site, int height)
{
    return search->survey->blocks.at[site] >> height & 1;
}

static bool is_floor(const Search *search, Site site, int height)
{
    return !is_solid(search, site, height) && (!height || is_solid(search, site, height - 1));
}

static void try_facing(Search *search, const Visit *from, int facing)
{
    const int height = node_slot(from->node);
    Site site = site_beside(node_site(from->node), facing);
    for (int rise = 1; height + rise <= CITY_HEIGHT; rise++)
        if (is_floor(search, site, height + rise))
            pass(search, from, rise > 1 ? OBSTACLE_STEP : OBSTACLE_LOW_ROOF, rise,
                 node_at(site, height + rise));

    int cells = 0;
    if (is_solid(search, site, height)) {
        for (; site_in_city(site) && is_solid(search, site, height); cells++)
            site = site_beside(site, facing);
        if (!is_solid(search, site, height))
            pass(search, from, OBSTACLE_WALL, cells, node_at(site, height));
        return;
    }
    for (;
         cells <= WIDEST_GAP && !is_solid(search, site, height) && !is_floor(search, site, height);
         cells++)
        site = site_beside(site, facing);
    const int landing = height + is_solid(search, site, height);
    if (cells > 1 && cells <= WIDEST_GAP && is_floor(search, site, landing))
        pass(search, from, OBSTACLE_GAP, cells, node_at(site, landing));
}

static void try_obstacles(Search *search, const Visit *from)
{
    const Site site = node_site(from->node);
    const int height = node_slot(from->node);
    if (height > CITY_HEIGHT || !is_floor(search, site, height))
        return;
    for (int facing = 0; facing < FACING_COUNT; facing++)
        try_facing(search, from, facing);
    int below = height - 1;
    while (below >= 0 && is_solid(search, site, below))
        below--;
    if (below >= 0)
        pass(search, from, OBSTACLE_FLOOR, height - 1 - below, node_at(site, below));
}

static void go_on(Search *search, const Visit *from)
{
    Edge edges[MAX_EDGES];
    for (int i = graph_edges(&search->survey->with_ants, from->node, edges); i-- > 0;)
        add_visit(search, search->blocks, (Visit){edges[i].to, from->first});
    try_obstacles(search, from);
}

/* Ways that need equally many blocks are walked breadth first, so the obstacle that is named is
 * the one nearest the spot. */
void way_breaks_find(const Survey *survey, const Cell *spots, int count, WayBreak *breaks)
{
    g_autofree Search *search = g_new0(Search, 1);
    search->survey = survey;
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
                if (!breaks[spot].obstacle && survey_finds_from(survey, visit.node, spots[spot])) {
                    breaks[spot] = visit.first;
                    left--;
                }
            go_on(search, &visit);
        }
    }
}
