#include "check/best_first.h"
#include "check/buckets.h"
#include "check/state_key.h"
#include "check/visits.h"
#include "check/vitals.h"

enum {
    SITUATION_BITS = 18,
    SEEN_BITS = 18,
    REPEAT_COST = 4, /* for each time that a like situation has come up */
    THROW_COST = REPEAT_COST,
    FULL_HASTE = 16,
    CANCEL_INTERVAL = 1024
};

/* A state that is waiting to be visited. It is worked out again from its parent, which saves nine
 * tenths of the memory. */
typedef struct {
    uint32_t parent;
    HeldKeys keys;
    uint16_t task;
} Candidate;

typedef struct {
    const World *world;
    Tasks *tasks;
    const Tactics *tactics;
    GRand *random;
    StateKey key;
    SearchResult result;
    Visit nearest;
    size_t effort_at_nearest;
    int first_energy;
    GArray *visits, *candidates;
    uint32_t expanded;                        /* how many of the visits have been */
    Buckets queue;                            /* of candidates */
    uint16_t situations[1 << SITUATION_BITS]; /* how often each has come up */
    uint32_t seen[1 << SEEN_BITS];
} Search;

/* A clash only loses one state of many. A plan may pass through one state at two of its tasks. */
static bool is_new(Search *search, const Visit *visit)
{
    uint64_t hash = state_key_hash(&search->key, &visit->state) + visit->task * 0x9E3779B97F4A7C15u;
    uint32_t *entry = &search->seen[hash >> (64 - SEEN_BITS)], mark = (hash >> 12) | 1;
    bool fresh = *entry != mark;
    *entry = mark;
    return fresh;
}

static void note_nearest(Search *search, const Visit *visit)
{
    memcpy(&search->nearest, visit, g_array_get_element_size(search->visits));
    search->effort_at_nearest = search->result.effort;
}

/* Waiting for a grenade to clear the way gets no nearer, so each tick of it counts as a situation
 * of its own. The throw has a price, or all would be thrown for the novelty. */
static void weigh_grenades(Estimate *estimate, const State *state)
{
    estimate->situation += grenade_situation(state) * 0x85EBCA6Bu;
    estimate->harm += THROW_COST * (G_MAXUINT8 - state->variables.ammo.low);
}

static void offer(Search *search, Visit *visit)
{
    Estimate estimate = guide_estimate(search->tasks, &visit->state, visit->task);
    visit->task = estimate.task;
    if (estimate.distance < search->result.distance) {
        search->result.distance = estimate.distance;
        note_nearest(search, visit);
    }
    if (search->tactics->grenades)
        weigh_grenades(&estimate, &visit->state);
    uint16_t *repeats = &search->situations[estimate.situation >> (32 - SITUATION_BITS)];
    int priority = estimate.distance + estimate.harm + REPEAT_COST * *repeats +
                   TICK_DISTANCE * visit->tick * search->tactics->haste / FULL_HASTE;
    priority +=
        search->tactics->caution * MAX(search->first_energy - state_energy(&visit->state), 0);
    *repeats += *repeats < G_MAXUINT16;
    buckets_push(&search->queue, priority, search->candidates->len);
    g_array_append_vals(search->candidates, &(Candidate){visit->parent, visit->keys, visit->task},
                        1);
}

enum { MAX_CHOICES = 11 };

static int list_choices(const Search *search, const State *state, HeldKeys choices[MAX_CHOICES])
{
    const Object *player = &state->objects[OBJECT_PLAYER];
    uint8_t tweaks = search->world->tweaks;
    const HeldKeys turns[] = {0, HELD_TURN_DOWN(tweaks), HELD_TURN_UP(tweaks)};
    int count = 0;
    for (int i = 0; i < (player->stun ? 1 : 3); i++) {
        choices[count++] = turns[i];
        if (!player->stun) {
            choices[count++] = turns[i] | HELD_C;
            choices[count++] = turns[i] | HELD_V;
        }
    }
    if (state->variables.ammo.low && !state_has_live_grenade(state) &&
        (search->tactics->grenades || guide_asks_for_grenade(state))) {
        choices[count++] = HELD_S;
        choices[count++] = HELD_D;
    }
    return count;
}

/* Tries every choice from the next visit. Returns whether one of them wins. */
static bool expand(Search *search)
{
    const uint32_t index = search->expanded++;
    HeldKeys choices[MAX_CHOICES];
    int count = list_choices(search, &visits_at(search->visits, index)->state, choices);
    int first = g_rand_int(search->random) % count;
    for (int i = 0; i < count; i++) {
        Visit next;
        visits_play(search->visits, index, search->world, choices[(first + i) % count], &next);
        if (state_is_won(&next.state)) {
            note_nearest(search, &next);
            return true;
        }
        if (state_is_defeated(&next.state))
            search->result.defeats = true;
        else if (is_new(search, &next))
            offer(search, &next);
    }
    search->result.effort += count + 1;
    return false;
}

static void visit_best(Search *search)
{
    uint32_t index;
    for (int left = MAX(search->tactics->width, 1); left && buckets_pop(&search->queue, &index);
         left--) {
        const Candidate best = g_array_index(search->candidates, Candidate, index);
        Visit visit;
        visits_play(search->visits, best.parent, search->world, best.keys, &visit);
        visit.task = best.task;
        g_array_append_val(search->visits, visit);
    }
    if (search->tactics->width) {
        buckets_clear(&search->queue);
        g_array_set_size(search->candidates, 0);
    }
}

static bool has_visit_to_expand(Search *search)
{
    if (search->expanded == search->visits->len)
        visit_best(search);
    search->result.exhausted = search->expanded == search->visits->len;
    return !search->result.exhausted;
}

static bool may_go_on(const Search *search, GCancellable *cancellable)
{
    size_t effort = search->result.effort;
    return effort < search->tactics->effort &&
           effort - search->effort_at_nearest < search->tactics->patience &&
           (search->expanded % CANCEL_INTERVAL || !g_cancellable_is_cancelled(cancellable));
}

SearchResult best_first_search(const World *world, const State *start, Tasks *tasks,
                               const Tactics *tactics, GCancellable *cancellable)
{
    g_autofree Search *search = g_new0(Search, 1);
    g_autoptr(GRand) random = g_rand_new_with_seed(tactics->seed);
    g_autoptr(GArray) visits = visits_new(start);
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    search->random = random;
    search->visits = visits;
    search->candidates = candidates;
    search->world = world;
    search->tasks = tasks;
    search->tactics = tactics;
    state_key_init(&search->key, start);
    search->nearest.state = *start;
    search->first_energy = state_energy(start);
    SearchResult *result = &search->result;
    result->distance = G_MAXINT;
    do
        result->won = expand(search);
    while (!result->won && may_go_on(search, cancellable) && has_visit_to_expand(search));
    buckets_clear(&search->queue);
    result->keys = visits_keys_to(visits, &search->nearest);
    result->nearest = search->nearest.state;
    result->task = search->nearest.task;
    return *result;
}
