#include "check/classic_ways.h"
#include "check/planned_ways.h"
#include "system/cores.h"

/* All that a spot's ways depend on besides its survey. */
typedef struct {
    uint16_t time; /* this and the energy are 0 in a classic level */
    uint8_t energy;
    Cell cell;
} Question;

/* The spots of the levels that share a survey. */
typedef struct {
    Survey *survey;
    Prospects *prospects;
    ClassicWays classic;
    int count;
    Question questions[SPOT_MAX_COUNT];
    SpotWays ways[SPOT_MAX_COUNT];
} Group;

/* What a Group is made from. */
typedef struct {
    const Game *game;
    const Scenario *scenario;
    int count;
    int indices[SPOT_MAX_COUNT];
    Question questions[SPOT_MAX_COUNT];
} Request;

static Placing find_placing(const Survey *survey, Cell spot)
{
    if (!(survey->scenario.goals & GOAL_RESCUE))
        return PLACING_FAIR;
    if (!city_contains(spot.x, spot.y))
        return survey_is_classic(survey) ? PLACING_OUTSIDE : PLACING_FAIR;
    return heights_have(&survey->blocks, spot) ? PLACING_IN_BLOCK : PLACING_FAIR;
}

static Group *group_new(Survey *survey, const Request *request)
{
    Group *group = g_atomic_rc_box_new0(Group);
    g_auto(OuterBounds) bounds = {survey};
    group->survey = survey_ref(survey);
    group->prospects = prospects_new(&bounds);
    group->count = request->count;
    memcpy(group->questions, request->questions, sizeof group->questions);
    Cell cells[SPOT_MAX_COUNT];
    for (int i = 0; i < group->count; i++)
        cells[i] = request->questions[i].cell;
    if (survey_is_classic(survey))
        group->classic = classic_ways_find(survey, cells, group->count, group->ways);
    const Clearing clearing =
        survey->scenario.goals & GOAL_CLEAR ? clearing_find(survey) : (Clearing){0};
    for (int i = 0; i < group->count; i++) {
        SpotWays *ways = &group->ways[i];
        if (!survey_is_classic(survey))
            *ways = planned_ways_find(&bounds, group->prospects, &request->game->levels,
                                      request->indices[i]);
        ways->survey = survey;
        ways->prospects = group->prospects;
        ways->clearing = clearing;
        ways->placing = find_placing(survey, cells[i]);
    }
    return group;
}

static void group_clear(gpointer data)
{
    Group *group = data;
    for (int i = 0; i < group->count; i++) {
        route_clear(&group->ways[i].there);
        route_clear(&group->ways[i].back);
        route_clear(&group->ways[i].to_break);
    }
    g_clear_pointer(&group->classic.on_foot, ways_out_free);
    g_clear_pointer(&group->classic.with_ants, ways_out_free);
    g_free(group->prospects);
    survey_unref(group->survey);
}

static void group_unref(gpointer group)
{
    if (group) /* a cancelled check leaves gaps */
        g_atomic_rc_box_release_full(group, group_clear);
}

static Group *group_for(const Request *request, const Spots *older)
{
    const Levels *levels = &request->game->levels;
    for (guint i = 0; older && i < older->groups->len; i++) {
        Group *group = older->groups->pdata[i];
        if (memcmp(&group->survey->scenario, request->scenario, sizeof(Scenario)) != 0)
            continue;
        const bool same =
            group->count == request->count &&
            memcmp(group->questions, request->questions, sizeof group->questions) == 0;
        return same ? g_atomic_rc_box_acquire(group) : group_new(group->survey, request);
    }
    g_autoptr(Survey) survey =
        survey_new_for(request->game, spot_id(levels, request->indices[0]).rescue);
    return group_new(survey, request);
}

