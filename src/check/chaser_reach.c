#include "check/chaser_reach.h"

static bool keeps_to_one_height(Chaser chaser)
{
    return chaser.kind == CHASER_GUARD || chaser.kind == CHASER_ZOMBIE;
}

static bool can_step(const Heights *blocks, Chaser chaser, Site from, int height, int dx, int dy)
{
    if (chaser.kind == CHASER_ZOMBIE)
        return !blocks_are_solid(blocks, site_moved(from, dx, 0), height) ||
               !blocks_are_solid(blocks, site_moved(from, 0, dy), height);
    return ABS(dx) == ABS(FACING_DX(chaser.facing)) && ABS(dy) == ABS(FACING_DY(chaser.facing)) &&
           site_in_city(from) == site_in_city(site_moved(from, dx, dy));
}

/* Where it comes to rest on appearing. */
static Cell first_floor(const Heights *blocks, Cell home)
{
    Cell cell = node_cell(node_within_fence(home));
    const Site site = site_at(cell.x, cell.y);
    while (!blocks_are_solid(blocks, site, cell.z - 1))
        cell.z--;
    while (cell.z < CITY_HEIGHT && blocks_are_solid(blocks, site, cell.z))
        cell.z++;
    return cell;
}

bool zombie_ends_at_home(const Heights *blocks, Chaser zombie)
{
    return first_floor(blocks, zombie.home).z != zombie.home.z;
}

typedef struct {
    int cells; /* that were new */
    bool edge; /* beside one of them */
} Walk;

/* For a guard or a zombie. It goes no farther from a cell that is in `floors` already. */
static Walk walk_floor(const Heights *blocks, Chaser chaser, Heights *floors)
{
    const Cell first = first_floor(blocks, chaser.home);
    Walk walk = {0};
    if (heights_have(floors, first))
        return walk;
    g_autofree Site *sites = g_new(Site, SITE_COUNT);
    sites[walk.cells++] = site_at(first.x, first.y);
    heights_add(floors, first);
    for (int head = 0; head < walk.cells; head++)
        for (int dy = -1; dy <= 1; dy++)
            for (int dx = -1; dx <= 1; dx++) {
                const Site site = site_moved(sites[head], dx, dy);
                if (floors->at[site] >> first.z & 1 ||
                    !can_step(blocks, chaser, sites[head], first.z, dx, dy))
                    continue;
                if (blocks_have_floor(blocks, site, first.z)) {
                    floors->at[site] |= 1 << first.z;
                    sites[walk.cells++] = site;
                } else {
                    walk.edge |= !blocks_are_solid(blocks, site, first.z);
                }
            }
    return walk;
}

static void mark_roamers(const Scenario *scenario, const Heights *blocks, ChaserKind kind,
                         Heights *standing)
{
    g_autofree Range *range = NULL;
    for (int i = 0; i < scenario->chaser_count; i++)
        if (scenario->chasers[i].kind == kind && scenario->chasers[i].period != PERIOD_STILL) {
            range = range ? range : g_new0(Range, 1);
            range_add(range, node_within_fence(scenario->chasers[i].home));
        }
    if (!range)
        return;
    const Graph graph = {move_table(chaser_mover(kind), scenario->tweaks), blocks};
    const Graph player = {move_table(MOVER_PLAYER, scenario->tweaks), blocks};
    range_spread(range, &graph);
    for (int site = 0; site < SITE_COUNT; site++)
        if (range->slots[site])
            standing->at[site] |= range_standing(range, &player, site);
}

/* Those of one kind and axis that meet have the same floor to walk on. */
static void mark_floor_walkers(const Scenario *scenario, const Heights *blocks, ChaserKind kind,
                               int axis, Heights *standing)
{
    g_autofree Heights *floors = NULL;
    for (int i = 0; i < scenario->chaser_count; i++) {
        const Chaser chaser = scenario->chasers[i];
        if (chaser.kind != kind || chaser.period == PERIOD_STILL ||
            (kind == CHASER_GUARD ? chaser.facing % 2 != axis
                                  : zombie_ends_at_home(blocks, chaser)))
            continue;
        floors = floors ? floors : g_new0(Heights, 1);
        walk_floor(blocks, chaser, floors);
    }
    for (int site = 0; floors && site < SITE_COUNT; site++)
        standing->at[site] |= floors->at[site];
}

void chasers_mark(const Scenario *scenario, const Heights *blocks, Heights *standing)
{
    mark_roamers(scenario, blocks, CHASER_ANT, standing);
    mark_roamers(scenario, blocks, CHASER_CLIMBER, standing);
    mark_floor_walkers(scenario, blocks, CHASER_GUARD, 0, standing);
    mark_floor_walkers(scenario, blocks, CHASER_GUARD, 1, standing);
    mark_floor_walkers(scenario, blocks, CHASER_ZOMBIE, 0, standing);
    for (int i = 0; !scenario->plays_as_classic && i < scenario->chaser_count; i++)
        if (scenario->chasers[i].period == PERIOD_STILL)
            heights_add(standing, scenario->chasers[i].home);
}

/* It may have to rise or fall first. */
bool chaser_can_leave(const Scenario *scenario, const Heights *blocks, Chaser chaser)
{
    if (keeps_to_one_height(chaser)) {
        g_autofree Heights *floors = g_new0(Heights, 1);
        const Walk walk = walk_floor(blocks, chaser, floors);
        return walk.cells > 1 || (walk.edge && chaser.kind == CHASER_ZOMBIE);
    }
    const Graph graph = {move_table(chaser_mover(chaser.kind), scenario->tweaks), blocks};
    Site site = node_site(node_within_fence(chaser.home));
    unsigned slots = 1 << node_slot(node_within_fence(chaser.home));
    for (unsigned tried = 0; slots != tried;) {
        int slot = __builtin_ctz(slots & ~tried);
        tried |= 1 << slot;
        const Successors next = graph_successors(&graph, node_at(site, slot));
        for (int facing = 0; facing < FACING_COUNT; facing++)
            if (next.slots[facing])
                return true;
        slots |= next.slots[SIDE_OWN];
    }
    return false;
}

bool zombie_can_fall(const Heights *blocks, Chaser zombie)
{
    g_autofree Heights *floors = g_new0(Heights, 1);
    return zombie_ends_at_home(blocks, zombie) || walk_floor(blocks, zombie, floors).edge;
}
