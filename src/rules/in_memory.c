/* SPDX-License-Identifier: 0BSD */
#include "rules/in_memory.h"

_Static_assert(sizeof(State) % 8 == 0 && _Alignof(State) == 1, "a State is hashed by the word");

/* A snapshot may hold any bytes, and counts that no level has are taken as a classic level. */
static LevelProgress progress_in(const uint8_t *memory)
{
    LevelProgress progress;
    memcpy(&progress, memory + ADDRESS_PROGRESS, sizeof progress);
    const bool is_sound = progress.goals && progress.goals <= GOAL_ALL &&
                          progress.chaser_count <= CHASER_MAX_COUNT &&
                          progress.thing_count <= THING_MAX_COUNT;
    return is_sound ? progress : (LevelProgress){0};
}

State memory_state(const uint8_t *memory)
{
    State state = {.progress = progress_in(memory)};
    memcpy(&state.variables, memory + ADDRESS_VARIABLES, sizeof state.variables);
    memcpy(state.objects, memory + ADDRESS_OBJECTS, sizeof(Object) * state_object_count(&state));
    const LevelThing *things = (const LevelThing *)(memory + memory_things_address(memory));
    for (int i = 0; i < state.progress.thing_count; i++) {
        state.gone[i / 8] |= (things[i].z >= HEIGHT_AWAY) << i % 8;
        state.toggled[i / 8] |= (things[i].code >= CODE_TOGGLED) << i % 8;
    }
    return state;
}

void memory_set_state(uint8_t *memory, const State *state)
{
    uint8_t(*city)[CITY_SIDE] = (uint8_t(*)[CITY_SIDE])(memory + ADDRESS_CITY);
    memory_flip_level(memory, city);
    memcpy(memory + ADDRESS_VARIABLES, &state->variables, sizeof state->variables);
    memcpy(memory + ADDRESS_PROGRESS, &state->progress, sizeof state->progress);
    memcpy(memory + ADDRESS_OBJECTS, state->objects, sizeof(Object) * state_object_count(state));
    LevelThing *things = (LevelThing *)(memory + memory_things_address(memory));
    for (int i = 0; i < state->progress.thing_count; i++) {
        const bool is_toggled = state->toggled[i / 8] >> i % 8 & 1;
        things[i].z = things[i].z % HEIGHT_AWAY + (state_is_gone(state, i) ? HEIGHT_AWAY : 0);
        things[i].code = things[i].code % CODE_TOGGLED + (is_toggled ? CODE_TOGGLED : 0);
    }
    memory_flip_level(memory, city);
}

static void flip_place(uint8_t (*columns)[CITY_SIDE], uint8_t x, uint8_t y, uint8_t z)
{
    if (x >= CITY_SIDE && y >= CITY_SIDE && z < CITY_HEIGHT)
        columns[y - CITY_SIDE][x - CITY_SIDE] ^= 1 << z;
}

void memory_flip_level(const uint8_t *memory, uint8_t (*columns)[CITY_SIDE])
{
    const LevelProgress progress = progress_in(memory);
    const Object *objects = (const Object *)(memory + ADDRESS_OBJECTS);
    for (int i = OBJECT_FIRST_ANT; i < PROGRESS_OBJECT_COUNT(progress); i++)
        if (!(objects[i].flags & FLAG_ENDED))
            flip_place(columns, objects[i].x, objects[i].y, objects[i].z);
    const LevelThing *things = (const LevelThing *)(memory + memory_things_address(memory));
    for (int i = 0; i < progress.thing_count; i++)
        if (things[i].code & CODE_TOGGLED)
            flip_place(columns, things[i].x, things[i].y, things[i].z % HEIGHT_AWAY);
}