static void ask_about(Request *request, int index)
{
    const Levels *levels = &request->game->levels;
    const int rescue = spot_id(levels, index).rescue;
    Question *question = &request->questions[request->count];
    request->indices[request->count++] = index;
    question->cell = spot_cell(levels, index);
    if (!scenario_is_classic(request->scenario)) {
        question->time = levels_number_in(levels, rescue, LEVEL_TIME);
        question->energy = levels_number_in(levels, rescue, LEVEL_ENERGY);
    }
}

/* What levels of one scenario may differ in. */
static void add_supplies(SpotWays *ways, const Levels *levels, int index)
{
    const ThingSet ammo = scenario_things(&ways->survey->scenario, THING_AMMO, ANY_NUMBER);
    ways->ticks_allowed += spots_ticks_allowed(levels, index);
    ways->has_grenades = levels_number_in(levels, spot_id(levels, index).rescue, LEVEL_AMMO) ||
                         ways->prospects->had & ammo;
    const Clearing clearing = ways->clearing;
    if (!ways->lack &&
        (clearing.by_no_means || (clearing.by_grenade_alone && !ways->has_grenades))) {
        ways->lack = LACK_CLEARING;
        ways->reach = REACH_DOUBTFUL;
    }
}

/* A request for each scenario, with all of its spots. */
static GArray *list_requests(const Game *game, const Scenario *scenarios)
{
    GArray *requests = g_array_new(FALSE, FALSE, sizeof(Request));
    for (int index = 0; index < spot_count(&game->levels); index++) {
        const Scenario *scenario = &scenarios[spot_id(&game->levels, index).rescue];
        guint i = 0;
        while (i < requests->len && memcmp(g_array_index(requests, Request, i).scenario, scenario,
                                           sizeof *scenario) != 0)
            i++;
        if (i == requests->len)
            g_array_append_vals(requests, &(Request){game, scenario}, 1);
        ask_about(&g_array_index(requests, Request, i), index);
    }
    return requests;
}

typedef struct {
    Spots *spots;
    const Spots *older;
    const GArray *requests;
    GCancellable *cancellable;
    int next; /* atomic */
} Answering;

static void answer_requests(gpointer data, gpointer unused)
{
    Answering *answering = data;
    Spots *spots = answering->spots;
    for (guint next; (next = g_atomic_int_add(&answering->next, 1)) < answering->requests->len;) {
        if (g_cancellable_is_cancelled(answering->cancellable))
            return;
        const Request *request = &g_array_index(answering->requests, Request, next);
        const Group *group = spots->groups->pdata[next] = group_for(request, answering->older);
        for (int i = 0; i < request->count; i++) {
            const int index = request->indices[i];
            spots->ways[index] = group->ways[i];
            add_supplies(&spots->ways[index], &spots->levels, index);
        }
    }
}

Spots *spots_new_until(const Game *game, const Spots *older, GCancellable *cancellable)
{
    g_autoptr(Spots) spots = g_atomic_rc_box_new0(Spots);
    spots->levels = game->levels;
    spots->count = spot_count(&game->levels);
    g_autofree Scenario *scenarios = g_new(Scenario, game->levels.rescue_count);
    for (int rescue = 0; rescue < MIN(game->levels.rescue_count, RESCUE_MAX_COUNT); rescue++)
        scenario_of_level(&scenarios[rescue], game, rescue);
    g_autoptr(GArray) requests = list_requests(game, scenarios);
    spots->groups = g_ptr_array_new_with_free_func(group_unref);
    g_ptr_array_set_size(spots->groups, requests->len);
    cores_share(answer_requests, &(Answering){spots, older, requests, cancellable});
    return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&spots);
}

Spots *spots_new_for(const Game *game, const Spots *older)
{
    return spots_new_until(game, older, NULL);
}

Spots *spots_ref(Spots *spots)
{
    return g_atomic_rc_box_acquire(spots);
}

static void spots_clear(gpointer data)
{
    g_ptr_array_unref(((Spots *)data)->groups);
}

void spots_unref(Spots *spots)
{
    g_atomic_rc_box_release_full(spots, spots_clear);
}
