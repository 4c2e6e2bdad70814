/* The vault's lessons cannot be skipped. */
#include "check/survey.h"
#include "support/games.h"
#include "support/test.h"

static bool is_like(Thing a, Thing b)
{
    return a.kind == b.kind && a.number == b.number;
}

static bool is_first_like_it(const Rescue *chapter, int index)
{
    for (int i = 0; i < index; i++)
        if (is_like(chapter->things[i], chapter->things[index]))
            return false;
    return true;
}

/* To each treasure, the exit and any friend, with a chaser as a step wherever one can go. */
static bool reaches_all(const Survey *survey, const Rescue *chapter)
{
    const ThingSet wanted = scenario_needed_treasures(&survey->scenario) |
                            scenario_things(&survey->scenario, THING_EXIT, ANY_NUMBER);
    if (wanted & ~survey->explored->entered)
        return false;
    if (!(rescue_goals(chapter) & GOAL_RESCUE))
        return true;
    const Cell spot = chapter->spots[0];
    const ColumnReach *column = &survey->columns[spot.y][spot.x];
    return (column->on_foot | column->with_ant) >> spot.z & 1;
}

static bool has_route_without(const Game *vault, int chapter, Thing lost)
{
    g_autofree Game *game = g_memdup2(vault, sizeof *vault);
    const Rescue *whole = &vault->levels.rescues[chapter];
    Rescue *rest = &game->levels.rescues[chapter];
    rest->thing_count = 0;
    for (int i = 0; i < whole->thing_count; i++)
        if (!is_like(whole->things[i], lost))
            rest->things[rest->thing_count++] = whole->things[i];
    g_autoptr(Survey) survey = survey_new_for(game, chapter);
    return reaches_all(survey, rest);
}

TEST(vault, no_chasers_back_does_for_a_key_a_switch_or_a_portal)
{
    g_autofree Game *vault = test_template(TEMPLATE_VAULT);
    g_assert_true(has_route_without(vault, 2, (Thing){THING_AMMO}));
    for (int chapter = 0; chapter < vault->levels.rescue_count; chapter++) {
        const Rescue *rescue = &vault->levels.rescues[chapter];
        if (!rescue->chaser_count || rescue_goals(rescue) & GOAL_CLEAR)
            continue;
        for (int i = 0; i < rescue->thing_count; i++) {
            const Thing thing = rescue->things[i];
            const bool opens_a_way =
                thing.kind == THING_KEY || thing.kind == THING_SWITCH || thing.kind == THING_PORTAL;
            if (opens_a_way && is_first_like_it(rescue, i) &&
                has_route_without(vault, chapter, thing))
                g_test_fail_printf("chapter %d can be won without the thing at %d,%d", chapter + 1,
                                   thing.cell.x, thing.cell.y);
        }
    }
}
