#include "check/walks.h"
#include "check/buckets.h"
#include "check/field.h"

enum { NO_STOP = -1, COLUMN_UNKNOWN = 0xFF };

/* The graph is copied into these as it is explored, since it is flooded many times over. */
typedef struct {
    Edge edge;
    uint32_t vertex;
    uint16_t cost;
    uint8_t bites;
} Link;

typedef struct {
    Node node;
    Sights sights;
    int stop; /* that it stands for, and then nothing leads on from it; or NO_STOP */
    uint32_t first_link;
    uint16_t link_count;
    bool linked;
} Vertex;

/* How the latest flood came to a vertex. */
typedef struct {
    int cost;
    uint32_t parent, link;
} Trail;

typedef struct {
    GArray *walks; /* of Walk */
    int reach;     /* none that costs this or less is missing */
    int spreads;   /* that it took */
} WalkList;

/* A flood may end once it is past a cost and has spread from so many vertices. */
typedef struct {
    int reach, spreads;
} Quota;

/* So that a room is flooded once, and the open city only a few times. */
enum { LEAST_SPREADS = 2000, SPREADS_GROWTH = 3 };

/* Each flood starts from this one, which takes on the links of its stop in its phase. */
enum { SOURCE_VERTEX = 0 };

struct Walks {
    const Survey *survey;
    const WalkRules *rules;
    Graph graph;
    Heights blocks; /* with no door or flip */
    Heights things;
    ThingSet gates, spikes, stopping;
    uint8_t gate_columns[THING_MAX_COUNT][PHASE_COUNT];
    uint32_t vertex_of[NODE_COUNT]; /* 0 until it has one */
    GArray *vertices, *links, *trails;
    GArray *stops, *stop_vertices;
    GHashTable *lists; /* of WalkList, by their first node and its column's blocks */
    Buckets queue;
};

static void walk_list_free(gpointer list)
{
    g_array_unref(((WalkList *)list)->walks);
    g_free(list);
}

Walks *walks_new(const Survey *survey, const WalkRules *rules)
{
    Walks *walks = g_new0(Walks, 1);
    walks->survey = survey;
    walks->rules = rules;
    walks->graph = rules->with_ants ? survey->with_ants : survey->on_foot;
    walks->graph.blocks = &walks->blocks;
    walks->blocks = survey->blocks;
    const Scenario *scenario = &survey->scenario;
    for (int i = 0; i < scenario->thing_count; i++) {
        const Thing thing = scenario->things[i];
        heights_add(&walks->things, thing.cell);
        if (thing_is_gate(thing)) {
            walks->gates |= thing_bit(i);
            walks->blocks.at[site_at(thing.cell.x, thing.cell.y)] &= ~(1 << thing.cell.z);
        } else if (thing.kind == THING_SPIKES) {
            walks->spikes |= thing_bit(i);
        } else if (thing.kind <= THING_KEY || thing.kind == THING_SWITCH) {
            walks->stopping |= thing_bit(i);
        }
    }
    memset(walks->gate_columns, COLUMN_UNKNOWN, sizeof walks->gate_columns);
    walks->vertices = g_array_new(FALSE, TRUE, sizeof(Vertex));
    g_array_set_size(walks->vertices, SOURCE_VERTEX + 1);
    walks->links = g_array_new(FALSE, FALSE, sizeof(Link));
    walks->trails = g_array_new(FALSE, TRUE, sizeof(Trail));
    g_array_set_size(walks->trails, SOURCE_VERTEX + 1);
    walks->stops = g_array_new(FALSE, FALSE, sizeof(Stop));
    walks->stop_vertices = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    walks->lists = g_hash_table_new_full(NULL, NULL, NULL, walk_list_free);
    return walks;
}

void walks_free(Walks *walks)
{
    g_array_unref(walks->vertices);
    g_array_unref(walks->links);
    g_array_unref(walks->trails);
    g_array_unref(walks->stops);
    g_array_unref(walks->stop_vertices);
    g_hash_table_unref(walks->lists);
    buckets_clear(&walks->queue);
    g_free(walks);
}

const GArray *walks_stops(const Walks *walks)
{
    return walks->stops;
}

static ThingSet things_in(const Walks *walks, Site site, uint8_t heights)
{
    const Scenario *scenario = &walks->survey->scenario;
    ThingSet set = 0;
    for (int i = 0; walks->things.at[site] & heights && i < scenario->thing_count; i++) {
        const Cell cell = scenario->things[i].cell;
        if (site_at(cell.x, cell.y) == site && heights >> cell.z & 1)
            set |= thing_bit(i);
    }
    return set;
}

