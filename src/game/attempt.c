#include "game/attempt.h"

/* Of number 1, for a kind that has numbers. */
static const uint8_t thing_codes[THING_KIND_COUNT] = {
    [THING_TREASURE] = FRAME_TREASURE, [THING_AMMO] = FRAME_AMMO, [THING_ENERGY] = FRAME_ENERGY,
    [THING_TIME] = FRAME_TIME,         [THING_KEY] = FRAME_KEY,   [THING_DOOR] = FRAME_DOOR,
    [THING_SWITCH] = FRAME_SWITCH,     [THING_FLIP] = CODE_FLIP,  [THING_PORTAL] = FRAME_PORTAL,
    [THING_SPIKES] = FRAME_SPIKES,     [THING_SIGN] = CODE_SIGN,  [THING_EXIT] = FRAME_EXIT,
};

static const uint8_t chaser_bases[CHASER_KIND_COUNT] = {
    [CHASER_ANT] = FRAME_ANT,
    [CHASER_CLIMBER] = FRAME_CLIMBER,
    [CHASER_GUARD] = FRAME_GUARD,
    [CHASER_ZOMBIE] = FRAME_ZOMBIE,
};

LevelThing level_thing_from(Thing thing)
{
    const Position place = position_from_cell(thing.cell);
    const uint8_t code = thing_codes[thing.kind] + (thing.number ? thing.number - 1 : 0);
    return (LevelThing){place.x, place.y, place.z, code};
}

LevelChaser level_chaser_from(Chaser chaser)
{
    return (LevelChaser){position_from_cell(chaser.home), chaser_bases[chaser.kind], chaser.facing,
                         chaser.period};
}

Thing thing_from_level(LevelThing thing)
{
    const Cell cell = {coordinate_swap(thing.x), coordinate_swap(thing.y), thing.z % HEIGHT_AWAY};
    ThingKind kind = 0;
    for (; kind < THING_KIND_COUNT; kind++) {
        const int offset = thing.code % CODE_TOGGLED - thing_codes[kind];
        const int limit = thing_number_limit(kind);
        if (offset >= 0 && offset < MAX(limit, 1))
            return (Thing){kind, limit ? offset + 1 : 0, cell};
    }
    return (Thing){kind, 0, cell};
}

Chaser chaser_from_level(LevelChaser chaser)
{
    const Object object = {chaser.home.x, chaser.home.y, chaser.home.z, chaser.base};
    return (Chaser){object_chaser_kind(&object), chaser.period, chaser.facing,
                    object_cell(&object)};
}

uint8_t rescue_attempt_goals(const Rescue *rescue)
{
    const bool is_own = rescue->goals || rescue->own & OWN_CHASERS || rescue->thing_count;
    return is_own ? rescue_goals(rescue) : 0;
}

int levels_chasers_in(const Levels *levels, int rescue, Chaser chasers[CHASER_MAX_COUNT])
{
    const Rescue *own = &levels->rescues[rescue];
    if (own->own & OWN_CHASERS) {
        memcpy(chasers, own->chasers, sizeof own->chasers);
        return own->chaser_count;
    }
    for (int ant = 0; ant < ANT_COUNT; ant++)
        chasers[ant] = (Chaser){CHASER_ANT, CLASSIC_ANT_PERIOD(ant, levels->ant_period, rescue),
                                FACING_Y_UP, levels->ant_homes[ant]};
    return ANT_COUNT;
}

Attempt attempt_from_levels(const Levels *levels, int rescue, int spot)
{
    const int time = levels_number_in(levels, rescue, LEVEL_TIME);
    Attempt attempt = {
        .start = position_from_cell(levels_start_in(levels, rescue)),
        .spot = position_from_cell(levels->rescues[rescue].spots[spot]),
        .time = counter_from(time),
        .ammo = levels_number_in(levels, rescue, LEVEL_AMMO),
        .energy = levels_number_in(levels, rescue, LEVEL_ENERGY),
        .ant_period = levels->ant_period,
        .rescues_done = rescue,
        .goals = rescue_attempt_goals(&levels->rescues[rescue]),
    };
    for (int ant = 0; ant < ANT_COUNT; ant++)
        attempt.ant_homes[ant] = position_from_cell(levels->ant_homes[ant]);
    if (attempt.goals) {
        Chaser chasers[CHASER_MAX_COUNT];
        attempt.chaser_count = levels_chasers_in(levels, rescue, chasers);
        for (int i = 0; i < attempt.chaser_count; i++)
            attempt.chasers[i] = level_chaser_from(chasers[i]);
    }
    return attempt;
}
