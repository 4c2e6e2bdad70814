#include "check/guide.h"
#include "game/attempt.h"

enum {
    OFF_THE_MAP = 200, /* added where the graph knows no way on */
    ANT_WAIT = 60,     /* ticks */
    ENERGY_COST = 4,
    LATENESS_COST = 3, /* for each tick */
    FARTHEST_ANT = 250,
    LEASH = 2, /* the gap at which the friend follows best */
    MAX_ANT_MAPS = 256
};

/* In `next_steps`. */
enum { STEP_UNKNOWN, STEP_NONE, STEP_FIRST_MAP };

/* The ticks that an ant takes to walk to one site. */
typedef struct {
    Site goal;
    uint8_t ticks[CITY_SIDE][CITY_SIDE];
} AntMap;

struct Guide {
    const Spots *spots;
    const Survey *survey;
    Graph graph;
    Field *to_friend;
    int ticks_back, cost_after_finding;
    uint16_t *next_steps; /* for each node, the AntMap of the next ant that its way needs */
    GPtrArray *ant_maps;
};

static void seed_sight(Guide *guide, Cell spot)
{
    g_autoptr(GArray) nodes = spot_finding_nodes(guide->survey, spot);
    const Range *way_out = &guide->survey->way_out;
    bool any_way_out = false;
    for (guint i = 0; i < nodes->len; i++)
        any_way_out |= range_has(way_out, g_array_index(nodes, Node, i));
    for (guint i = 0; i < nodes->len; i++)
        if (!any_way_out || range_has(way_out, g_array_index(nodes, Node, i)))
            field_seed(guide->to_friend, g_array_index(nodes, Node, i));
}

Guide *guide_new(const Spots *spots, int index, Aim aim)
{
    Guide *guide = g_new0(Guide, 1);
    const Survey *survey = guide->survey = spots->survey;
    Cell spot = spot_cell(&survey->levels, index);
    Node spot_node = node_of_cell(spot);
    bool on_foot = spots->ways[index].reach == REACH_ON_FOOT;
    guide->spots = spots;
    guide->ticks_back = spots->ways[index].back.ticks;
    guide->graph = on_foot ? survey->on_foot : survey->with_ants;
    guide->graph.ant_cost = ANT_WAIT;
    guide->to_friend = field_new();
    if (aim == AIM_AT_SPOT && range_has(&survey->foot_range, spot_node) &&
        range_has(&survey->way_out, spot_node))
        field_seed(guide->to_friend, spot_node);
    else
        seed_sight(guide, spot);
    field_spread_back(guide->to_friend, &guide->graph,
                      on_foot ? &survey->foot_range : &survey->range);

    int way_out = MAX(MIN(field_cost(spots->friend_way_out, spot_node), 4 * OFF_THE_MAP),
                      spots->ways[index].back.ticks);
    guide->cost_after_finding = 2 * way_out + (aim == AIM_AT_SPOT ? 10 : ANT_WAIT);
    guide->next_steps = on_foot ? NULL : g_new0(uint16_t, NODE_COUNT);
    guide->ant_maps = g_ptr_array_new_with_free_func(g_free);
    return guide;
}

void guide_free(Guide *guide)
{
    field_free(guide->to_friend);
    g_free(guide->next_steps);
    g_ptr_array_unref(guide->ant_maps);
    g_free(guide);
}

static AntMap *ant_map_new(const Survey *survey, Site goal)
{
    AntMap *map = g_new(AntMap, 1);
    g_autofree Site *queue = g_new(Site, CITY_SIDE * CITY_SIDE);
    memset(map->ticks, FARTHEST_ANT, sizeof map->ticks);
    map->goal = queue[0] = goal;
    map->ticks[goal >> 8][goal & 0xFF] = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        int ticks = map->ticks[queue[head] >> 8][queue[head] & 0xFF] + 1;
        for (int facing = 0; facing < FACING_COUNT; facing++) {
            Site site = site_beside(queue[head], facing);
            if (survey->ant_steps.at[site] && ticks < map->ticks[site >> 8][site & 0xFF]) {
                map->ticks[site >> 8][site & 0xFF] = ticks;
                queue[tail++] = site;
            }
        }
    }
    return map;
}

static uint16_t step_at(Guide *guide, Site site)
{
    for (guint i = 0; i < guide->ant_maps->len; i++)
        if (((const AntMap *)guide->ant_maps->pdata[i])->goal == site)
            return STEP_FIRST_MAP + i;
    if (guide->ant_maps->len == MAX_ANT_MAPS)
        return STEP_NONE;
    g_ptr_array_add(guide->ant_maps, ant_map_new(guide->survey, site));
    return STEP_FIRST_MAP + guide->ant_maps->len - 1;
}

static uint16_t next_step(Guide *guide, Node from)
{
    Node node = from;
    Edge edge;
    while (guide->next_steps[node] == STEP_UNKNOWN) {
        if (!field_next(guide->to_friend, &guide->graph, node, &edge))
            guide->next_steps[node] = STEP_NONE;
        else if (edge.by_ant)
            guide->next_steps[node] = step_at(guide, node_site(node));
        else
            node = edge.to;
    }
    return guide->next_steps[from] = guide->next_steps[node];
}

