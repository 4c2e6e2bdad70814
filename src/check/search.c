#include "check/search.h"
#include "check/best_first.h"
#include "check/exhaust.h"

enum {
    FIRST_PATIENCE = 1 << 14, /* ticks of trial */
    MOST_DOUBLINGS = 6,
    LONGEST_ROUND = 1 << 21, /* which bounds the memory */
    PLAN_PRICE = 1 << 15,    /* as ticks of trial */
    MOST_IDLE_PLANS = 2,
    MOST_DEAD_ENDS = 6, /* enough for some to have had grenades */
    FIRST_WIDTH = 64,
    WIDE_PATIENCE = 512,   /* for each state of the width: some 50 ticks of play */
    HUNTING_CAUTION = 100, /* a bite is worse than two chasers are good */
    UNPLANNED_SHARE = 16,  /* with no plan, the rounds get only so small a part of the effort */
    EXHAUSTIVE_SHARE = 4,
    /* At this haste, a win on foot is seldom more than a few in 100 longer than the quickest. */
    GREAT_HASTE = 12,
    HOPELESS_LATENESS = 115 /* percent of the time, at that haste */
};

/* From one late win to the next. More haste finds quicker wins, and takes longer to. */
static const int hastes[] = {0, 8, GREAT_HASTE, 13, 14, 16};

typedef struct {
    const World *world;
    const Spots *spots;
    int index;
    GCancellable *cancellable;
    const State *start;
    size_t effort, exhaustive_effort;
    Tasks *tasks[AIM_COUNT];
    Approach approaches[AIM_COUNT]; /* of those */
    int rounds, stalls, late_wins;
    int quickest;       /* of the late wins */
    int least_distance; /* of the rounds that stalled */
    Verdict stall;      /* of that round */
    Aim best_aim;
    bool defeats;
    int dead_ends; /* rounds that have run out of states, with no narrow width to blame */
    Exhaustion exhaustion;
} Quest;

/* With no end of time, a late win tells how much is needed. */
static State with_clock_stopped(State state)
{
    state.variables.time = (Counter){G_MAXINT8, G_MAXUINT8};
    return state;
}

static void spend(Quest *quest, size_t effort)
{
    quest->effort -= MIN(quest->effort, effort);
}

static Tasks *tasks_for(Quest *quest, Approach approach)
{
    Tasks **tasks = &quest->tasks[approach.aim];
    const Approach *last = &quest->approaches[approach.aim];
    if (*tasks && (*tasks)->planned &&
        (last->gathered != approach.gathered || last->reckless != approach.reckless))
        g_clear_pointer(tasks, tasks_free);
    if (!*tasks) {
        *tasks = tasks_new(quest->spots, quest->index, quest->start, approach);
        quest->approaches[approach.aim] = approach;
    }
    return *tasks;
}

/* Every other pair of rounds fetches whatever the rounds so far were short of. */
static Approach next_approach(const Quest *quest)
{
    const int pair = quest->rounds / AIM_COUNT;
    Approach approach = {quest->rounds % AIM_COUNT, .reckless = quest->late_wins && pair % 4 >= 2};
    if (pair % 2)
        approach.gathered = (quest->late_wins ? 1 << THING_TIME : 0) |
                            (quest->defeats ? 1 << THING_ENERGY : 0) |
                            (quest->stalls ? 1 << THING_AMMO : 0);
    return approach;
}

static const Scenario *scenario_of(const Quest *quest)
{
    return &quest->spots->ways[quest->index].survey->scenario;
}

/* In a crowd, the way that clears the most at first often ends in a corner, and a search that goes
 * back only a little at a time stays there. */
static bool needs_wide_search(const Quest *quest)
{
    return scenario_of(quest)->goals & GOAL_CLEAR && quest->defeats && quest->stalls % 3 == 1;
}

static Tactics next_tactics(const Quest *quest)
{
    /* Each haste is tried with each aim, but for none at all. */
    size_t step = (quest->late_wins + 1) / AIM_COUNT;
    Tactics tactics = {
        .seed = quest->rounds,
        .haste = hastes[step < G_N_ELEMENTS(hastes) ? step : 1 + step % (G_N_ELEMENTS(hastes) - 1)],
        .caution = scenario_of(quest)->goals & GOAL_CLEAR ? HUNTING_CAUTION : 0,
        .grenades = quest->stalls % 4 >= 2,
        .patience = (size_t)FIRST_PATIENCE << MIN(quest->stalls / 2 + step, MOST_DOUBLINGS),
        .effort = MIN(quest->effort, LONGEST_ROUND),
    };
    if (needs_wide_search(quest)) {
        tactics.width = FIRST_WIDTH << MIN(quest->stalls / 3 * 2, MOST_DOUBLINGS);
        tactics.patience = (size_t)tactics.width * WIDE_PATIENCE;
    }
    return tactics;
}

/* With every pick-up. */
static int most_ticks(const Quest *quest)
{
    return spots_ticks_allowed(&quest->spots->levels, quest->index) +
           scenario_ticks_gained(scenario_of(quest), scenario_all_things(scenario_of(quest)));
}

static void note_late_win(Quest *quest, const Tactics *tactics, int ticks)
{
    quest->quickest = quest->late_wins++ ? MIN(quest->quickest, ticks) : ticks;
    bool all_aims_hurried = tactics->haste >= GREAT_HASTE && quest->late_wins % AIM_COUNT == 1;
    if (all_aims_hurried && quest->spots->ways[quest->index].reach == REACH_ON_FOOT &&
        !(scenario_of(quest)->goals & GOAL_CLEAR) &&
        quest->quickest * 100 > most_ticks(quest) * HOPELESS_LATENESS)
        quest->effort = 0;
}

