#include "check/best_first.h"

enum {
    SITUATION_BITS = 18,
    SEEN_BITS = 18,
    BUCKET_COUNT = 1 << 17,
    REPEAT_COST = 4, /* for each time that a like situation has come up */
    FULL_HASTE = 16,
    CANCEL_INTERVAL = 1024
};

/* A state whose successors have been tried. */
typedef struct {
    State state;
    HeldKeys keys; /* that led here */
    uint32_t parent;
    int tick;
} Visit;

/* One that is waiting. It is worked out again from its parent, which saves nine tenths of the
 * memory. */
typedef struct {
    uint32_t parent;
    uint32_t next; /* in its bucket; 0 ends the list */
    HeldKeys keys;
} Candidate;

typedef struct {
    const World *world;
    Guide *guide;
    const Tactics *tactics;
    GRand *random;
    SearchResult result;
    size_t effort_at_nearest;
    GArray *visits, *candidates;
    uint32_t buckets[BUCKET_COUNT]; /* candidates by priority */
    int lowest;
    uint16_t situations[1 << SITUATION_BITS]; /* how often each has come up */
    uint32_t seen[1 << SEEN_BITS];
} Search;

static bool is_defeated(const State *state)
{
    return state->variables.ticks_left != TICKS_UNLIMITED;
}

/* Of what bears on the future, but for the clock and the energies. */
static uint64_t state_hash(const State *state)
{
    static const union {
        Object object;
        uint64_t words[2];
    } mask = {{.x = 255,
               .y = 255,
               .z = 255,
               .facing = 3,
               .fall = 255,
               .stun = 255,
               .boom = 255,
               .state = 255,
               .countdown = 255}};
    uint32_t random;
    memcpy(&random, state->variables.random, sizeof random);
    uint64_t hash = random ^ (uint64_t)state->variables.fuse << 32;
    for (int index = 0; index < OBJECT_COUNT; index++) {
        uint64_t words[2];
        memcpy(words, &state->objects[index], sizeof words);
        hash = (hash ^ (words[0] & mask.words[0])) * 0x9E3779B97F4A7C15u;
        hash = (hash ^ hash >> 29) + (words[1] & mask.words[1]);
    }
    return hash * 0x9E3779B97F4A7C15u;
}

/* A clash only loses one state of many. */
static bool is_new(Search *search, const State *state)
{
    uint64_t hash = state_hash(state);
    uint32_t *entry = &search->seen[hash >> (64 - SEEN_BITS)], mark = (hash >> 12) | 1;
    bool fresh = *entry != mark;
    *entry = mark;
    return fresh;
}

static void offer(Search *search, const State *state, uint32_t parent, HeldKeys keys)
{
    SearchResult *result = &search->result;
    Estimate estimate = guide_estimate(search->guide, state);
    int tick = g_array_index(search->visits, Visit, parent).tick + 1;
    result->deepest = MAX(result->deepest, tick);
    if (estimate.distance < result->distance) {
        result->distance = estimate.distance;
        result->nearest = *state;
        search->effort_at_nearest = result->effort;
    }
    uint16_t *repeats = &search->situations[estimate.situation >> (32 - SITUATION_BITS)];
    int priority = estimate.distance + estimate.harm + REPEAT_COST * *repeats +
                   TICK_DISTANCE * tick * search->tactics->haste / FULL_HASTE;
    priority = MIN(priority, BUCKET_COUNT - 1);
    *repeats += *repeats < G_MAXUINT16;
    Candidate candidate = {parent, search->buckets[priority], keys};
    search->buckets[priority] = search->candidates->len;
    search->lowest = MIN(search->lowest, priority);
    g_array_append_val(search->candidates, candidate);
}

static GArray *keys_leading_to(const Search *search, uint32_t index, HeldKeys last)
{
    const Visit *visits = &g_array_index(search->visits, Visit, 0);
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(HeldKeys));
    g_array_set_size(keys, visits[index].tick);
    g_array_append_val(keys, last);
    for (; index; index = visits[index].parent)
        g_array_index(keys, HeldKeys, visits[index].tick - 1) = visits[index].keys;
    return keys;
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
    if (search->tactics->grenades && state->variables.ammo.low && !state->variables.fuse &&
        !state->objects[OBJECT_GRENADE].boom) {
        choices[count++] = HELD_S;
        choices[count++] = HELD_D;
    }
    return count;
}

/* Tries every choice from the latest visit. Returns the keys if one of them wins. */
static GArray *expand(Search *search)
{
    uint32_t index = search->visits->len - 1;
    const State *from = &g_array_index(search->visits, Visit, index).state;
    HeldKeys choices[MAX_CHOICES];
    int count = list_choices(search, from, choices);
    int first = g_rand_int(search->random) % count;
    for (int i = 0; i < count; i++) {
        HeldKeys keys = choices[(first + i) % count];
        State state = *from;
        simulation_tick(&state, search->world, keys);
        if (state_is_rescued(&state))
            return keys_leading_to(search, index, keys);
        if (is_defeated(&state))
            search->result.defeats = true;
        else if (is_new(search, &state))
            offer(search, &state, index, keys);
    }
    search->result.effort += count + 1;
    return NULL;
}

static bool visit_best(Search *search)
{
    while (search->lowest < BUCKET_COUNT && !search->buckets[search->lowest])
        search->lowest++;
    search->result.exhausted = search->lowest == BUCKET_COUNT;
    if (search->result.exhausted)
        return false;
    Candidate best = g_array_index(search->candidates, Candidate, search->buckets[search->lowest]);
    search->buckets[search->lowest] = best.next;
    const Visit *parent = &g_array_index(search->visits, Visit, best.parent);
    Visit visit = {parent->state, best.keys, best.parent, parent->tick + 1};
    simulation_tick(&visit.state, search->world, best.keys);
    g_array_append_val(search->visits, visit);
    return true;
}

static bool may_go_on(const Search *search, GCancellable *cancellable)
{
    size_t effort = search->result.effort;
    return effort < search->tactics->effort &&
           effort - search->effort_at_nearest < search->tactics->patience &&
           (search->visits->len % CANCEL_INTERVAL || !g_cancellable_is_cancelled(cancellable));
}

SearchResult best_first_search(const World *world, const State *start, Guide *guide,
                               const Tactics *tactics, GCancellable *cancellable)
{
    g_autofree Search *search = g_new0(Search, 1);
    g_autoptr(GRand) random = g_rand_new_with_seed(tactics->seed);
    g_autoptr(GArray) visits = search->visits = g_array_new(FALSE, FALSE, sizeof(Visit));
    g_autoptr(GArray) candidates = search->candidates =
        g_array_new(FALSE, FALSE, sizeof(Candidate));
    search->random = random;
    search->world = world;
    search->guide = guide;
    search->tactics = tactics;
    search->result = (SearchResult){.nearest = *start, .distance = G_MAXINT};
    g_array_append_vals(visits, &(Visit){*start}, 1);
    g_array_set_size(candidates, 1);
    do
        search->result.keys = expand(search);
    while (!search->result.keys && may_go_on(search, cancellable) && visit_best(search));
    return search->result;
}
