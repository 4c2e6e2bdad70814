#include "check/lattice.h"
#include "check/field.h"

enum { FIRST_ROOM = 1 << 10 };

typedef struct {
    Lattice *lattice;
    const Survey *survey;
    const WalkRules *rules;
    Graph graph;
    Heights blocks; /* with no door or flip */
    Heights things;
    ThingSet gates, spikes, stopping;
    uint32_t vertex_room, link_room;
    uint32_t vertex_of[NODE_COUNT]; /* 0 until it has one, since that is the first stop's own */
} Builder;

static ThingSet things_in(const Builder *builder, Site site, uint8_t heights)
{
    return builder->things.at[site] & heights
               ? scenario_things_in(builder->lattice->scenario, site_x(site), site_y(site), heights)
               : 0;
}

/* The keys and switches that the gates of a column follow. */
static Phase gate_mask(const Builder *builder, Site site)
{
    Phase mask = 0;
    for (ThingSet left = things_in(builder, site, G_MAXUINT8) & builder->gates; left;
         left &= left - 1)
        mask |= thing_phase_bit(builder->lattice->scenario->things[thing_set_first(left)]);
    return mask;
}

static void list_gate_columns(const Builder *builder, int gate)
{
    const Scenario *scenario = builder->lattice->scenario;
    const Cell cell = scenario->things[gate].cell;
    const Phase mask = gate_mask(builder, site_at(cell.x, cell.y));
    uint8_t *columns = builder->lattice->gate_columns[gate];
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        columns[phase] = phase & ~mask ? columns[phase & mask]
                                       : scenario_column_in(scenario, cell.x, cell.y, phase);
}

static void note_things(Builder *builder)
{
    const Scenario *scenario = builder->lattice->scenario;
    for (int i = 0; i < scenario->thing_count; i++) {
        const Thing thing = scenario->things[i];
        heights_add(&builder->things, thing.cell);
        if (thing_is_gate(thing)) {
            builder->gates |= thing_bit(i);
            builder->blocks.at[site_at(thing.cell.x, thing.cell.y)] &= ~(1 << thing.cell.z);
        } else if (thing.kind == THING_SPIKES) {
            builder->spikes |= thing_bit(i);
        } else if (thing.kind <= THING_KEY || thing.kind == THING_SWITCH) {
            builder->stopping |= thing_bit(i);
        }
    }
    for (ThingSet left = builder->gates; left; left &= left - 1)
        list_gate_columns(builder, thing_set_first(left));
}

static Sights sights_from(const Builder *builder, Node node)
{
    const WalkRules *rules = builder->rules;
    Sights sights = graph_is_out(&builder->graph, node) ? SIGHT_OUT : 0;
    for (Sights left = rules->sought & SIGHT_CHASERS; left; left &= left - 1) {
        const Cell chaser = rules->chasers[__builtin_ctz(left)];
        if (node_slot(node) == chaser.z &&
            cell_distance(node_cell(node), cell_within_fence(chaser)) <= rules->chaser_distance)
            sights |= left & -left;
    }
    if (rules->sought & SIGHT_FRIEND &&
        (rules->up_to_friend ? node == node_within_fence(rules->friend)
                             : survey_finds_from(builder->survey, node, rules->friend)))
        sights |= SIGHT_FRIEND;
    return sights & rules->sought;
}

static uint32_t add_vertex(Builder *builder, Node node, uint8_t column, int stop)
{
    Lattice *lattice = builder->lattice;
    if (lattice->vertex_count == builder->vertex_room)
        lattice->vertices = g_renew(Vertex, lattice->vertices, builder->vertex_room *= 4);
    lattice->vertices[lattice->vertex_count] =
        (Vertex){node, sights_from(builder, node), .column = column, stop};
    return lattice->vertex_count++;
}

static inline void add_link(Builder *builder, Link link)
{
    Lattice *lattice = builder->lattice;
    if (lattice->link_count == builder->link_room)
        lattice->links = g_renew(Link, lattice->links, builder->link_room *= 4);
    lattice->links[lattice->link_count++] = link;
}

static inline uint32_t vertex_at(Builder *builder, Node node)
{
    if (!builder->vertex_of[node])
        builder->vertex_of[node] =
            add_vertex(builder, node, builder->blocks.at[node_site(node)], NO_STOP);
    return builder->vertex_of[node];
}

/* The count of stops if there is none such. */
static uint32_t find_stop(const Lattice *lattice, Node node, ThingSet entered)
{
    uint32_t i = 0;
    while (i < lattice->stops->len &&
           (lattice_stop(lattice, i)->node != node || lattice_stop(lattice, i)->entered != entered))
        i++;
    return i;
}

static const Stop *stop_at(Builder *builder, Node node, ThingSet entered)
{
    Lattice *lattice = builder->lattice;
    const uint32_t index = find_stop(lattice, node, entered);
    if (index == lattice->stops->len) {
        const ThingSet gates = things_in(builder, node_site(node), G_MAXUINT8) & builder->gates;
        const Phase after = scenario_phase_after(lattice->scenario, entered);
        const Stop stop = {node,
                           entered,
                           sights_from(builder, node),
                           after & PHASE_KEYS,
                           after & PHASE_SWITCHES,
                           gates ? thing_set_first(gates) : -1,
                           add_vertex(builder, node, 0, index)};
        g_array_append_val(lattice->stops, stop);
    }
    return lattice_stop(lattice, index);
}

