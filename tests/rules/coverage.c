#include "rules/coverage.h"

GHashTable *coverage_new(void)
{
    return g_hash_table_new(g_str_hash, g_str_equal);
}

/* A rule that never fires is listed too, with 0. */
static void count(GHashTable *counts, const char *rule, bool fired)
{
    guint before = GPOINTER_TO_UINT(g_hash_table_lookup(counts, rule));
    g_hash_table_insert(counts, (gpointer)rule, GUINT_TO_POINTER(before + fired));
}

static bool moved(const Object *a, const Object *b)
{
    return a->x != b->x || a->y != b->y;
}

static bool is_on(const Object *upper, const Object *lower)
{
    return !moved(upper, lower) && upper->z == lower->z + 1;
}

static void count_people(GHashTable *counts, const State *before, const State *after, HeldKeys keys)
{
    const Object *was = &before->objects[OBJECT_PLAYER], *is = &after->objects[OBJECT_PLAYER];
    count(counts, "turn down", (uint8_t)(is->facing + 1) == was->facing);
    count(counts, "turn up", (uint8_t)(is->facing - 1) == was->facing);
    count(counts, "walk", moved(was, is) && !is->fall);
    count(counts, "jump", keys & HELD_C && is->z == was->z + 1);
    count(counts, "walk under a ceiling", keys & HELD_C && moved(was, is) && !is->fall);
    count(counts, "step on air", moved(was, is) && is->fall == 1);
    count(counts, "fall", is->z + 1 == was->z);
    count(counts, "soft landing", !was->stun && is->stun && is->fall);
    count(counts, "lie stunned", is->pose == POSE_LYING);
    count(counts, "weightless", is->flags & FLAG_WEIGHTLESS && is->z && moved(was, is));
    count(counts, "jump above the roofs", is->z == 7);
    count(counts, "person goes home", was->boom == 1 && !is->boom);

    const Object *friend_was = &before->objects[OBJECT_FRIEND];
    const Object *friend = &after->objects[OBJECT_FRIEND];
    count(counts, "player rides", is_on(is, friend) && is_on(was, friend_was) && !is->fall);
    count(counts, "friend rides", is_on(friend, is) && is_on(friend_was, was) && !friend->fall);
    count(counts, "friend follows", moved(friend_was, friend));
    count(counts, "friend steps up", friend->z == friend_was->z + 1);
    count(counts, "friend helped up", friend_was->stun > 1 && !friend->stun);
    count(counts, "player helped up", was->stun > 1 && !is->stun && !was->boom);
}

static void count_ants(GHashTable *counts, const State *before, const State *after)
{
    for (int index = OBJECT_FIRST_ANT; index < OBJECT_COUNT; index++) {
        const Object *was = &before->objects[index], *is = &after->objects[index];
        bool turned = (was->facing ^ is->facing) & 3;
        count(counts, "ant rests", was->countdown == 1 && is->countdown == is->period);
        count(counts, "ant wanders", turned && !moved(was, is));
        count(counts, "ant homes in", turned && is->pose == POSE_WALKING);
        count(counts, "ant stunned", is->stun > was->stun && is->stun != STUN_PARALYSED);
        count(counts, "ant blown up", is->boom > was->boom);
        count(counts, "ant goes home", was->boom == 1 && !is->boom);
        count(counts, "ant stood on", is_on(&after->objects[OBJECT_PLAYER], is));
        count(counts, "ant paralysed by a blast",
              is->stun == STUN_PARALYSED && is->stun != was->stun &&
                  after->objects[OBJECT_GRENADE].boom);
    }
}

void coverage_add(GHashTable *counts, const World *world, const State *before, const State *after,
                  HeldKeys keys, TickEvents events)
{
    static const char *const messages[] = {"message 1",  "message 2",  "message 3",  "message 4",
                                           "message 5",  "message 6",  "message 7",  "message 8",
                                           "message 9",  "message 10", "message 11", "message 12",
                                           "message 13", "message 14", "message 15", "message 16"};
    static const char *const views[] = {"view 0", "view 1", "view 2", "view 3"};
    const Variables *was = &before->variables, *is = &after->variables;
    for (guint i = 0; i < G_N_ELEMENTS(messages); i++)
        count(counts, messages[i], events.messages >> (i + 1) & 1);
    for (int view = 0; view < VIEW_COUNT; view++)
        count(counts, views[view], is->view == view && was->view != view);
    count_people(counts, before, after, keys);
    count_ants(counts, before, after);
    count(counts, "turn keys tweak", world->tweaks & TWEAK_TURN_KEYS && keys & HELD_N);
    count(counts, "grenade steps up",
          was->fuse && after->objects[OBJECT_GRENADE].z > before->objects[OBJECT_GRENADE].z);
    count(counts, "out of ammo", keys & HELD_S && !was->ammo.low);
    count(counts, "footstep", events.footstep);
    count(counts, "scanner nearer", events.scanner == SCANNER_NEARER);
    count(counts, "scanner farther", events.scanner == SCANNER_FARTHER);
    count(counts, "scroll", keys < HELD_SPACE && is->origin_x != was->origin_x);
    count(counts, "clock borrows", is->time.high < was->time.high);
    count(counts, "out of time", events.ended && !is->time.high && !is->time.low);
    count(counts, "out of energy", events.ended && !is->player_energy.low);
}
