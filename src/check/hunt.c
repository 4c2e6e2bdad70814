#include "check/hunt.h"
#include "game/attempt.h"

enum {
    FARTHEST_BRINK = 200,
    OFF_COURSE = 400,
    LURING_GAP = 3,  /* from nearer than this, a zombie follows no better */
    THROWING_GAP = 9 /* the second fuse's flight, its blast, and a step to meet it */
};

/* How many steps a zombie at one height takes from each site to a fall. */
typedef struct {
    uint8_t steps[SITE_COUNT];
} Brinks;

struct Hunt {
    const Heights *blocks;
    const Course *course;
    Brinks *brinks[CITY_HEIGHT + 1]; /* by height */
};

Hunt *hunt_new(const Heights *blocks, const Course *course)
{
    return g_memdup2(&(Hunt){blocks, course}, sizeof(Hunt));
}

void hunt_free(Hunt *hunt)
{
    for (int z = 0; z <= CITY_HEIGHT; z++)
        g_free(hunt->brinks[z]);
    g_free(hunt);
}

Sights chasers_at_large(const State *state)
{
    Sights chasers = 0;
    for (int index = OBJECT_FIRST_ANT; index < state_object_count(state); index++)
        chasers |= (Sights)!object_is_cleared(&state->objects[index]) << (index - OBJECT_FIRST_ANT);
    return chasers;
}

static bool is_drop(const Heights *blocks, Site site, int z)
{
    return !blocks_are_solid(blocks, site, z) && !blocks_are_solid(blocks, site, z - 1);
}

static Brinks *brinks_new(const Heights *blocks, int z)
{
    Brinks *brinks = g_new(Brinks, 1);
    g_autofree Site *queue = g_new(Site, SITE_COUNT);
    memset(brinks->steps, FARTHEST_BRINK, sizeof brinks->steps);
    int tail = 0;
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            for (int facing = 0;
                 facing < FACING_COUNT && blocks_have_floor(blocks, site_at(x, y), z); facing++)
                if (is_drop(blocks, site_beside(site_at(x, y), facing), z)) {
                    brinks->steps[queue[tail++] = site_at(x, y)] = 1;
                    break;
                }
    for (int head = 0; head < tail; head++)
        for (int facing = 0; facing < FACING_COUNT; facing++) {
            const Site site = site_beside(queue[head], facing);
            if (blocks_have_floor(blocks, site, z) &&
                brinks->steps[queue[head]] + 1 < brinks->steps[site])
                brinks->steps[queue[tail++] = site] = brinks->steps[queue[head]] + 1;
        }
    return brinks;
}

static int steps_to_brink(Hunt *hunt, const Object *chaser)
{
    const Cell cell = object_cell(chaser);
    if (object_chaser_kind(chaser) != CHASER_ZOMBIE || !cell.z || cell.z > CITY_HEIGHT)
        return FARTHEST_BRINK;
    const Site site = site_at(cell.x, cell.y);
    if (!hunt->brinks[cell.z])
        hunt->brinks[cell.z] = brinks_new(hunt->blocks, cell.z);
    return is_drop(hunt->blocks, site, cell.z) ? 0 : hunt->brinks[cell.z]->steps[site];
}

static bool is_armed(const State *state)
{
    return state->variables.ammo.low || state_has_live_grenade(state);
}

/* The player keeps to the course until as far along it as the chaser, and then goes straight. */
static int ticks_to_meet(const Hunt *hunt, const Object *player, const Object *chaser)
{
    const Bearing ours = course_locate(hunt->course, player),
                  theirs = course_locate(hunt->course, chaser);
    const int strayed = theirs.known ? theirs.cost : 0;
    if (!ours.known)
        return straight_gap(player, chaser) + (hunt->course->field ? OFF_COURSE : 0);
    if (ours.cost > strayed + THROWING_GAP)
        return ours.cost + strayed;
    /* The course may be the shorter, by way of a portal. */
    return MIN(course_gap(hunt->course, player, chaser),
               theirs.known ? ours.cost + strayed : G_MAXINT);
}

static int ticks_to_clear(Hunt *hunt, const State *state, const Object *chaser)
{
    const int gap = ticks_to_meet(hunt, &state->objects[OBJECT_PLAYER], chaser);
    const int brink = steps_to_brink(hunt, chaser);
    if (brink < FARTHEST_BRINK)
        return 2 * brink + MAX(gap - LURING_GAP, 0);
    return is_armed(state) ? MAX(gap, LURING_GAP) : gap + LURING_GAP;
}

Estimate hunt_estimate(Hunt *hunt, const State *state, Sights chasers)
{
    const Object *player = &state->objects[OBJECT_PLAYER], *easiest = player;
    int least = G_MAXINT;
    for (; chasers; chasers &= chasers - 1) {
        const Object *chaser = &state->objects[OBJECT_FIRST_ANT + __builtin_ctz(chasers)];
        const int ticks = ticks_to_clear(hunt, state, chaser);
        if (ticks < least) {
            least = ticks;
            easiest = chaser;
        }
    }
    return (Estimate){
        TICK_DISTANCE * least + player->stun,
        .situation = situation_with(situation_with(grenade_situation(state), easiest), player)};
}

bool hunt_has_target(const State *state)
{
    const Object *player = &state->objects[OBJECT_PLAYER];
    for (Sights left = chasers_at_large(state); left; left &= left - 1)
        if (straight_gap(player, &state->objects[OBJECT_FIRST_ANT + __builtin_ctz(left)]) <=
            THROWING_GAP)
            return true;
    return false;
}
