#include "rules/coverage.h"

#include "game/attempt.h"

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

static void count_chaser(GHashTable *counts, const State *state, const Object *was,
                         const Object *is, TickEvents events)
{
    const ChaserKind kind = object_chaser_kind(is);
    const bool ends = (is->flags ^ was->flags) & FLAG_ENDED, is_zombie = kind == CHASER_ZOMBIE;
    const bool steps = moved(was, is) && !was->boom;
    const bool is_due = is->countdown + 1 == was->countdown && !was->stun && !is->boom;
    const Object *player = &state->objects[OBJECT_PLAYER];
    const bool is_beside =
        abs((int8_t)(is->x - player->x)) <= 1 && abs((int8_t)(is->y - player->y)) <= 1;
    const bool bites = is_zombie && is_due && !steps && is_beside &&
                       events.messages & SAYING_BIT(SAY_PLAYER_BITTEN);
    count(counts, "own ant walks", kind == CHASER_ANT && steps);
    count(counts, "climber climbs", kind == CHASER_CLIMBER && steps && is->z == was->z + 1);
    count(counts, "guard walks", kind == CHASER_GUARD && steps);
    count(counts, "guard turns", kind == CHASER_GUARD && is->facing != was->facing);
    count(counts, "zombie steps across", is_zombie && steps && is->x != was->x && is->y != was->y);
    count(counts, "zombie waits", is_zombie && is_due && !steps && !is_beside);
    count(counts, "zombie bites", bites && is->z == player->z);
    count(counts, "zombie bites up or down", bites && is->z != player->z);
    count(counts, "zombie walks into a pit", is_zombie && ends && steps);
    count(counts, "zombie loses its floor", is_zombie && ends && !steps && is->z < was->z);
    count(counts, "zombie crushed", is_zombie && ends && is->z == was->z && is->boom == 2);
    count(counts, "zombie stunned", is_zombie && is->stun + 1 == was->stun);
    count(counts, "blast ends a chaser", ends && is->boom > 2);
    count(counts, "chaser vanishes", object_is_present(was) && !object_is_present(is));
    count(counts, "chaser comes back", was->boom && !is->boom && object_is_present(is));
    count(counts, "chaser paralysed above the ground",
          !ends && is->z && is->stun == STUN_PARALYSED && was->stun != is->stun);
}

static void count_goals(GHashTable *counts, const State *state, TickEvents events)
{
    const uint8_t goals = state_is_won(state) ? state->progress.goals : 0;
    const bool has_exit = state->progress.has_exit;
    count(counts, "rescue by the walls", goals & GOAL_RESCUE && !has_exit);
    count(counts, "rescue by an exit", goals & GOAL_RESCUE && has_exit);
    count(counts, "escape by the walls", goals & GOAL_ESCAPE && !has_exit);
    count(counts, "escape by an exit", goals & GOAL_ESCAPE && has_exit);
    count(counts, "all collected", goals & GOAL_COLLECT && state->progress.treasures_taken);
    count(counts, "all cleared", goals & GOAL_CLEAR && state->progress.chaser_count);
    count(counts, "own level lost", events.ended && !goals);
}

void coverage_add_own(GHashTable *counts, const World *world, const State *before,
                      const State *after, TickEvents events)
{
    static const char *const sayings[] = {"treasure", "ammo",        "energy",      "time",
                                          "key",      "door opened", "door locked", "switch",
                                          "portal",   "spikes",      "zombie fell", "won"};
    for (guint i = 0; i < G_N_ELEMENTS(sayings); i++)
        count(counts, sayings[i], events.messages & SAYING_BIT(SAY_TREASURE + i));
    count(counts, "sign", events.messages & SAYING_BIT(MESSAGE_COUNT + 1));
    for (int index = OBJECT_FIRST_ANT; index < state_object_count(after); index++)
        count_chaser(counts, after, &before->objects[index], &after->objects[index], events);
    count_goals(counts, after, events);

    const Object *friend = &after->objects[OBJECT_FRIEND];
    const Variables *was = &before->variables, *is = &after->variables;
    count(counts, "friend through a portal",
          friend->flags & ~before->objects[OBJECT_FRIEND].flags & FLAG_ARRIVED);
    count(counts, "ammo at its most", is->ammo.low == 255 && was->ammo.low < 255);
    count(counts, "time at its most",
          events.messages & SAYING_BIT(SAY_MORE_TIME) && is->time.high == MOST_TIME >> 8);
    count(counts, "scanner on a key", after->progress.wanted_key);
    for (int i = 0; i < world->thing_count; i++) {
        const Thing thing = thing_from_level(world->things[i]);
        const Cell cell = object_cell(friend);
        const bool flipped = (before->toggled[i / 8] ^ after->toggled[i / 8]) >> i % 8 & 1;
        count(counts, "flip", thing.kind == THING_FLIP && flipped);
        count(counts, "friend on spikes",
              thing.kind == THING_SPIKES && !memcmp(&cell, &thing.cell, sizeof cell) &&
                  is->friend_energy.low < was->friend_energy.low);
        count(counts, "scanner on a treasure",
              thing.kind == THING_TREASURE && after->progress.wanted == i + 1);
        count(counts, "scanner on an exit",
              thing.kind == THING_EXIT && after->progress.wanted == i + 1);
    }
}

void coverage_merge(GHashTable *counts, GHashTable *more)
{
    GHashTableIter iter;
    gpointer rule, times;
    g_hash_table_iter_init(&iter, more);
    while (g_hash_table_iter_next(&iter, &rule, &times)) {
        guint sum = GPOINTER_TO_UINT(times) + GPOINTER_TO_UINT(g_hash_table_lookup(counts, rule));
        g_hash_table_insert(counts, rule, GUINT_TO_POINTER(sum));
    }
}

void coverage_assert_full(GHashTable *counts)
{
    GHashTableIter iter;
    gpointer rule, times;
    g_hash_table_iter_init(&iter, counts);
    while (g_hash_table_iter_next(&iter, &rule, &times)) {
        g_test_message("%s: %u", (const char *)rule, GPOINTER_TO_UINT(times));
        if (!times)
            g_test_fail_printf("the rule \"%s\" never fired", (const char *)rule);
    }
}
