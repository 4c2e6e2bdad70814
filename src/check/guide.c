#include "check/guide.h"
#include "check/lure.h"
#include "game/attempt.h"

enum {
    OFF_THE_MAP = 200, /* added where the graph knows no way on */
    ANT_WAIT = 60,     /* ticks */
    LEASH = 2,         /* the gap at which the friend follows best */
    FINDING_REWARD = 10,
    ENERGY_COST = 4
};

struct Guide {
    const WaysOut *out;
    Graph graph; /* of the way there */
    Field *to_friend;
    Lure *lure_there, *player_lure, *friend_lure;
    int stray_cost;       /* where no way on is known: more than that of the whole trip */
    int leading_distance; /* more than that of any likely state with the friend just found */
};

/* Where someone is in a Field. */
typedef struct {
    bool known;
    Node node;
    int cost;
} Bearing;

static void seed_sight(Guide *guide, const Survey *survey, Cell spot)
{
    g_autoptr(GArray) nodes = spot_finding_nodes(survey, spot);
    const Field *way_out = guide->out->player;
    bool any_way_out = false;
    for (guint i = 0; i < nodes->len; i++)
        any_way_out |= field_has(way_out, g_array_index(nodes, Node, i));
    for (guint i = 0; i < nodes->len; i++)
        if (!any_way_out || field_has(way_out, g_array_index(nodes, Node, i)))
            field_seed(guide->to_friend, g_array_index(nodes, Node, i));
}

Guide *guide_new(const Spots *spots, int index, Aim aim)
{
    Guide *guide = g_new0(Guide, 1);
    const Survey *survey = spots->survey;
    const SpotWays *ways = &spots->ways[index];
    Cell spot = spot_cell(&survey->levels, index);
    Node spot_node = node_of_cell(spot);
    /* If the way on foot is too long for the clock, an ant may give a short cut. */
    bool in_time = spot_is_in_time(ways, &survey->levels);
    bool there_on_foot = in_time && !ways->there.by_ant;
    const WaysOut *out = guide->out =
        in_time && ways->reach == REACH_ON_FOOT ? spots->on_foot : spots->with_ants;
    guide->graph = there_on_foot ? survey->on_foot : survey->with_ants;
    guide->graph.ant_cost = ANT_WAIT;
    guide->to_friend = field_new();
    if (aim == AIM_AT_SPOT && range_has(&survey->foot_range, spot_node) &&
        field_has(out->player, spot_node))
        field_seed(guide->to_friend, spot_node);
    else
        seed_sight(guide, survey, spot);
    field_spread_back(guide->to_friend, &guide->graph,
                      there_on_foot ? &survey->foot_range : &survey->range);
    guide->lure_there = lure_new(survey, guide->to_friend, &guide->graph);
    guide->player_lure = lure_new(survey, out->player, &out->player_graph);
    guide->friend_lure = lure_new(survey, out->friend, &out->friend_graph);

    int way_out = ways->back.steps ? MAX(field_cost(out->friend, spot_node), ways->back.ticks) : 0;
    Node start = node_of_cell(survey->levels.start);
    int way_there = field_has(guide->to_friend, start) ? field_cost(guide->to_friend, start) : 0;
    guide->stray_cost = way_there + 2 * way_out + OFF_THE_MAP;
    /* A friend with no way out counts twice: as far from the end, and as far from the player. */
    guide->leading_distance = TICK_DISTANCE * (ways->back.steps ? way_out : 2 * guide->stray_cost) +
                              (aim == AIM_AT_SPOT ? FINDING_REWARD : ANT_WAIT) +
                              (ways->back.by_ant ? 2 * FARTHEST_ANT : 0);
    return guide;
}

void guide_free(Guide *guide)
{
    lure_free(guide->lure_there);
    lure_free(guide->player_lure);
    lure_free(guide->friend_lure);
    field_free(guide->to_friend);
    g_free(guide);
}

/* A figure in mid-fall or on the other's head is in a slot that the graph may never use, so this
 * takes the nearest one below that it does. */
static Bearing locate(const Field *field, const Object *object)
{
    Cell cell = object_cell(object);
    Site site = site_at(cell.x, cell.y);
    bool on_air = object->fall && !object->stun;
    for (int height = MIN(cell.z, HEIGHT_COUNT - 1); height >= 0; height--) {
        Node node = node_at(site, height + (on_air ? SLOT_ON_AIR : 0));
        if (!field_has(field, node))
            node = node_at(site, height);
        if (field_has(field, node))
            return (Bearing){true, node, field->costs[node]};
    }
    return (Bearing){false};
}

/* Someone who may fall from here is as good as landed. The stun is counted when it comes; counted
 * now as well, it would make a bad fall look worse than any amount of wandering. */
