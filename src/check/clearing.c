#include "check/clearing.h"
#include "check/chaser_reach.h"

enum { LANDING_HEIGHT = 2 /* over a chaser's own place */ };

/* A grenade steps up as a climber does. */
static void mark_blasts(const Survey *survey, const Heights *blocks, Heights *blasts)
{
    const Graph graph = {move_table(MOVER_CLIMBER, survey->scenario.tweaks), blocks};
    g_autofree Range *range = g_memdup2(&survey->range, sizeof(Range));
    range_spread(range, &graph);
    for (int site = 0; site < SITE_COUNT; site++) {
        const uint8_t heights = range_heights(range, site);
        for (int dy = -BLAST_REACH; heights && dy <= BLAST_REACH; dy++)
            for (int dx = ABS(dy) - BLAST_REACH; dx <= BLAST_REACH - ABS(dy); dx++)
                blasts->at[site_moved(site, dx, dy)] |= heights;
    }
}

static bool can_land_on(const Survey *survey, const Heights *blocks, Site site, uint8_t floors)
{
    const unsigned in_air = survey->range.slots[site] >> SLOT_ON_AIR;
    return site_in_city(site) &&
           floors & COLUMN_FULL & ~(blocks->at[site] >> 1) & in_air >> LANDING_HEIGHT;
}

/* One that can be made to fill its place. */
static bool meets_flip(const Survey *survey, const Heights *floors)
{
    for (int i = 0; i < survey->scenario.thing_count; i++) {
        const Thing thing = survey->scenario.things[i];
        if (thing.kind == THING_FLIP && thing_phase_bit(thing) & survey_phase_opened(survey) &&
            heights_have(floors, thing.cell))
            return true;
    }
    return false;
}

/* Adds the chasers that can be stopped among these blocks. */
static void try_in(const Survey *survey, const Heights *blocks, uint32_t *unarmed, uint32_t *armed)
{
    const Scenario *scenario = &survey->scenario;
    g_autofree Heights *blasts = g_new0(Heights, 1);
    mark_blasts(survey, blocks, blasts);
    g_autofree Scenario *alone = g_memdup2(scenario, sizeof *scenario);
    alone->chaser_count = 1;
    for (int i = 0; i < scenario->chaser_count; i++) {
        const Chaser chaser = alone->chasers[0] = scenario->chasers[i];
        if (chaser.period == PERIOD_STILL ||
            (chaser.kind == CHASER_ZOMBIE && zombie_can_fall(blocks, chaser)))
            *unarmed |= 1u << i;
        if (*unarmed >> i & 1)
            continue;
        g_autofree Heights *floors = g_new0(Heights, 1);
        chasers_mark(alone, blocks, floors);
        for (int site = 0; site < SITE_COUNT; site++) {
            if (floors->at[site] & blasts->at[site])
                *armed |= 1u << i;
            if (floors->at[site] && can_land_on(survey, blocks, site, floors->at[site]))
                *unarmed |= 1u << i;
        }
        if (chaser.kind == CHASER_ZOMBIE && meets_flip(survey, floors))
            *unarmed |= 1u << i;
    }
}

Clearing clearing_find(const Survey *survey)
{
    const Phase opened = survey_phase_opened(survey);
    const uint32_t all = (1u << survey->scenario.chaser_count) - 1;
    g_autofree Heights *blocks = g_memdup2(&survey->blocks, sizeof(Heights));
    uint32_t unarmed = 0, armed = 0;
    Phase switches = 0;
    do {
        survey_change_phase(survey, (opened & PHASE_KEYS) | switches, blocks);
        try_in(survey, blocks, &unarmed, &armed);
    } while (unarmed != all && (switches = next_subset(switches, opened & PHASE_SWITCHES)));
    return (Clearing){all & ~unarmed & ~armed, armed & ~unarmed};
}
