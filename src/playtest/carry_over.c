#include "playtest/carry_over.h"

#include "game/attempt.h"

static const Rescue *rescue_of(const LevelInPlay *level)
{
    return &level->levels->rescues[level->rescue];
}

static void carry_people(const LevelInPlay *old, const LevelInPlay *fresh, State *state)
{
    const Rescue *before = rescue_of(old), *after = rescue_of(fresh);
    state->objects[OBJECT_PLAYER] = old->state.objects[OBJECT_PLAYER];
    state->objects[OBJECT_GRENADE] = old->state.objects[OBJECT_GRENADE];
    const bool is_lost = old->state.objects[OBJECT_FRIEND].state == FRIEND_LOST;
    const bool has_moved = memcmp(before->spots, after->spots, sizeof after->spots) != 0;
    if (rescue_has_friend(before) && rescue_has_friend(after) && !(is_lost && has_moved))
        state->objects[OBJECT_FRIEND] = old->state.objects[OBJECT_FRIEND];
    else
        state->variables.friend_energy = fresh->state.variables.friend_energy;
}

/* The first of `items` that equals `item` and is not yet `taken`, or -1. */
static int match(const void *item, const void *items, int count, size_t size, uint64_t *taken)
{
    for (int i = 0; i < count; i++)
        if (!(*taken >> i & 1) && memcmp(item, (const uint8_t *)items + i * size, size) == 0) {
            *taken |= (uint64_t)1 << i;
            return i;
        }
    return -1;
}

static void carry_chasers(const LevelInPlay *old, const LevelInPlay *fresh, State *state)
{
    Chaser before[CHASER_MAX_COUNT], after[CHASER_MAX_COUNT];
    const int old_count = levels_chasers_in(old->levels, old->rescue, before);
    const int count = levels_chasers_in(fresh->levels, fresh->rescue, after);
    uint64_t taken = 0;
    int left = 0;
    for (int i = 0; i < count; i++) {
        Object *chaser = &state->objects[OBJECT_FIRST_ANT + i];
        const int same = match(&after[i], before, old_count, sizeof *before, &taken);
        const Object *kept = &old->state.objects[OBJECT_FIRST_ANT + MAX(same, 0)];
        /* A classic level knows of no chaser that is out for good. */
        if (same >= 0 && (state->progress.goals || !(kept->flags & FLAG_ENDED)))
            *chaser = *kept;
        left += !object_is_cleared(chaser);
    }
    if (state->progress.goals)
        state->progress.chasers_left = left;
}

static void set_bit(uint8_t *bits, int index, bool value)
{
    bits[index / 8] = (bits[index / 8] & ~(1 << index % 8)) | value << index % 8;
}

static void carry_things(const LevelInPlay *old, const LevelInPlay *fresh, const City *city,
                         State *state)
{
    const Rescue *before = rescue_of(old), *after = rescue_of(fresh);
    LevelProgress *progress = &state->progress;
    progress->keys = progress->treasures_left = progress->treasures_taken = 0;
    progress->switches = old->state.progress.switches;
    uint64_t taken = 0;
    for (int i = 0; i < after->thing_count; i++) {
        const Thing thing = after->things[i];
        const int same = match(&thing, before->things, before->thing_count, sizeof thing, &taken);
        const bool is_gone = same >= 0 && state_is_gone(&old->state, same);
        set_bit(state->gone, i, is_gone);
        if (thing.kind == THING_TREASURE)
            ++*(is_gone ? &progress->treasures_taken : &progress->treasures_left);
        else if (thing.kind == THING_KEY && is_gone)
            progress->keys |= 1 << (thing.number - 1);
        else if (thing.kind == THING_DOOR)
            set_bit(state->toggled, i,
                    is_gone == city_has_block(city, thing.cell.x, thing.cell.y, thing.cell.z));
        else if (thing.kind == THING_FLIP)
            set_bit(state->toggled, i, progress->switches >> (thing.number - 1) & 1);
    }
}

State state_carry_over(const LevelInPlay *old, const LevelInPlay *fresh, const City *city)
{
    State state = fresh->state;
    state.variables = old->state.variables;
    carry_people(old, fresh, &state);
    carry_chasers(old, fresh, &state);
    if (state.progress.goals)
        carry_things(old, fresh, city, &state);
    return state;
}