/* On flat ground, with nothing about, a jump only leads where a step does. Leaving those out leaves
 * a third of the nodes. */
static bool is_jump_needless(const Builder *builder, Node from)
{
    const Site site = node_site(from);
    const uint8_t blocks = builder->blocks.at[site];
    bool flat = !builder->things.at[site] && blocks == (1 << node_slot(from)) - 1;
    for (int facing = 0; flat && facing < FACING_COUNT; facing++) {
        const Site beside = site_beside(site, facing);
        flat = builder->blocks.at[beside] == blocks && !builder->things.at[beside];
    }
    return flat && !builder->rules->with_ants;
}

/* For an edge into a column with things. Returns whether one may go on without stopping. */
static bool meet_things(Builder *builder, Node from, Edge edge, Link *link)
{
    const Site site = node_site(edge.to);
    const ThingSet entered =
        edge.by_portal ? 0 : things_in(builder, site, edge_entered(from, edge.to));
    link->bites = entered & builder->spikes;
    link->cost += link->bites * builder->rules->bite_cost;
    if (!(entered & builder->stopping) && !gate_mask(builder, site))
        return true;
    const Stop *stop = stop_at(builder, edge.to, entered & builder->stopping);
    link->to = stop->vertex;
    add_link(builder, *link);
    return !stop->switches && stop->gate < 0;
}

static void link_moves(Builder *builder, Node node, uint8_t column)
{
    uint8_t *blocks = &builder->blocks.at[node_site(node)];
    const uint8_t ungated = *blocks;
    *blocks = column;
    const bool flat = is_jump_needless(builder, node);
    Edge edges[MAX_EDGES];
    const int count = graph_edges(&builder->graph, node, edges);
    *blocks = ungated;
    for (int i = count; i-- > 0;) {
        const Edge edge = edges[i];
        Link link = {.cost = edge_cost(&builder->graph, &edge),
                     edge.ticks,
                     edge.by_ant,
                     edge.bad_fall,
                     edge.by_portal};
        if ((flat && node_site(edge.to) == node_site(node)) ||
            (builder->things.at[node_site(edge.to)] && !meet_things(builder, node, edge, &link)))
            continue;
        link.to = vertex_at(builder, edge.to);
        add_link(builder, link);
    }
}

static void link_departures(Builder *builder, Stop stop)
{
    if (stop.gate < 0) {
        add_link(builder, (Link){vertex_at(builder, stop.node)});
        return;
    }
    const Phase mask = gate_mask(builder, node_site(stop.node));
    uint64_t linked = 0; /* a bit for each column */
    Phase phase = 0;
    do {
        const uint8_t column = builder->lattice->gate_columns[stop.gate][phase];
        if (!(linked >> column & 1))
            add_link(builder, (Link){add_vertex(builder, stop.node, column, NO_STOP)});
        linked |= (uint64_t)1 << column;
    } while ((phase = next_subset(phase, mask)));
}

Lattice *lattice_new(const Survey *survey, const WalkRules *rules, Node start)
{
    g_autofree Builder *builder = g_new0(Builder, 1);
    Lattice *lattice = builder->lattice = g_new0(Lattice, 1);
    lattice->scenario = &survey->scenario;
    lattice->vertices = g_new(Vertex, builder->vertex_room = FIRST_ROOM);
    lattice->links = g_new(Link, builder->link_room = FIRST_ROOM);
    lattice->stops = g_array_new(FALSE, FALSE, sizeof(Stop));
    builder->survey = survey;
    builder->rules = rules;
    builder->graph = rules->with_ants ? survey->with_ants : survey->on_foot;
    builder->graph.blocks = &builder->blocks;
    builder->blocks = survey->blocks;
    note_things(builder);
    stop_at(builder, start, 0);
    for (uint32_t i = 0; i < lattice->vertex_count; i++) {
        const Vertex vertex = lattice->vertices[i];
        const uint32_t first = lattice->link_count;
        if (vertex.stop == NO_STOP)
            link_moves(builder, vertex.node, vertex.column);
        else
            link_departures(builder, *lattice_stop(lattice, vertex.stop));
        lattice->vertices[i].first_link = first;
        lattice->vertices[i].link_count = lattice->link_count - first;
    }
    return lattice;
}

void lattice_free(Lattice *lattice)
{
    g_free(lattice->vertices);
    g_free(lattice->links);
    g_array_unref(lattice->stops);
    g_free(lattice);
}

uint32_t lattice_sight_stop(Lattice *lattice, uint32_t vertex)
{
    const Vertex *at = &lattice->vertices[vertex];
    const uint32_t index = find_stop(lattice, at->node, 0);
    if (index == lattice->stops->len)
        g_array_append_vals(lattice->stops, &(Stop){at->node, 0, at->sights, .gate = -1, vertex},
                            1);
    return index;
}

uint32_t lattice_departure(const Lattice *lattice, uint32_t index, Phase phase)
{
    const Stop *stop = lattice_stop(lattice, index);
    const Vertex *vertex = &lattice->vertices[stop->vertex];
    if (vertex->stop == NO_STOP)
        return stop->vertex;
    const Link *link = &lattice->links[vertex->first_link];
    while (stop->gate >= 0 &&
           lattice->vertices[link->to].column != lattice->gate_columns[stop->gate][phase])
        link++;
    return link->to;
}