static Sights sights_from(const Walks *walks, Node node)
{
    const WalkRules *rules = walks->rules;
    Sights sights = graph_is_out(&walks->graph, node) ? SIGHT_OUT : 0;
    for (Sights left = rules->sought & SIGHT_CHASERS; left; left &= left - 1) {
        const Cell chaser = rules->chasers[__builtin_ctz(left)];
        if (cell_distance(node_cell(node), cell_within_fence(chaser)) <= rules->chaser_distance &&
            node_slot(node) == chaser.z)
            sights |= left & -left;
    }
    if (rules->sought & SIGHT_FRIEND &&
        (rules->up_to_friend ? node == node_within_fence(rules->friend)
                             : survey_finds_from(walks->survey, node, rules->friend)))
        sights |= SIGHT_FRIEND;
    return sights & rules->sought;
}

static uint32_t add_vertex(Walks *walks, Vertex vertex)
{
    g_array_append_val(walks->vertices, vertex);
    g_array_append_vals(walks->trails, &(Trail){G_MAXINT}, 1);
    return walks->vertices->len - 1;
}

static uint32_t vertex_at(Walks *walks, Node node)
{
    if (!walks->vertex_of[node])
        walks->vertex_of[node] =
            add_vertex(walks, (Vertex){node, sights_from(walks, node), NO_STOP});
    return walks->vertex_of[node];
}

static uint32_t find_stop(Walks *walks, Node node, ThingSet entered)
{
    for (guint i = 0; i < walks->stops->len; i++) {
        const Stop *stop = &g_array_index(walks->stops, Stop, i);
        if (stop->node == node && stop->entered == entered)
            return i;
    }
    const ThingSet gates = things_in(walks, node_site(node), G_MAXUINT8) & walks->gates;
    Stop stop = {node, entered, sights_from(walks, node),
                 .gate = gates ? thing_set_first(gates) : -1};
    Phase after = 0;
    for (; entered; entered &= entered - 1)
        after = phase_after(after, walks->survey->scenario.things[thing_set_first(entered)]);
    stop.keys = after & PHASE_KEYS;
    stop.switches = after & PHASE_SWITCHES;
    const uint32_t vertex = add_vertex(walks, (Vertex){node, .stop = walks->stops->len});
    g_array_append_val(walks->stop_vertices, vertex);
    g_array_append_val(walks->stops, stop);
    return walks->stops->len - 1;
}

uint32_t walks_stop_at(Walks *walks, Node node)
{
    return find_stop(walks, node, 0);
}

/* On flat ground, with nothing about, a jump only leads where a step does. Leaving those out leaves
 * a third of the nodes. */
static bool is_jump_needless(const Walks *walks, Node from)
{
    const Site site = node_site(from);
    const uint8_t blocks = walks->blocks.at[site];
    bool flat = !walks->things.at[site] && blocks == (1 << node_slot(from)) - 1;
    for (int facing = 0; flat && facing < FACING_COUNT; facing++) {
        const Site beside = site_beside(site, facing);
        flat = walks->blocks.at[beside] == blocks && !walks->things.at[beside];
    }
    return flat && !walks->rules->with_ants;
}

static void add_links(Walks *walks, Node from, Edge edge)
{
    const Site site = node_site(edge.to);
    const ThingSet entered =
        edge.by_portal ? 0 : things_in(walks, site, edge_entered(from, edge.to));
    const int bites = (entered & walks->spikes) != 0;
    Link link = {edge, .cost = edge_cost(&walks->graph, &edge) + bites * walks->rules->bite_cost,
                 bites};
    if (entered & walks->stopping || things_in(walks, site, G_MAXUINT8) & walks->gates) {
        const uint32_t index = find_stop(walks, edge.to, entered & walks->stopping);
        link.vertex = g_array_index(walks->stop_vertices, uint32_t, index);
        g_array_append_val(walks->links, link);
        const Stop *stop = &g_array_index(walks->stops, Stop, index);
        if (stop->switches || stop->gate >= 0)
            return;
    }
    link.vertex = vertex_at(walks, edge.to);
    g_array_append_val(walks->links, link);
}

static void link_vertex(Walks *walks, uint32_t index)
{
    const Node node = g_array_index(walks->vertices, Vertex, index).node;
    const uint32_t first = walks->links->len;
    const bool flat = is_jump_needless(walks, node);
    Edge edges[MAX_EDGES];
    for (int i = graph_edges(&walks->graph, node, edges); i-- > 0;)
        if (!flat || node_site(edges[i].to) != node_site(node))
            add_links(walks, node, edges[i]);
    Vertex *vertex = &g_array_index(walks->vertices, Vertex, index);
    vertex->first_link = first;
    vertex->link_count = walks->links->len - first;
    vertex->linked = true;
}

static uint8_t column_in(Walks *walks, const Stop *stop, Phase phase)
{
    if (stop->gate < 0)
        return walks->blocks.at[node_site(stop->node)];
    uint8_t *column = &walks->gate_columns[stop->gate][phase];
    const Cell cell = node_cell(stop->node);
    if (*column == COLUMN_UNKNOWN)
        *column = scenario_column_in(&walks->survey->scenario, cell.x, cell.y, phase);
    return *column;
}

bool walks_is_open(Walks *walks, const Stop *stop, Phase phase)
{
    return stop->gate < 0 ||
           !(column_in(walks, stop, phase) >> slot_height(node_slot(stop->node)) & 1);
}

