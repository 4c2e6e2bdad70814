#include "check/search.h"
#include "check/guide.h"

enum {
    FIRST_ROUND = 1 << 15, /* ticks of trial */
    LONGEST_ROUND = 1 << 21,
    SITUATION_BITS = 18,
    BUCKET_COUNT = 1 << 16,
    CANCEL_INTERVAL = 1024
};

/* A state whose successors have been tried. */
typedef struct {
    State state;
    HeldKeys keys; /* that led here */
    uint32_t parent;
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
    GRand *random;
    int round;
    size_t ticks_left;
    GArray *visits, *candidates;
    uint32_t buckets[BUCKET_COUNT]; /* candidates by priority */
    int lowest;
    uint16_t situations[1 << SITUATION_BITS]; /* how often each has come up */
    uint32_t *seen;
    size_t seen_mask;
} Search;

static bool is_rescued(const State *state)
{
    return state->objects[OBJECT_FRIEND].state == FRIEND_RESCUED;
}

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
    uint32_t *entry = &search->seen[hash >> 40 & search->seen_mask], mark = (hash >> 16) | 1;
    bool fresh = *entry != mark;
    *entry = mark;
    return fresh;
}

static void offer(Search *search, const State *state, uint32_t parent, HeldKeys keys)
{
    Estimate estimate = guide_estimate(search->guide, state);
    uint16_t *repeats = &search->situations[estimate.situation >> (32 - SITUATION_BITS)];
    int priority = CLAMP(estimate.cost + *repeats, 0, BUCKET_COUNT - 1);
    *repeats += *repeats < G_MAXUINT16;
    Candidate candidate = {parent, search->buckets[priority], keys};
    search->buckets[priority] = search->candidates->len;
    search->lowest = MIN(search->lowest, priority);
    g_array_append_val(search->candidates, candidate);
}

static GArray *keys_leading_to(const Search *search, uint32_t index, HeldKeys last)
{
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(HeldKeys));
    g_array_append_val(keys, last);
    for (; index; index = g_array_index(search->visits, Visit, index).parent)
        g_array_prepend_val(keys, g_array_index(search->visits, Visit, index).keys);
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
    /* Grenades widen the search, so only some rounds try them. */
    if (search->round % 4 >= 2 && state->variables.ammo.low && !state->variables.fuse &&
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
        if (is_rescued(&state))
            return keys_leading_to(search, index, keys);
        if (!is_defeated(&state) && is_new(search, &state))
            offer(search, &state, index, keys);
    }
    search->ticks_left -= MIN(search->ticks_left, count + 1u);
    return NULL;
}

static bool visit_best(Search *search)
{
    while (search->lowest < BUCKET_COUNT && !search->buckets[search->lowest])
        search->lowest++;
    if (search->lowest == BUCKET_COUNT)
        return false;
    Candidate best = g_array_index(search->candidates, Candidate, search->buckets[search->lowest]);
    search->buckets[search->lowest] = best.next;
    Visit visit = {g_array_index(search->visits, Visit, best.parent).state, best.keys, best.parent};
    simulation_tick(&visit.state, search->world, best.keys);
    g_array_append_val(search->visits, visit);
    return true;
}

static Search *search_new(const World *world, const State *start, Guide *guide, int round,
                          size_t effort)
{
    Search *search = g_new0(Search, 1);
    search->world = world;
    search->guide = guide;
    search->random = g_rand_new_with_seed(round);
    search->round = round;
    search->ticks_left = effort;
    search->visits =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Visit)), &(Visit){*start}, 1);
    search->candidates = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(Candidate)), 1);
    search->seen_mask = (1u << g_bit_storage(effort - 1)) - 1;
    search->seen = g_new0(uint32_t, search->seen_mask + 1);
    return search;
}

static void search_free(Search *search)
{
    g_rand_free(search->random);
    g_array_unref(search->visits);
    g_array_unref(search->candidates);
    g_free(search->seen);
    g_free(search);
}

static GArray *search_run(Search *search, GCancellable *cancellable)
{
    GArray *keys;
    while (!(keys = expand(search)) && search->ticks_left && visit_best(search))
        if (search->visits->len % CANCEL_INTERVAL == 0 && g_cancellable_is_cancelled(cancellable))
            break;
    return keys;
}

GArray *search_rescue(const World *world, const State *start, const Spots *spots, int index,
                      size_t effort, GCancellable *cancellable)
{
    Guide *guides[AIM_COUNT] = {NULL};
    GArray *keys = NULL;
    for (int round = 0; !keys && effort && !g_cancellable_is_cancelled(cancellable); round++) {
        size_t share = MIN(effort, MIN((size_t)FIRST_ROUND << MIN(round / 2, 16), LONGEST_ROUND));
        Aim aim = round % AIM_COUNT;
        if (!guides[aim])
            guides[aim] = guide_new(spots, index, aim);
        Search *search = search_new(world, start, guides[aim], round, share);
        keys = search_run(search, cancellable);
        search_free(search);
        effort -= share;
    }
    for (int aim = 0; aim < AIM_COUNT; aim++)
        g_clear_pointer(&guides[aim], guide_free);
    return keys;
}

guint keys_rescue_length(const World *world, const State *start, const GArray *keys)
{
    State state = *start;
    for (guint tick = 0; tick < keys->len; tick++)
        if (simulation_tick(&state, world, g_array_index(keys, HeldKeys, tick)).ended)
            return is_rescued(&state) ? tick + 1 : 0;
    return 0;
}
