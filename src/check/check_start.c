#include "check/better_place.h"
#include "check/chaser_reach.h"
#include "check/checks.h"
#include "game/attempt.h"
#include "game/whole/world.h"
#include <glib/gi18n.h>

enum { OPENING_TICKS = 2 }; /* before READY */

static const Rescue *rescue_of(const LevelCheck *check)
{
    return &check->game->levels.rescues[check->rescue];
}

/* The game's own start and ants are placed for the first rescue's city. */
static bool has_games_places(const LevelCheck *check)
{
    return !(rescue_of(check)->own & (OWN_START | OWN_CHASERS)) &&
           rescue_of(check)->city == check->game->levels.rescues[0].city;
}

/* What is wrong in the game's own places is said once, and of no rescue; so this may give NULL.
 * Takes `sentence`. */
static Finding *add(const LevelCheck *check, Fault fault, int index, Cell cell, char *sentence)
{
    g_autofree char *text = sentence;
    if (!has_games_places(check))
        return findings_add_in(check->findings, fault, check->rescue, index, cell, "%s", text);
    for (guint i = 0; i < check->findings->len; i++) {
        const Finding *other = check->findings->pdata[i];
        if (other->is_shared && other->fault == fault && other->index == index)
            return NULL;
    }
    Finding *finding =
        findings_add(check->findings, fault, check->rescue, index, cell, g_steal_pointer(&text));
    finding->is_shared = true;
    return finding;
}

static void check_start(const LevelCheck *check)
{
    const Cell start = check->survey->scenario.start;
    if (!heights_have(&check->survey->blocks, start))
        return;
    Finding *finding =
        add(check, FAULT_START_IN_BLOCK, 0, start, g_strdup(_("The player starts inside a block")));
    Cell better;
    if (!finding || !better_place_for_start(check->survey, &better))
        return;
    if (rescue_of(check)->own & OWN_START)
        finding_offer(finding, (Remedy){REMEDY_MOVE, marker_of_own_start(check->rescue), better});
    else
        finding_offer(finding, (Remedy){finding->is_shared ? REMEDY_MOVE : REMEDY_MOVE_OWN,
                                        MARKER_START, better});
}

static void offer_home(const LevelCheck *check, Finding *finding)
{
    Cell better;
    if (!finding || !better_place_for_chaser(check->survey, finding->index, &better))
        return;
    if (rescue_of(check)->own & OWN_CHASERS)
        finding_offer(finding, (Remedy){REMEDY_MOVE,
                                        marker_of_chaser(check->rescue, finding->index), better});
    else
        finding_offer(finding, (Remedy){finding->is_shared ? REMEDY_MOVE : REMEDY_MOVE_OWN,
                                        MARKER_FIRST_HOME + finding->index, better});
}

static char *name_chaser(const LevelCheck *check, int index)
{
    return g_strdup_printf("%s %d", chaser_kind_label(check->survey->scenario.chasers[index].kind),
                           index + 1);
}

/* The chaser that is in the player's place on a tick before READY, or -1. No key can save the
 * player from its bite. */
static int find_first_biter(const LevelCheck *check)
{
    const World world = world_from_rescue(check->game, check->rescue);
    const Attempt attempt = attempt_from_levels(&check->game->levels, check->rescue, 0);
    State state = {0};
    simulation_set_up(&state, &world, &attempt);
    for (int tick = 0; tick < OPENING_TICKS; tick++) {
        simulation_tick(&state, &world, 0);
        for (int i = 0; i < check->survey->scenario.chaser_count; i++) {
            const Object *object = &state.objects[OBJECT_FIRST_ANT + i];
            const Cell cell = object_cell(object);
            if (city_contains(cell.x, cell.y) && cell.z < CITY_HEIGHT &&
                memcmp(object, &state.objects[OBJECT_PLAYER], sizeof(Position)) == 0)
                return i;
        }
    }
    return -1;
}

static bool has_home_near_start(const Scenario *scenario)
{
    for (int i = 0; i < scenario->chaser_count; i++)
        if (cell_distance(scenario->chasers[i].home, scenario->start) <= OPENING_TICKS)
            return true;
    return false;
}

static void check_opening(const LevelCheck *check)
{
    const Scenario *scenario = &check->survey->scenario;
    const int biter = has_home_near_start(scenario) ? find_first_biter(check) : -1;
    if (biter < 0)
        return;
    g_autofree char *name = name_chaser(check, biter);
    Finding *finding =
        add(check, FAULT_HOME_AT_START, biter, scenario->chasers[biter].home,
            /* Translators: %s is such as "Ant 3". */
            g_strdup_printf(
                _("%s lives so near the start that it bites before the player can move"), name));
    if (finding && levels_number_in(&check->game->levels, check->rescue, LEVEL_ENERGY) <= 1)
        finding->severity = SEVERITY_ERROR;
    offer_home(check, finding);
}

/* One that waits behind a door or a flip is not shut in. */
static bool can_ever_leave(const Survey *survey, Chaser chaser)
{
    if (chaser_can_leave(&survey->scenario, &survey->blocks, chaser))
        return true;
    const Phase opened = survey_phase_opened(survey);
    g_autofree Heights *blocks = g_memdup2(&survey->blocks, sizeof(Heights));
    for (Phase phase = 0; (phase = next_subset(phase, opened));) {
        survey_change_phase(survey, phase, blocks);
        if (chaser_can_leave(&survey->scenario, blocks, chaser))
            return true;
    }
    return false;
}

static void check_home(const LevelCheck *check, int index)
{
    const Survey *survey = check->survey;
    const Chaser *chasers = survey->scenario.chasers, chaser = chasers[index];
    int other = 0;
    while (!cell_equal(chasers[other].home, chaser.home))
        other++;
    g_autofree char *name = name_chaser(check, index);
    g_autofree char *other_name = name_chaser(check, other);
    if (other != index)
        offer_home(check, add(check, FAULT_HOME_SHARED, index, chaser.home,
                              g_strdup_printf(_("%s shares its home with %s"), name, other_name)));
    else if (chaser.period == PERIOD_STILL && !survey->scenario.plays_as_classic)
        return;
    else if (chaser.kind == CHASER_ZOMBIE && zombie_ends_at_home(&survey->blocks, chaser))
        offer_home(
            check,
            add(check, FAULT_ZOMBIE_ENDS_AT_HOME, index, chaser.home,
                g_strdup_printf(_("%s starts in a block or in the air, which is its end"), name)));
    else if (!can_ever_leave(survey, chaser))
        offer_home(check, add(check, FAULT_HOME_SHUT, index, chaser.home,
                              g_strdup_printf(_("%s cannot leave its home"), name)));
}

void check_start_and_chasers(const LevelCheck *check)
{
    check_start(check);
    check_opening(check);
    for (int index = 0; index < check->survey->scenario.chaser_count; index++)
        check_home(check, index);
}
