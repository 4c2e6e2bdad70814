#include "playtest/trail.h"

#include "game/attempt.h"

GArray *trail_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(TrailStep));
}

static uint8_t energy_of(const State *state, ObjectIndex who)
{
    const Variables *variables = &state->variables;
    return who == OBJECT_PLAYER ? variables->player_energy.low : variables->friend_energy.low;
}

static bool are_neighbours(Cell a, Cell b)
{
    return ABS((int8_t)(a.x - b.x)) + ABS((int8_t)(a.y - b.y)) + ABS(a.z - b.z) <= 1;
}

static uint8_t marks_of(const TrailPerson *before, const Object *person, uint8_t energy)
{
    if (!object_is_present(person))
        return 0;
    if (person->boom)
        return before->present && energy == 0 ? MARK_BLOWN_UP : 0;
    if (!before->present || !are_neighbours(before->cell, object_cell(person)))
        return MARK_APPEARED;
    return (before->fall >= BAD_FALL && person->fall == 0 ? MARK_FALL : 0) |
           (energy < before->energy ? MARK_BITE : 0);
}

void trail_add(GArray *trail, uint64_t time, int city, const State *seen, const State *next)
{
    const TrailStep *last = trail->len ? trail_step(trail, trail->len - 1) : NULL;
    const TrailStep before = last && last->city == city ? *last : (TrailStep){0};
    const Object *grenade = &seen->objects[OBJECT_GRENADE];
    TrailStep step = {time, .grenade = object_cell(grenade), .fuse = seen->variables.fuse,
                      .burst = before.fuse == 1 && grenade->boom > 1, .city = city};
    for (ObjectIndex who = OBJECT_PLAYER; who <= OBJECT_FRIEND; who++) {
        const Object *person = &seen->objects[who];
        step.people[who] =
            (TrailPerson){object_cell(person), person->boom == 0 && object_is_present(person),
                          marks_of(&before.people[who], person, energy_of(seen, who)), person->fall,
                          energy_of(next, who)};
    }
    g_array_append_val(trail, step);
}

guint trail_steps_until(const GArray *trail, uint64_t time)
{
    guint count = trail->len;
    while (count > 0 && trail_step(trail, count - 1)->time > time)
        count--;
    return count;
}
