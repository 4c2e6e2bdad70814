#include "check/regions.h"

/* A node's mark is 0 until it is visited, then its place on the stack from 1, and at last its
 * region with this bit. */
#define PLACED 0x80000000u

typedef struct {
    Node node;
    uint32_t lowest; /* of the marks that it leads back to */
    Successors left;
} Frame;

typedef struct {
    Network *network;
    const Scenario *scenario;
    Graph graph;
    Heights blocks, things;
    bool near_thing[SITE_COUNT];
    uint32_t marks[NODE_COUNT];
    Node *stack;
    Frame *frames;
    uint32_t stack_size, room; /* there are never more frames than nodes on the stack */
} Finder;

static void note_things(Finder *finder)
{
    for (int i = 0; i < finder->scenario->thing_count; i++) {
        const Thing thing = finder->scenario->things[i];
        const Site site = site_at(thing.cell.x, thing.cell.y);
        if (thing_is_gate(thing))
            finder->network->gates[site] |= thing_phase_bit(thing);
        else
            heights_add(&finder->things, thing.cell);
        for (int side = 0; side < SIDE_COUNT; side++)
            finder->near_thing[site_on_side(site, side)] = true;
    }
}

/* Until the regions are known, its ends are nodes. */
static void add_link(Finder *finder, Node from, RegionLink link)
{
    link.from = from;
    g_array_append_val(finder->network->links, link);
}

static void enter_things(const Finder *finder, RegionLink *link, Site site, uint8_t heights)
{
    const ThingSet entered =
        scenario_things_in(finder->scenario, site_x(site), site_y(site), heights);
    const Phase after = scenario_phase_after(finder->scenario, entered);
    link->entered |= entered;
    link->keys = after & PHASE_KEYS;
    link->switches = after & PHASE_SWITCHES;
}

static uint8_t things_entered(const Finder *finder, Node from, Node to)
{
    return edge_entered(from, to) & finder->things.at[node_site(to)];
}

static void add_move(Finder *finder, Node from, Node to, RegionLink link)
{
    const Site site = node_site(to);
    uint8_t heights = things_entered(finder, from, to);
    Edge edge = {to};
    if (heights && graph_divert(&finder->graph, from, &edge, 1) && edge.by_portal) {
        const int portal = first_entered(from, heights & finder->graph.portals->cells.at[site]);
        heights &= edge_heights(from, node_at(site, portal));
        /* Arriving is not entering, but the twin has been got to. */
        link.entered =
            scenario_things_at(finder->scenario, node_cell(edge.to)) &
            (scenario_things(finder->scenario, THING_PORTAL, ANY_NUMBER) | finder->network->exits);
    }
    if (heights)
        enter_things(finder, &link, site, heights);
    link.arrival = edge.to;
    add_link(finder, from, link);
}

static void set_phase_around(Finder *finder, Site site, Phase phase)
{
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Site near = site_on_side(site, side);
        if (finder->network->gates[near])
            finder->blocks.at[near] =
                scenario_column_in(finder->scenario, site_x(near), site_y(near), phase);
    }
}

static Phase opener_of(const Successors *in, Phase phase, int side, int slot)
{
    Phase opener = 0;
    for (unsigned bits = phase; bits; bits &= bits - 1)
        if (!(in[phase ^ (bits & -bits)].slots[side] >> slot & 1))
            opener |= bits & -bits;
    return opener;
}

/* Makes a link of each move that depends on the phase or enters a thing, and returns the rest. */
static Successors sort_moves(Finder *finder, Node node)
{
    const Site site = node_site(node);
    Phase mask = 0, phase = 0;
    for (int side = 0; side < SIDE_COUNT; side++)
        mask |= finder->network->gates[site_on_side(site, side)];
    Successors in[PHASE_COUNT], plain;
    memset(&plain, 0xFF, sizeof plain);
    do {
        set_phase_around(finder, site, phase);
        in[phase] = graph_successors(&finder->graph, node);
        for (int side = 0; side < SIDE_COUNT; side++)
            plain.slots[side] &= in[phase].slots[side];
    } while ((phase = next_subset(phase, mask)));

    for (int side = 0; side < SIDE_COUNT; side++) {
        const Site to = site_on_side(site, side);
        const uint16_t always = plain.slots[side];
        for (unsigned slots = always; slots; slots &= slots - 1)
            if (things_entered(finder, node, node_at(to, __builtin_ctz(slots)))) {
                add_move(finder, node, node_at(to, __builtin_ctz(slots)), (RegionLink){0});
                plain.slots[side] ^= slots & -slots;
            }
        do
            for (unsigned slots = in[phase].slots[side] & ~always; slots; slots &= slots - 1) {
                const int slot = __builtin_ctz(slots);
                add_move(finder, node, node_at(to, slot),
                         (RegionLink){.mask = mask, phase, opener_of(in, phase, side, slot)});
            }
        while ((phase = next_subset(phase, mask)));
    }
    return plain;
}

