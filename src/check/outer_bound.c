#include "check/outer_bound.h"
#include "check/chaser_reach.h"

/* Each part only ever grows. */
typedef struct {
    const Survey *survey;
    Heights homes;     /* and loose gates: where a chaser may be inside something */
    Heights chasers;   /* where one may be */
    Heights intruders; /* those, and loose gates: what may be solid or not on any tick */
    Range of_chasers[CHASER_KIND_COUNT], of_player;
    Heights player;
} Bound;

/* The bound does not cover the ground beyond the fence. */
static bool excludes(const Heights *bound, Cell cell)
{
    return city_contains(cell.x, cell.y) && !heights_have(bound, cell);
}

static bool add_heights(uint8_t *to, uint8_t more)
{
    const bool grows = more & ~*to;
    *to |= more;
    return grows;
}

static bool add_diagonal_steps(Range *range, const Graph *graph)
{
    bool grew = false;
    for (int site = 0; site < SITE_COUNT; site++) {
        const uint8_t heights = range_heights(range, site);
        for (int corner = 0; heights && corner < FACING_COUNT; corner++) {
            const Site to = site_beside(site_beside(site, corner), (corner + 1) % FACING_COUNT);
            const uint8_t gained = heights & graph_open_heights(graph, to) & ~range->slots[to];
            range->slots[to] |= gained;
            grew |= gained != 0;
        }
    }
    return grew;
}

/* A chaser enters only empty cells, so it can be inside something (a block, which it then hides, or
 * another chaser) only on appearing at a home or when a flip fills its place. Only so does any but
 * a climber ever rise. From there it may walk on other chasers, wherever they can be. */
static bool grow_chasers(Bound *bound, ChaserKind kind)
{
    const Scenario *scenario = &bound->survey->scenario;
    Range *range = &bound->of_chasers[kind];
    bool any = false, grew = false;
    for (int i = 0; i < scenario->chaser_count; i++)
        if (scenario->chasers[i].kind == kind) {
            range_add(range, node_within_fence(scenario->chasers[i].home));
            any = true;
        }
    if (!any)
        return false;
    const Graph graph = {move_table(chaser_mover(kind), scenario->tweaks), &bound->survey->blocks,
                         scenario->chaser_count > 1 ? &bound->chasers : NULL, &bound->homes};
    do
        range_spread(range, &graph);
    while (kind == CHASER_ZOMBIE && add_diagonal_steps(range, &graph));
    for (int site = 0; site < SITE_COUNT; site++) {
        const uint8_t passing =
            site_in_city(site) ? range_passing(range, &graph, site) & COLUMN_FULL : 0;
        grew |= add_heights(&bound->chasers.at[site], passing);
        bound->intruders.at[site] |= passing;
    }
    return grew;
}

/* Each person holds the other up, even in the air, so the two may get anywhere that is not shut. */
static void add_all_open_space(Bound *bound, const Graph *graph)
{
    g_autoptr(GArray) sites = g_array_new(FALSE, FALSE, sizeof(Site));
    for (int site = 0; site < SITE_COUNT; site++)
        if (bound->player.at[site])
            g_array_append_val(sites, (Site){site});
    for (guint i = 0; i < sites->len; i++) {
        const Site site = g_array_index(sites, Site, i);
        uint8_t *own = &bound->player.at[site];
        while (add_heights(own, (*own << 1 | *own >> 1) & graph_open_heights(graph, site)))
            continue;
        for (int facing = 0; facing < FACING_COUNT; facing++) {
            const Site to = site_beside(site, facing);
            if (add_heights(&bound->player.at[to], *own & graph_open_heights(graph, to)))
                g_array_append_val(sites, to);
        }
    }
}

/* A blast only sends the player back to the start. A lost friend can be stood on, but whoever is
 * there would have fallen to the friend's height, and so have found them, without that help. */
static void grow_player(Bound *bound, bool with_friend)
{
    const Survey *survey = bound->survey;
    const Graph graph = {survey->on_foot.table, &survey->blocks, .intruders = &bound->intruders};
    range_spread(&bound->of_player, &graph);
    for (int site = 0; site < SITE_COUNT; site++)
        bound->player.at[site] |= range_passing(&bound->of_player, &graph, site);
    if (with_friend)
        add_all_open_space(bound, &graph);
}

/* A gate whose key or switch is within the bound is loose. */
static bool use_things(Bound *bound)
{
    const Scenario *scenario = &bound->survey->scenario;
    ThingSet within = 0;
    for (int i = 0; i < scenario->thing_count; i++)
        if (!excludes(&bound->player, scenario->things[i].cell))
            within |= thing_bit(i);
    const Phase loose = scenario_phase_of(scenario, within);
    bool grew = false;
    for (int i = 0; i < scenario->thing_count; i++) {
        const Thing thing = scenario->things[i];
        if (thing_is_gate(thing) && thing_phase_bit(thing) & loose && thing.cell.z < CITY_HEIGHT) {
            grew |= !heights_have(&bound->homes, thing.cell);
            heights_add(&bound->homes, thing.cell);
            heights_add(&bound->intruders, thing.cell);
        }
        const int twin = thing.kind == THING_PORTAL ? scenario_twin(scenario, i) : -1;
        if (twin >= 0 && within & thing_bit(i)) {
            const Node arrival = node_of_cell(scenario->things[twin].cell);
            grew |= !range_has(&bound->of_player, arrival);
            range_add(&bound->of_player, arrival);
        }
    }
    return grew;
}

Heights *outer_bound_new(const Survey *survey, bool with_friend)
{
    const Scenario *scenario = &survey->scenario;
    g_autofree Bound *bound = g_new0(Bound, 1);
    bound->survey = survey;
    for (int i = 0; i < scenario->chaser_count; i++) {
        const Cell home = scenario->chasers[i].home;
        if (city_contains(home.x, home.y) && home.z < CITY_HEIGHT)
            heights_add(&bound->homes, home);
    }
    range_add(&bound->of_player, node_of_cell(scenario->start));
    do {
        for (bool grew = true; grew;) {
            grew = false;
            for (ChaserKind kind = 0; kind < CHASER_KIND_COUNT; kind++)
                grew |= grow_chasers(bound, kind);
        }
        grow_player(bound, with_friend);
    } while (use_things(bound));
    return g_memdup2(&bound->player, sizeof(Heights));
}

static bool bound_holds(const Scenario *scenario)
{
    if (!scenario->plays_as_classic)
        return true;
    for (int i = 0; i < scenario->chaser_count; i++)
        if (scenario->chasers[i].period == PERIOD_STILL)
            return false;
    return true;
}

void outer_bounds_clear(OuterBounds *bounds)
{
    g_free(bounds->made[false]);
    g_free(bounds->made[true]);
}

const Heights *outer_bounds_get(OuterBounds *bounds, bool with_friend)
{
    if (!bounds->made[with_friend] && bound_holds(&bounds->survey->scenario))
        bounds->made[with_friend] = outer_bound_new(bounds->survey, with_friend);
    return bounds->made[with_friend];
}

static const Heights *widest(OuterBounds *bounds)
{
    return outer_bounds_get(bounds, bounds->survey->scenario.goals & GOAL_RESCUE);
}

bool outer_bounds_exclude(OuterBounds *bounds, Cell cell)
{
    return widest(bounds) && excludes(widest(bounds), cell);
}

bool outer_bounds_are_walled_in(OuterBounds *bounds)
{
    const Heights *bound = widest(bounds);
    for (int site = 0; bound && site < SITE_COUNT; site++)
        if (bound->at[site] && !site_in_city(site))
            return false;
    return bound;
}