static void note_stall(Quest *quest, Aim aim, const SearchResult *result)
{
    if (!quest->stalls++ || result->distance < quest->least_distance) {
        quest->least_distance = result->distance;
        quest->stall = guide_explain(quest->tasks[aim], &result->nearest, result->task);
        quest->best_aim = aim;
    }
}

static SearchResult search_from(Quest *quest, const State *start, Tasks *tasks,
                                const Tactics *tactics)
{
    SearchResult result =
        best_first_search(quest->world, start, tasks, tactics, quest->cancellable);
    /* However soon a search ends, it has its price. */
    spend(quest, MAX(result.effort, FIRST_PATIENCE));
    quest->defeats |= result.defeats;
    return result;
}

/* The friend and the chasers move, so a plan goes stale. This plans again from where a search has
 * stalled, for as long as that gets something done. If it does not, a chaser may be blocking a
 * doorway. Returns whether `keys` then win. */
static bool carry_on(Quest *quest, Approach approach, Tactics tactics, SearchResult last,
                     GArray *keys)
{
    for (int idle = 0; idle < MOST_IDLE_PLANS && !last.won && quest->effort;) {
        const State from = last.nearest;
        Tasks *tasks = tasks_new(quest->spots, quest->index, &from, approach);
        spend(quest, PLAN_PRICE);
        last = search_from(quest, &from, tasks, &tactics);
        tasks_free(tasks);
        g_array_append_vals(keys, last.keys->data, last.keys->len);
        g_array_unref(last.keys);
        const bool advanced = last.nearest.progress.treasures_left < from.progress.treasures_left ||
                              last.nearest.progress.chasers_left < from.progress.chasers_left;
        idle = advanced ? 0 : idle + 1;
        tactics.grenades |= !advanced;
    }
    return last.won;
}

/* Returns the keys if they win in time. */
static GArray *run_round(Quest *quest)
{
    const Approach approach = next_approach(quest);
    Tasks *tasks = tasks_for(quest, approach);
    if (!quest->rounds && tasks->planned && !tasks->plan)
        quest->effort /= UNPLANNED_SHARE;
    const Tactics tactics = next_tactics(quest);
    const State start = with_clock_stopped(*quest->start);
    quest->rounds++;
    const SearchResult result = search_from(quest, &start, tasks, &tactics);
    g_autoptr(GArray) keys = result.keys;
    const bool won = result.won || (tasks->plan && !result.exhausted &&
                                    carry_on(quest, approach, tactics, result, keys));
    if (result.exhausted && !tactics.width && ++quest->dead_ends == MOST_DEAD_ENDS)
        quest->effort = 0;
    if (!won)
        note_stall(quest, approach.aim, &result);
    else if (keys_rescue_length(quest->world, quest->start, keys) != keys->len)
        note_late_win(quest, &tactics, keys->len);
    else
        return g_steal_pointer(&keys);
    return NULL;
}

/* It would end the same way again, so it is tried only once. */
static GArray *try_every_way(Quest *quest)
{
    if (!quest->exhaustive_effort)
        return NULL;
    quest->exhaustion =
        exhaust_attempt(quest->world, quest->start, quest->exhaustive_effort, quest->cancellable);
    quest->exhaustive_effort = 0;
    return quest->exhaustion.keys;
}

static bool is_won_with_full_energy(Quest *quest)
{
    State start = with_clock_stopped(*quest->start);
    start.variables.player_energy.low = start.variables.friend_energy.low = G_MAXUINT8;
    const Tactics tactics = {.patience = 4 * FIRST_PATIENCE, .effort = LONGEST_ROUND};
    const SearchResult result = best_first_search(
        quest->world, &start, quest->tasks[quest->best_aim], &tactics, quest->cancellable);
    g_array_unref(result.keys);
    return result.won;
}

static Verdict explain(Quest *quest)
{
    const Scenario *scenario = scenario_of(quest);
    Verdict verdict = quest->stall;
    if (quest->late_wins)
        verdict =
            (Verdict){VERDICT_LATE, quest->quickest,
                      scenario->goals & GOAL_RESCUE ? spot_cell(&quest->spots->levels, quest->index)
                                                    : scenario->start,
                      .ticks_allowed = most_ticks(quest)};
    else if (quest->exhaustion.eaten_by)
        verdict = (Verdict){VERDICT_CORNERED, quest->exhaustion.eaten_by, scenario->start};
    else if (quest->defeats && is_won_with_full_energy(quest))
        verdict.kind = VERDICT_EATEN;
    verdict.certain = quest->exhaustion.complete;
    return verdict;
}

GArray *search_rescue(const World *world, const State *start, const Spots *spots, int index,
                      size_t effort, Verdict *failure, GCancellable *cancellable)
{
    Quest quest = {world, spots, index, cancellable, start, effort, effort / EXHAUSTIVE_SHARE};
    GArray *keys;
    do {
        keys = run_round(&quest);
        if (!keys && (quest.dead_ends || !quest.effort))
            keys = try_every_way(&quest);
    } while (!keys && quest.effort && !quest.exhaustion.complete &&
             !g_cancellable_is_cancelled(cancellable));
    if (!keys && failure)
        *failure = explain(&quest);
    for (int aim = 0; aim < AIM_COUNT; aim++)
        g_clear_pointer(&quest.tasks[aim], tasks_free);
    return keys;
}

guint keys_rescue_length(const World *world, const State *start, const GArray *keys)
{
    State state = *start;
    for (guint tick = 0; tick < keys->len; tick++)
        if (simulation_tick(&state, world, g_array_index(keys, HeldKeys, tick)).ended)
            return state_is_won(&state) ? tick + 1 : 0;
    return 0;
}
