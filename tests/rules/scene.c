#include "rules/scene.h"

Scene *scene_new_level(uint8_t goals)
{
    Scene *scene = g_new0(Scene, 1);
    scene->levels = (Levels){.time = 1000, .ammo = 3, .energy = 3, .start = {50, 50, 0}};
    scene->levels.rescues[0] =
        (Rescue){.own = OWN_CHASERS, .goals = goals, .spots = {{100, 100, 0}}};
    for (int ant = 0; ant < ANT_COUNT; ant++)
        scene->levels.ant_homes[ant] = (Cell){10 + 4 * ant, 10, 0};
    scene->player = &scene->state.objects[OBJECT_PLAYER];
    scene->friend = &scene->state.objects[OBJECT_FRIEND];
    scene->grenade = &scene->state.objects[OBJECT_GRENADE];
    scene->ant = &scene->state.objects[OBJECT_FIRST_ANT];
    scene->progress = &scene->state.progress;
    scene->variables = &scene->state.variables;
    return scene;
}

void scene_add_thing(Scene *scene, ThingKind kind, int number, Cell cell)
{
    Rescue *rescue = &scene->levels.rescues[0];
    rescue->things[rescue->thing_count++] = (Thing){kind, number, cell};
}

Chaser *scene_add_chaser(Scene *scene, ChaserKind kind, Cell home)
{
    Rescue *rescue = &scene->levels.rescues[0];
    Chaser *chaser = &rescue->chasers[rescue->chaser_count++];
    *chaser = (Chaser){.kind = kind, .home = home};
    return chaser;
}

void scene_begin(Scene *scene)
{
    const Rescue *rescue = &scene->levels.rescues[0];
    scene->world = (World){.columns = scene->city.columns,
                           .tweaks = scene->levels.tweaks,
                           .camera = scene->levels.camera};
    for (int i = 0; i < rescue->thing_count; i++)
        world_add_thing(&scene->world, level_thing_from(rescue->things[i]));
    const Attempt attempt = attempt_from_levels(&scene->levels, 0, 0);
    simulation_begin(&scene->state, &scene->world, &attempt);
    scene->player->facing = FACING_Y_UP;
}

uint64_t hold(Scene *scene, HeldKeys keys, int ticks)
{
    uint64_t messages = 0;
    while (ticks-- > 0)
        messages |= simulation_tick(&scene->state, &scene->world, keys).messages;
    return messages;
}

int ticks_until_the_end(Scene *scene)
{
    int ticks = 1;
    while (!simulation_tick(&scene->state, &scene->world, 0).ended)
        ticks++;
    return ticks;
}