static int nearest_ant(Guide *guide, const State *state, Node node)
{
    uint16_t step = guide->next_steps ? next_step(guide, node) : STEP_NONE;
    if (step == STEP_NONE)
        return 0;
    const AntMap *map = guide->ant_maps->pdata[step - STEP_FIRST_MAP];
    int nearest = FARTHEST_ANT;
    for (int index = OBJECT_FIRST_ANT; index < OBJECT_COUNT; index++) {
        const Object *ant = &state->objects[index];
        Cell cell = object_cell(ant);
        int ticks = city_contains(cell.x, cell.y) ? map->ticks[cell.y][cell.x] : FARTHEST_ANT;
        if (ant->stun != STUN_PARALYSED || ticks == 0)
            nearest = MIN(nearest, ticks);
    }
    return nearest;
}

/* A figure in mid-fall or on the other's head is in a slot that the graph may never use, so this
 * takes the nearest one below that it does. */
static bool locate(const Field *field, const Object *object, Node *node)
{
    Cell cell = object_cell(object);
    Site site = site_at(cell.x, cell.y);
    for (int height = MIN(cell.z, HEIGHT_COUNT - 1); height >= 0; height--) {
        bool on_air = object->fall && !object->stun;
        *node = node_at(site, height + (on_air ? SLOT_ON_AIR : 0));
        if (field_has(field, *node))
            return true;
        *node = node_at(site, height);
        if (field_has(field, *node))
            return true;
    }
    return false;
}

static int cost_of_leaving(const Guide *guide, const Field *way_out, const Object *object)
{
    Cell cell = object_cell(object);
    Node node;
    if (!city_contains(cell.x, cell.y))
        return 0;
    return locate(way_out, object, &node) ? field_cost(way_out, node)
                                          : guide->cost_after_finding + OFF_THE_MAP;
}

static uint32_t mix(uint32_t situation, const Object *object)
{
    uint32_t place = object->x | object->y << 8 | (object->z & 7) << 16 |
                     (object->facing & 3) << 19 | (object->fall & 7) << 21 |
                     (uint32_t)object->stun << 24;
    return (situation ^ place) * 0x9E3779B1u;
}

/* The search otherwise cares nothing for time, and would dawdle until it had none. */
static int cost_of_lateness(const State *state, int ticks_needed)
{
    const Variables *variables = &state->variables;
    int time = variables->time.high << 8 | variables->time.low;
    int ticks_left = (time - 1) * TICKS_PER_TIME_UNIT + variables->divider;
    return LATENESS_COST * MAX(ticks_needed - ticks_left, 0);
}

static Estimate estimate_seeking(Guide *guide, const State *state)
{
    const Object *player = &state->objects[OBJECT_PLAYER];
    Node node;
    int cost, ant = 0;
    if (locate(guide->to_friend, player, &node)) {
        ant = nearest_ant(guide, state, node);
        cost = field_cost(guide->to_friend, node) + ant;
        if (!guide->next_steps)
            cost += cost_of_lateness(state, cost + player->stun + guide->ticks_back);
    } else {
        cost = guide->cost_after_finding + OFF_THE_MAP +
               cell_distance(object_cell(player), object_cell(&state->objects[OBJECT_FRIEND]));
    }
    return (Estimate){guide->cost_after_finding + cost + player->stun,
                      mix(ant * 0x85EBCA6Bu, player)};
}

static Estimate estimate_leading(const Guide *guide, const State *state)
{
    const Object *player = &state->objects[OBJECT_PLAYER], *friend = &state->objects[OBJECT_FRIEND];
    int gap = cell_distance(object_cell(player), object_cell(friend));
    int friend_cost = cost_of_leaving(guide, guide->spots->friend_way_out, friend);
    int player_cost = cost_of_leaving(guide, guide->spots->way_out, player);
    gap = MAX(gap + ABS(player->z - friend->z) / 2 * 2, ABS(player_cost - friend_cost));
    int cost = 2 * friend_cost + 2 * MAX(gap - LEASH, 0) + 2 * MAX(player_cost - friend_cost, 0) +
               player->stun + friend->stun +
               cost_of_lateness(state, MAX(friend_cost + friend->stun, player_cost + player->stun));
    return (Estimate){
        cost, mix((friend->x | friend->y << 8 | friend->z << 16 | 1 << 24) * 0x85EBCA6Bu, player)};
}

Estimate guide_estimate(Guide *guide, const State *state)
{
    Estimate estimate = state->objects[OBJECT_FRIEND].state == FRIEND_LOST
                            ? estimate_seeking(guide, state)
                            : estimate_leading(guide, state);
    estimate.cost +=
        ENERGY_COST * (2 * guide->survey->levels.energy - state->variables.player_energy.low -
                       state->variables.friend_energy.low);
    return estimate;
}