/* Returns the frame at `depth`. The others may have moved. */
static inline Frame *visit(Finder *finder, ptrdiff_t depth, Node node)
{
    if (finder->stack_size == finder->room) {
        finder->room = 4 * finder->room + 1024;
        finder->stack = g_renew(Node, finder->stack, finder->room);
        finder->frames = g_renew(Frame, finder->frames, finder->room);
    }
    Frame *frame = &finder->frames[depth];
    finder->stack[finder->stack_size++] = node;
    finder->marks[node] = finder->stack_size;
    *frame = (Frame){node, finder->stack_size,
                     finder->near_thing[node_site(node)] ? sort_moves(finder, node)
                                                         : graph_successors(&finder->graph, node)};
    return frame;
}

static void close_region(Finder *finder, uint32_t first)
{
    Network *network = finder->network;
    for (uint32_t i = first; i < finder->stack_size; i++)
        finder->marks[finder->stack[i]] = PLACED | network->region_count;
    g_array_append_vals(network->nodes, &finder->stack[first], finder->stack_size - first);
    g_array_append_val(network->first_nodes, network->nodes->len);
    network->region_count++;
    finder->stack_size = first;
}

/* A successor stays among those left until it has a mark, so it is met again after its visit. */
static inline bool next_unvisited(Finder *finder, Frame *frame, Node *next)
{
    uint32_t linked = 0;
    for (int side = 0; side < SIDE_COUNT; side++)
        for (uint16_t *slots = &frame->left.slots[side]; *slots; *slots &= *slots - 1) {
            *next = node_at(site_on_side(node_site(frame->node), side), __builtin_ctz(*slots));
            const uint32_t mark = finder->marks[*next];
            if (!mark)
                return true;
            if (mark & PLACED && mark != linked) {
                add_link(finder, frame->node, (RegionLink){.arrival = *next});
                linked = mark;
            }
            frame->lowest = MIN(frame->lowest, mark);
        }
    return false;
}

static void search_from(Finder *finder, Node root)
{
    if (finder->marks[root])
        return;
    Frame *frame = visit(finder, 0, root);
    for (Node next;;) {
        if (next_unvisited(finder, frame, &next)) {
            frame = visit(finder, frame + 1 - finder->frames, next);
            continue;
        }
        if (frame->lowest == finder->marks[frame->node])
            close_region(finder, frame->lowest - 1);
        if (frame == finder->frames)
            return;
        frame[-1].lowest = MIN(frame[-1].lowest, frame->lowest);
        frame--;
    }
}

void regions_find(Network *network, const Scenario *scenario, const Graph *graph, const Node *roots,
                  int count)
{
    g_autofree Finder *finder = g_new0(Finder, 1);
    finder->network = network;
    finder->scenario = scenario;
    finder->blocks = *graph->blocks;
    finder->graph = *graph;
    finder->graph.blocks = &finder->blocks;
    note_things(finder);
    g_array_append_val(network->first_nodes, network->nodes->len);
    for (int i = 0; i < count; i++)
        search_from(finder, roots[i]);
    for (guint i = 0; i < network->links->len; i++)
        search_from(finder, network_link(network, i)->arrival);
    for (guint i = 0; i < network->links->len; i++) {
        RegionLink *link = &g_array_index(network->links, RegionLink, i);
        link->from = finder->marks[link->from] & ~PLACED;
        link->to = finder->marks[link->arrival] & ~PLACED;
    }
    g_free(finder->stack);
    g_free(finder->frames);
}
