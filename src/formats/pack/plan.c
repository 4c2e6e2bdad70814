/* A shortest path through the data. What a copy costs depends on the distances that are remembered,
 * so each place keeps a few of the cheapest ways to reach it, which differ in those. */
#include "formats/pack/plan.h"

#include "formats/pack/format.h"
#include "formats/pack/matches.h"
#include <stdbool.h>

enum { WAYS_KEPT = 4, EVERY_LENGTH_UP_TO = 16 };

/* In the time of a 0 bit. */
typedef uint32_t Cost;
enum { ZERO_BIT = 1, ONE_BIT = 2 };

/* A way to reach a place, by its last step. A run of literals is one step. */
typedef struct {
    Cost cost;
    uint16_t last, other; /* the remembered distances */
    uint16_t length;
    uint8_t kind;     /* a StepKind */
    uint8_t previous; /* which of the ways to the step's start it goes on from */
} Way;

typedef struct {
    Way ways[WAYS_KEPT]; /* cheapest first */
    int count;
} Place;

static inline Cost cost_of_bits(unsigned value, int count)
{
#define ONES2(n) n, n + 1, n + 1, n + 2
#define ONES4(n) ONES2(n), ONES2(n + 1), ONES2(n + 1), ONES2(n + 2)
#define ONES6(n) ONES4(n), ONES4(n + 1), ONES4(n + 1), ONES4(n + 2)
    static const uint8_t ones[256] = {ONES6(0), ONES6(1), ONES6(1), ONES6(2)};
    return count + ones[value & 0xFF] + ones[value >> 8];
}

static inline Cost cost_of_number(unsigned number)
{
    return cost_of_bits(number, 2 * (int)g_bit_storage(number) - 1);
}

static inline Cost cost_of_distance(unsigned distance, size_t length)
{
    const int low_bits = distance_low_bits(length);
    return cost_of_number((distance >> low_bits) + 1) +
           cost_of_bits(distance & ((1U << low_bits) - 1), low_bits);
}

static inline bool are_alike(const Way *a, const Way *b)
{
    return a->last == b->last && a->other == b->other &&
           (a->kind == STEP_LITERALS) == (b->kind == STEP_LITERALS);
}

static inline void offer(Place *place, Way way)
{
    if (place->count == WAYS_KEPT && way.cost >= place->ways[WAYS_KEPT - 1].cost)
        return;
    int slot = 0;
    while (slot < place->count && !are_alike(&place->ways[slot], &way))
        slot++;
    if (slot < place->count && way.cost >= place->ways[slot].cost)
        return;
    if (slot == WAYS_KEPT)
        slot--;
    else if (slot == place->count)
        place->count++;
    for (; slot > 0 && place->ways[slot - 1].cost > way.cost; slot--)
        place->ways[slot] = place->ways[slot - 1];
    place->ways[slot] = way;
}

static void offer_literal(Place *place, int from, uint8_t byte)
{
    Way way = place->ways[from];
    way.cost += cost_of_bits(byte, 8);
    if (way.kind == STEP_LITERALS) {
        way.cost += cost_of_number(way.length + 1) - cost_of_number(way.length);
        way.length++;
    } else {
        way = (Way){
            way.cost + ONE_BIT + cost_of_number(1), way.last, way.other, 1, STEP_LITERALS, from};
    }
    offer(place + 1, way);
}

/* Cutting a long copy short seldom pays. */
static inline size_t next_length(size_t length, size_t longest)
{
    return length < EVERY_LENGTH_UP_TO || length == longest ? length + 1 : longest;
}

static void offer_remembered(Place *place, int from, StepKind kind, size_t longest)
{
    const Way *before = &place->ways[from];
    const Cost cost =
        before->cost + ONE_BIT +
        (before->kind == STEP_LITERALS && kind == STEP_COPY_OTHER ? ONE_BIT : ZERO_BIT);
    const uint16_t last = kind == STEP_COPY_LAST ? before->last : before->other;
    const uint16_t other = kind == STEP_COPY_LAST ? before->other : before->last;
    for (size_t length = 1; length <= longest; length = next_length(length, longest))
        offer(place + length,
              (Way){cost + cost_of_number(length), last, other, length, kind, from});
}

/* Only from the cheapest way, since the others' advantage is the distances that they remember. */
static void offer_new(Place *place, const Match *matches, int count)
{
    const Way *before = &place->ways[0];
    const Cost cost = before->cost + ZERO_BIT + (before->kind == STEP_LITERALS ? 0 : ZERO_BIT);
    size_t length = SHORTEST_NEW_COPY;
    for (const Match *match = matches; match < matches + count; match++)
        for (; length <= match->length; length = next_length(length, match->length))
            offer(place + length, (Way){cost + cost_of_number(length - 1) +
                                            cost_of_distance(match->distance, length),
                                        match->distance, before->last, length, STEP_COPY_NEW, 0});
}

/* Offers every step from `at`, and returns the length of the longest. */
static size_t offer_steps(Place *place, MatchFinder *finder, const uint8_t *bytes, size_t at,
                          size_t end)
{
    Match matches[MATCH_MAX_COUNT];
    const int count = match_finder_search(finder, at, matches);
    size_t longest = 1;
    if (count) {
        Match *best = &matches[count - 1];
        longest = best->length = match_length(bytes + at, best->distance, end - at);
    }
    for (int from = 0; from < place->count; from++) {
        const Way *way = &place->ways[from];
        offer_literal(place, from, bytes[at]);
        for (StepKind kind = way->kind == STEP_LITERALS ? STEP_COPY_LAST : STEP_COPY_OTHER;
             kind <= STEP_COPY_OTHER; kind++) {
            const size_t distance = kind == STEP_COPY_LAST ? way->last : way->other;
            const size_t length = distance <= at ? match_length(bytes + at, distance, end - at) : 0;
            offer_remembered(place, from, kind, length);
            longest = MAX(longest, length);
        }
    }
    offer_new(place, matches, count);
    return longest;
}

static GArray *trace_back(const Place *places, size_t size)
{
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(Step));
    for (size_t at = size, which = 0; at > 0;) {
        const Way *way = &places[at].ways[which];
        g_array_append_val(steps, ((Step){way->kind, way->length, way->last}));
        at -= way->length;
        which = way->previous;
    }
    for (guint i = 0; i < steps->len / 2; i++) {
        Step *early = &g_array_index(steps, Step, i);
        Step *late = &g_array_index(steps, Step, steps->len - 1 - i), kept = *early;
        *early = *late;
        *late = kept;
    }
    return steps;
}

GArray *plan_steps(const uint8_t *bytes, size_t start, size_t end)
{
    g_autoptr(MatchFinder) finder = match_finder_new(bytes, end);
    g_autofree Place *places = g_new0(Place, end - start + 1);
    offer(places, (Way){0, FIRST_LAST_DISTANCE, FIRST_OTHER_DISTANCE, .kind = STEP_COPY_NEW});
    Match unused[MATCH_MAX_COUNT];
    for (size_t at = 0, resume = start; at < end; at++) {
        if (at < resume) {
            match_finder_search(finder, at, unused);
            continue;
        }
        const size_t longest = offer_steps(&places[at - start], finder, bytes, at, end);
        if (longest >= MATCH_LONG)
            resume = at + longest;
    }
    return trace_back(places, end - start);
}