static Bearing locate_leaving(const Guide *guide, const Field *way_out, const Object *object)
{
    Cell cell = object_cell(object);
    if (!city_contains(cell.x, cell.y))
        return (Bearing){false};
    Bearing bearing = locate(way_out, object);
    if (!bearing.known)
        return (Bearing){.cost = guide->stray_cost};
    Site site = node_site(bearing.node);
    int height = slot_height(node_slot(bearing.node));
    int landing = g_bit_nth_msf(guide->graph.blocks->at[site], height) + 1;
    if (height - landing >= BAD_FALL - 1)
        bearing.cost =
            MIN(bearing.cost, field_cost(way_out, node_at(site, landing)) + height - landing);
    return bearing;
}

static int ticks_for_ant(Lure *lure, const State *state, Bearing bearing)
{
    return bearing.known ? lure_ticks(lure, state, bearing.node) : 0;
}

static uint32_t mix(uint32_t situation, const Object *object)
{
    uint32_t place = object->x | object->y << 8 | (object->z & 7) << 16 |
                     (object->facing & 3) << 19 | (object->fall & 7) << 21 |
                     (uint32_t)object->stun << 24;
    return (situation * 0x85EBCA6Bu ^ place) * 0x9E3779B1u;
}

static Estimate estimate_seeking(Guide *guide, const State *state)
{
    const Object *player = &state->objects[OBJECT_PLAYER], *friend = &state->objects[OBJECT_FRIEND];
    Bearing there = locate(guide->to_friend, player);
    if (!there.known)
        there.cost = guide->stray_cost + cell_distance(object_cell(player), object_cell(friend));
    int ant = ticks_for_ant(guide->lure_there, state, there);
    return (Estimate){guide->leading_distance + TICK_DISTANCE * (there.cost + player->stun + ant),
                      .situation = mix(ant, player)};
}

static int straight_gap(const Object *player, const Object *friend)
{
    return cell_distance(object_cell(player), object_cell(friend)) +
           ABS(player->z - friend->z) / 2 * 2;
}

/* The player's walk to the friend is at least the difference between their walks to anywhere else.
 * That is what tells that a friend who was found through a wall must be fetched. */
static int walking_gap(const Guide *guide, const Object *player, const Object *friend, int out_gap)
{
    int gap = MAX(straight_gap(player, friend), out_gap);
    Bearing ours = locate(guide->to_friend, player), theirs = locate(guide->to_friend, friend);
    bool both_on_foot = ours.known && theirs.known && !guide->graph.steps;
    return both_on_foot ? MAX(gap, ABS(ours.cost - theirs.cost)) : gap;
}

static bool needs_ant(Lure *lure, Bearing bearing, Site *site)
{
    return bearing.known && lure_place(lure, bearing.node, site);
}

static Estimate estimate_leading(Guide *guide, const State *state)
{
    const Object *player = &state->objects[OBJECT_PLAYER], *friend = &state->objects[OBJECT_FRIEND];
    Bearing ours = locate_leaving(guide, guide->out->player, player);
    Bearing theirs = locate_leaving(guide, guide->out->friend, friend);
    int distance, gap, ant = 0;
    Site site;
    if (needs_ant(guide->friend_lure, theirs, &site) ||
        needs_ant(guide->player_lure, ours, &site)) {
        /* They climb the ant one at a time, so each one's progress must count by itself. */
        ant = MAX(ticks_for_ant(guide->friend_lure, state, theirs),
                  ticks_for_ant(guide->player_lure, state, ours));
        distance = ours.cost + theirs.cost + ant;
        gap = straight_gap(player, friend);
    } else {
        distance = TICK_DISTANCE * MAX(ours.cost, theirs.cost);
        gap = walking_gap(guide, player, friend, ABS(ours.cost - theirs.cost));
    }
    return (Estimate){distance + TICK_DISTANCE * MAX(gap - LEASH, 0) + player->stun + friend->stun,
                      .situation = mix(mix(ant + 1, friend), player)};
}

static bool is_seeking(const State *state)
{
    return state->objects[OBJECT_FRIEND].state == FRIEND_LOST;
}

Estimate guide_estimate(Guide *guide, const State *state)
{
    Estimate estimate = (is_seeking(state) ? estimate_seeking : estimate_leading)(guide, state);
    int energy = state->variables.player_energy.low + state->variables.friend_energy.low;
    estimate.harm = ENERGY_COST * (2 * G_MAXUINT8 - energy);
    return estimate;
}

Verdict guide_explain(Guide *guide, const State *nearest)
{
    const Object *player = &nearest->objects[OBJECT_PLAYER];
    const Object *friend = &nearest->objects[OBJECT_FRIEND];
    Site site;
    if (is_seeking(nearest)
            ? needs_ant(guide->lure_there, locate(guide->to_friend, player), &site)
            : needs_ant(guide->friend_lure, locate(guide->out->friend, friend), &site) ||
                  needs_ant(guide->player_lure, locate(guide->out->player, player), &site))
        return (Verdict){VERDICT_NO_ANT, .cell = node_cell(node_at(site, 0))};
    return is_seeking(nearest) ? (Verdict){VERDICT_NOT_FOUND, .cell = object_cell(player)}
                               : (Verdict){VERDICT_LEFT_BEHIND, .cell = object_cell(friend)};
}
