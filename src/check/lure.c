#include "check/lure.h"
#include "game/attempt.h"

enum { MAX_ANT_MAPS = 256 };

/* In `next_steps`. */
enum { STEP_UNKNOWN, STEP_NONE, STEP_FIRST_MAP };

/* The ticks that an ant takes to walk to one site. */
typedef struct {
    Site goal;
    uint8_t ticks[CITY_SIDE][CITY_SIDE];
} AntMap;

struct Lure {
    const Survey *survey;
    const Field *field;
    const Graph *graph;
    uint16_t *next_steps; /* for each node, the AntMap of the next ant that its way needs */
    GPtrArray *ant_maps;
};

Lure *lure_new(const Survey *survey, const Field *field, const Graph *graph)
{
    Lure *lure = g_new(Lure, 1);
    *lure = (Lure){survey, field, graph, graph->steps ? g_new0(uint16_t, NODE_COUNT) : NULL,
                   g_ptr_array_new_with_free_func(g_free)};
    return lure;
}

void lure_free(Lure *lure)
{
    g_free(lure->next_steps);
    g_ptr_array_unref(lure->ant_maps);
    g_free(lure);
}

static AntMap *ant_map_new(const Survey *survey, Site goal)
{
    AntMap *map = g_new(AntMap, 1);
    g_autofree Site *queue = g_new(Site, CITY_SIDE * CITY_SIDE);
    memset(map->ticks, FARTHEST_ANT, sizeof map->ticks);
    map->goal = queue[0] = goal;
    map->ticks[site_y(goal)][site_x(goal)] = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        int ticks = map->ticks[site_y(queue[head])][site_x(queue[head])] + 1;
        for (int facing = 0; facing < FACING_COUNT; facing++) {
            Site site = site_beside(queue[head], facing);
            if (survey->ant_steps.at[site] && ticks < map->ticks[site_y(site)][site_x(site)]) {
                map->ticks[site_y(site)][site_x(site)] = ticks;
                queue[tail++] = site;
            }
        }
    }
    return map;
}

static uint16_t step_at(Lure *lure, Site site)
{
    for (guint i = 0; i < lure->ant_maps->len; i++)
        if (((const AntMap *)lure->ant_maps->pdata[i])->goal == site)
            return STEP_FIRST_MAP + i;
    if (lure->ant_maps->len == MAX_ANT_MAPS)
        return STEP_NONE;
    g_ptr_array_add(lure->ant_maps, ant_map_new(lure->survey, site));
    return STEP_FIRST_MAP + lure->ant_maps->len - 1;
}

static uint16_t next_step(Lure *lure, Node from)
{
    Node node = from;
    Edge edge;
    while (lure->next_steps[node] == STEP_UNKNOWN) {
        if (!field_next(lure->field, lure->graph, node, &edge))
            lure->next_steps[node] = STEP_NONE;
        else if (edge.by_ant)
            lure->next_steps[node] = step_at(lure, node_site(node));
        else
            node = edge.to;
    }
    return lure->next_steps[from] = lure->next_steps[node];
}

static const AntMap *next_map(Lure *lure, Node node)
{
    uint16_t step = lure->next_steps ? next_step(lure, node) : STEP_NONE;
    return step == STEP_NONE ? NULL : lure->ant_maps->pdata[step - STEP_FIRST_MAP];
}

int lure_ticks(Lure *lure, const State *state, Node node)
{
    const AntMap *map = next_map(lure, node);
    if (!map)
        return 0;
    int nearest = FARTHEST_ANT;
    for (int index = OBJECT_FIRST_ANT; index < state_object_count(state); index++) {
        const Object *ant = &state->objects[index];
        Cell cell = object_cell(ant);
        int ticks = city_contains(cell.x, cell.y) ? map->ticks[cell.y][cell.x] : FARTHEST_ANT;
        if (object_is_present(ant) && (ant->stun != STUN_PARALYSED || ticks == 0))
            nearest = MIN(nearest, ticks);
    }
    return nearest;
}

bool lure_place(Lure *lure, Node node, Site *site)
{
    const AntMap *map = next_map(lure, node);
    if (map)
        *site = map->goal;
    return map != NULL;
}
