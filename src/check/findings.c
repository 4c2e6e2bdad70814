#include "check/checks.h"

static int by_severity_and_rescue(gconstpointer a, gconstpointer b)
{
    const Finding *first = *(Finding *const *)a, *second = *(Finding *const *)b;
    if (first->severity != second->severity)
        return (int)first->severity - (int)second->severity;
    /* RESCUE_NONE comes last. */
    return (uint8_t)first->rescue - (uint8_t)second->rescue;
}

static void check_level(GPtrArray *findings, const Game *game, const Spots *spots,
                        const Verdicts *verdicts, int rescue)
{
    const int first = spot_index(&game->levels, (SpotId){rescue});
    LevelCheck check = {findings, game, rescue, spots->ways[first].survey, &spots->ways[first]};
    for (int spot = 0; spot < rescue_spot_count(&game->levels.rescues[rescue]); spot++)
        check.proved |= verdicts_prove(verdicts, first + spot);
    check_start_and_chasers(&check);
    check_goals(&check);
    check_things(&check);
}

GPtrArray *findings_list(const Game *game, const Spots *spots, const Verdicts *verdicts)
{
    static const Verdicts untried;
    g_assert(memcmp(&game->levels, &spots->levels, sizeof(Levels)) == 0);
    verdicts = verdicts ? verdicts : &untried;
    GPtrArray *findings = findings_new();
    for (int rescue = 0; rescue < MIN(game->levels.rescue_count, RESCUE_MAX_COUNT); rescue++)
        check_level(findings, game, spots, verdicts, rescue);
    check_spots(findings, spots, verdicts);
    check_frames_and_messages(findings, game);
    g_ptr_array_sort(findings, by_severity_and_rescue);
    return findings;
}
