#include "check/search.h"
#include "check/best_first.h"

enum {
    FIRST_PATIENCE = 1 << 14, /* ticks of trial */
    MOST_DOUBLINGS = 6,
    LONGEST_ROUND = 1 << 21, /* which bounds the memory */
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
    State start; /* with no end of time, so that a late win tells how much is needed */
    int ticks_allowed;
    size_t effort;
    Guide *guides[AIM_COUNT];
    int rounds, stalls, late_wins;
    int quickest;      /* of the late wins */
    SearchResult best; /* of the rounds that stalled */
    Aim best_aim;
    bool defeats, cornered;
} Hunt;

static int ticks_left(const State *state)
{
    const Variables *variables = &state->variables;
    int time = variables->time.high << 8 | variables->time.low;
    return (time - 1) * TICKS_PER_TIME_UNIT + variables->divider;
}

static Guide *guide_for(Hunt *hunt, Aim aim)
{
    if (!hunt->guides[aim])
        hunt->guides[aim] = guide_new(hunt->spots, hunt->index, aim);
    return hunt->guides[aim];
}

static Tactics next_tactics(const Hunt *hunt)
{
    /* Each haste is tried with each aim, but for none at all. */
    size_t step = (hunt->late_wins + 1) / AIM_COUNT;
    return (Tactics){
        .seed = hunt->rounds,
        .haste = hastes[step < G_N_ELEMENTS(hastes) ? step : 1 + step % (G_N_ELEMENTS(hastes) - 1)],
        .grenades = hunt->stalls % 4 >= 2,
        .patience = (size_t)FIRST_PATIENCE << MIN(hunt->stalls / 2 + step, MOST_DOUBLINGS),
        .effort = MIN(hunt->effort, LONGEST_ROUND),
    };
}

static void note_late_win(Hunt *hunt, const Tactics *tactics, int ticks)
{
    const SpotWays *ways = &hunt->spots->ways[hunt->index];
    hunt->quickest = hunt->late_wins++ ? MIN(hunt->quickest, ticks) : ticks;
    bool all_aims_hurried = tactics->haste >= GREAT_HASTE && hunt->late_wins % AIM_COUNT == 1;
    if (all_aims_hurried && ways->reach == REACH_ON_FOOT &&
        hunt->quickest * 100 > hunt->ticks_allowed * HOPELESS_LATENESS)
        hunt->effort = 0;
}

static void note_stall(Hunt *hunt, const Tactics *tactics, Aim aim, const SearchResult *result)
{
    hunt->defeats |= result->defeats;
    hunt->cornered = result->exhausted && result->defeats && tactics->grenades;
    if (!hunt->stalls++ || hunt->cornered || result->distance < hunt->best.distance) {
        hunt->best = *result;
        hunt->best_aim = aim;
    }
}

/* Returns the keys if they win in time. */
static GArray *run_round(Hunt *hunt)
{
    const Tactics tactics = next_tactics(hunt);
    Aim aim = hunt->rounds++ % AIM_COUNT;
    SearchResult result = best_first_search(hunt->world, &hunt->start, guide_for(hunt, aim),
                                            &tactics, hunt->cancellable);
    /* However soon a round ends, it has its price. */
    hunt->effort -= MIN(hunt->effort, MAX(result.effort, FIRST_PATIENCE));
    g_autoptr(GArray) keys = result.keys;
    if (!keys)
        note_stall(hunt, &tactics, aim, &result);
    else if ((int)keys->len > hunt->ticks_allowed)
        note_late_win(hunt, &tactics, keys->len);
    else
        return g_steal_pointer(&keys);
    return NULL;
}

static bool is_won_with_full_energy(Hunt *hunt)
{
    State start = hunt->start;
    start.variables.player_energy.low = start.variables.friend_energy.low = G_MAXUINT8;
    const Tactics tactics = {.patience = 4 * FIRST_PATIENCE, .effort = LONGEST_ROUND};
    g_autoptr(GArray) keys = best_first_search(hunt->world, &start, guide_for(hunt, hunt->best_aim),
                                               &tactics, hunt->cancellable)
                                 .keys;
    return keys != NULL;
}

static Verdict explain(Hunt *hunt)
{
    const Levels *levels = &hunt->spots->survey->levels;
    if (hunt->late_wins)
        return (Verdict){VERDICT_LATE, hunt->quickest, spot_cell(levels, hunt->index)};
    if (hunt->cornered)
        return (Verdict){VERDICT_CORNERED, hunt->best.deepest + 1, levels->start};
    Verdict verdict = guide_explain(guide_for(hunt, hunt->best_aim), &hunt->best.nearest);
    if (hunt->defeats && is_won_with_full_energy(hunt))
        verdict.kind = VERDICT_EATEN;
    return verdict;
}

GArray *search_rescue(const World *world, const State *start, const Spots *spots, int index,
                      size_t effort, Verdict *failure, GCancellable *cancellable)
{
    Hunt hunt = {world, spots, index, cancellable, *start, ticks_left(start), effort};
    hunt.start.variables.time = (Counter){G_MAXUINT8, G_MAXUINT8};
    GArray *keys;
    do
        keys = run_round(&hunt);
    while (!keys && hunt.effort && !hunt.cornered && !g_cancellable_is_cancelled(cancellable));
    if (!keys && failure)
        *failure = explain(&hunt);
    for (int aim = 0; aim < AIM_COUNT; aim++)
        g_clear_pointer(&hunt.guides[aim], guide_free);
    return keys;
}

guint keys_rescue_length(const World *world, const State *start, const GArray *keys)
{
    State state = *start;
    for (guint tick = 0; tick < keys->len; tick++)
        if (simulation_tick(&state, world, g_array_index(keys, HeldKeys, tick)).ended)
            return state_is_rescued(&state) ? tick + 1 : 0;
    return 0;
}