static void begin_flood(Walks *walks, uint32_t from, Phase phase)
{
    const Stop stop = g_array_index(walks->stops, Stop, from);
    uint8_t *blocks = &walks->blocks.at[node_site(stop.node)];
    const uint8_t ungated = *blocks;
    *blocks = column_in(walks, &stop, phase);
    g_array_index(walks->vertices, Vertex, SOURCE_VERTEX) = (Vertex){stop.node, .stop = NO_STOP};
    link_vertex(walks, SOURCE_VERTEX);
    *blocks = ungated;
    for (guint i = 0; i < walks->trails->len; i++)
        g_array_index(walks->trails, Trail, i).cost = i == SOURCE_VERTEX ? 0 : G_MAXINT;
    buckets_clear(&walks->queue);
    buckets_push(&walks->queue, 0, SOURCE_VERTEX);
}

static inline void spread_from(Walks *walks, uint32_t index, int cost)
{
    if (!g_array_index(walks->vertices, Vertex, index).linked)
        link_vertex(walks, index);
    const Vertex *vertex = &g_array_index(walks->vertices, Vertex, index);
    const Link *links = &g_array_index(walks->links, Link, 0);
    Trail *trails = &g_array_index(walks->trails, Trail, 0);
    for (uint32_t i = vertex->first_link, end = i + vertex->link_count; i < end; i++)
        if (cost + links[i].cost < trails[links[i].vertex].cost) {
            trails[links[i].vertex] = (Trail){cost + links[i].cost, index, i};
            buckets_push(&walks->queue, cost + links[i].cost, links[i].vertex);
        }
}

/* Floods on to the next stop within the quota, and gives the vertex at which it ends. Only the
 * nearest place that has a sight is a stop for it. With none left, the quota has the reach that was
 * met. */
static bool flood_to_stop(Walks *walks, Quota *quota, Sights *seen, uint32_t *stop, uint32_t *index)
{
    while (buckets_pop(&walks->queue, index)) {
        const int cost = walks->queue.lowest;
        if (cost > quota->reach && quota->spreads <= 0) {
            quota->reach = cost - 1;
            return false;
        }
        if (g_array_index(walks->trails, Trail, *index).cost != cost)
            continue;
        const Vertex vertex = g_array_index(walks->vertices, Vertex, *index);
        if (vertex.stop != NO_STOP) {
            *stop = vertex.stop;
            return true;
        }
        spread_from(walks, *index, cost);
        quota->spreads--;
        if (vertex.sights & ~*seen) {
            *seen |= vertex.sights;
            *stop = walks_stop_at(walks, vertex.node);
            return true;
        }
    }
    quota->reach = G_MAXINT;
    return false;
}

static const Link *link_back(const Walks *walks, uint32_t *index)
{
    const Trail *trail = &g_array_index(walks->trails, Trail, *index);
    *index = trail->parent;
    return &g_array_index(walks->links, Link, trail->link);
}

static WalkList *list_walks(Walks *walks, uint32_t from, Phase phase, Quota quota)
{
    WalkList *list = g_new(WalkList, 1);
    list->spreads = quota.spreads;
    list->walks = g_array_new(FALSE, FALSE, sizeof(Walk));
    Sights seen = 0;
    begin_flood(walks, from, phase);
    for (uint32_t stop, index; flood_to_stop(walks, &quota, &seen, &stop, &index);) {
        Walk walk = {stop, g_array_index(walks->trails, Trail, index).cost};
        while (index != SOURCE_VERTEX) {
            const Link *link = link_back(walks, &index);
            walk.ticks += link->edge.ticks;
            walk.bites += link->bites;
        }
        g_array_append_val(list->walks, walk);
    }
    list->reach = quota.reach;
    list->spreads -= quota.spreads;
    return list;
}

const GArray *walks_from(Walks *walks, uint32_t stop, Phase phase, int reach)
{
    const Stop *from = &g_array_index(walks->stops, Stop, stop);
    gpointer key = GUINT_TO_POINTER(from->node << 8 | column_in(walks, from, phase));
    WalkList *list = g_hash_table_lookup(walks->lists, key);
    if (!list || list->reach < reach) {
        const Quota quota = {reach, list ? SPREADS_GROWTH * list->spreads : LEAST_SPREADS};
        list = list_walks(walks, stop, phase, quota);
        g_hash_table_insert(walks->lists, key, list);
    }
    return list->walks;
}

void walks_trace(Walks *walks, uint32_t from, Phase phase, uint32_t to, GArray *edges)
{
    Sights seen = 0;
    uint32_t stop, index = SOURCE_VERTEX;
    begin_flood(walks, from, phase);
    while (flood_to_stop(walks, &(Quota){G_MAXINT}, &seen, &stop, &index) && stop != to)
        continue;
    for (const guint first = edges->len; index != SOURCE_VERTEX;)
        g_array_insert_vals(edges, first, &link_back(walks, &index)->edge, 1);
}
