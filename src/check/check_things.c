#include "check/better_place.h"
#include "check/checks.h"
#include "check/words.h"
#include "game/message/bank.h"
#include <glib/gi18n.h>

static Thing thing_of(const LevelCheck *check, int index)
{
    return check->survey->scenario.things[index];
}

static ThingSet things_like(const LevelCheck *check, ThingKind kind, int number)
{
    return scenario_things(&check->survey->scenario, kind, number);
}

/* Such as "Key 2 at (10, 12)", or that and so many more. */
static char *name_things(const LevelCheck *check, ThingSet things)
{
    const Thing thing = thing_of(check, thing_set_first(things));
    g_autofree char *name = thing_describe(thing);
    const int others = __builtin_popcountll(things) - 1;
    /* Translators: %s is such as "Treasure at (10, 12)". */
    return others ? g_strdup_printf(ngettext("%s, like %d other,", "%s, like %d others,", others),
                                    name, others)
                  : g_steal_pointer(&name);
}

/* `words` have one %s, for the things' name. */
static Finding *add(const LevelCheck *check, Fault fault, ThingSet things, const char *words)
{
    const int index = thing_set_first(things);
    g_autofree char *name = name_things(check, things);
    g_autoptr(GString) problem = g_string_new(words);
    g_string_replace(problem, "%s", name, 1);
    return findings_add_in(check->findings, fault, check->rescue, index,
                           thing_of(check, index).cell, "%s", problem->str);
}

static void offer_move(const LevelCheck *check, Finding *finding)
{
    Cell better;
    if (better_place_for_thing(check->survey, thing_of(check, finding->index).cell, &better))
        finding_offer(
            finding, (Remedy){REMEDY_MOVE, marker_of_thing(check->rescue, finding->index), better});
}

static void offer_removal(const LevelCheck *check, Finding *finding)
{
    finding_offer(finding, (Remedy){REMEDY_REMOVE, marker_of_thing(check->rescue, finding->index)});
}

static void offer_addition(const LevelCheck *check, Finding *finding, ThingKind kind)
{
    Thing thing = {kind, thing_of(check, finding->index).number};
    if (check->survey->scenario.thing_count < THING_MAX_COUNT &&
        better_place_for_thing(check->survey, finding->cell, &thing.cell))
        finding_offer(finding, (Remedy){REMEDY_ADD, .thing = thing});
}

static void check_partners(const LevelCheck *check, int number)
{
    const ThingSet keys = things_like(check, THING_KEY, number),
                   doors = things_like(check, THING_DOOR, number),
                   switches = things_like(check, THING_SWITCH, number),
                   flips = things_like(check, THING_FLIP, number);
    if (doors && !keys)
        offer_addition(check, add(check, FAULT_DOOR_WITHOUT_KEY, doors, _("%s has no key")),
                       THING_KEY);
    if (keys && !doors)
        offer_removal(check,
                      add(check, FAULT_KEY_WITHOUT_DOOR, keys & -keys, _("%s opens no door")));
    if (flips && !switches)
        offer_addition(check, add(check, FAULT_FLIP_WITHOUT_SWITCH, flips, _("%s has no switch")),
                       THING_SWITCH);
    if (switches && !flips)
        offer_removal(check, add(check, FAULT_SWITCH_WITHOUT_FLIP, switches & -switches,
                                 _("%s flips no block")));

    const ThingSet portals = things_like(check, THING_PORTAL, number);
    const ThingSet but_first = portals & (portals - 1), but_two = but_first & (but_first - 1);
    if (portals && !but_first)
        offer_removal(check, add(check, FAULT_PORTAL_WITHOUT_TWIN, portals, _("%s has no twin")));
    if (but_two)
        offer_removal(check, add(check, FAULT_TOO_MANY_PORTALS, but_two & -but_two,
                                 _("%s is the third of its number, so nothing leads to it")));
}

static void check_use(const LevelCheck *check, int index)
{
    const Thing thing = thing_of(check, index);
    const Cell cell = thing.cell;
    if (thing.kind == THING_SIGN && !message_bank_body(&check->game->messages, thing.number).length)
        add(check, FAULT_SIGN_WITHOUT_MESSAGE, thing_bit(index),
            _("%s has no message. Write one with its number on the Messages page"));
    if (thing.kind == THING_EXIT && !scenario_needs_way_out(&check->survey->scenario))
        offer_removal(check, add(check, FAULT_IDLE_EXIT, thing_bit(index),
                                 _("%s does nothing without the goal “rescue” or “escape”")));
    if (thing_is_gate(thing) && (!city_contains(cell.x, cell.y) || cell.z >= CITY_HEIGHT))
        offer_removal(check, add(check, FAULT_NEVER_SOLID, thing_bit(index),
                                 _("%s stops nobody, because no block can be there")));
}

/* Those that the level cannot be won without. */
static ThingSet things_needed(const LevelCheck *check)
{
    const Scenario *scenario = &check->survey->scenario;
    const ThingSet exits = things_like(check, THING_EXIT, ANY_NUMBER);
    const bool needs_exit =
        scenario_needs_way_out(scenario) && !(exits & check->ways->prospects->had);
    return scenario_needed_treasures(scenario) | (needs_exit ? exits : 0);
}

static void judge(const LevelCheck *check, Finding *finding)
{
    if (things_needed(check) & thing_bit(finding->index))
        finding->severity = SEVERITY_ERROR;
}

static bool is_in_block(const LevelCheck *check, Cell cell)
{
    const Scenario *scenario = &check->survey->scenario;
    const ThingSet gates =
        things_like(check, THING_DOOR, ANY_NUMBER) | things_like(check, THING_FLIP, ANY_NUMBER);
    return city_has_block(&scenario->city, cell.x, cell.y, cell.z) &&
           !(scenario_things_at(scenario, cell) & gates);
}

/* Those of `among` that are missed for the same reason as one, and so are named with it. */
static ThingSet missed_alike(const LevelCheck *check, ThingSet among, int index)
{
    const Prospects *prospects = check->ways->prospects;
    const WayBreak *own = &prospects->breaks[index];
    ThingSet alike = 0;
    for (among &= things_like(check, thing_of(check, index).kind, ANY_NUMBER); among;
         among &= among - 1) {
        const int i = thing_set_first(among);
        const WayBreak *other = &prospects->breaks[i];
        if (other->obstacle == own->obstacle && other->size == own->size &&
            (prospects->impossible >> i & 1) == (prospects->impossible >> index & 1) &&
            thing_of(check, i).number == thing_of(check, index).number)
            alike |= thing_bit(i);
    }
    return alike;
}

static const char *describe_miss(const LevelCheck *check, int index)
{
    const Prospects *prospects = check->ways->prospects;
    if (!prospects->breaks[index].obstacle &&
        !survey_is_standing_place(check->survey, thing_of(check, index).cell))
        return _("%s hangs in the air, out of reach");
    return prospects->impossible & thing_bit(index)
               ? _("%s cannot be reached")
               : _("%s cannot be reached on foot or with one chaser as a step");
}

static Phase opener_of(const WayBreak *way_break)
{
    return way_break->obstacle == OBSTACLE_DOOR   ? phase_key(way_break->size)
           : way_break->obstacle == OBSTACLE_FLIP ? phase_switch(way_break->size)
                                                  : 0;
}

static void add_out_of_reach(const LevelCheck *check, ThingSet things)
{
    const int index = thing_set_first(things);
    const ThingKind kind = thing_of(check, index).kind;
    const Fault fault = kind == THING_TREASURE ? FAULT_TREASURE_UNREACHABLE
                        : kind == THING_EXIT   ? FAULT_EXIT_UNREACHABLE
                                               : FAULT_THING_UNREACHABLE;
    Finding *finding = add(check, fault, things, describe_miss(check, index));
    judge(check, finding);
    g_autofree char *where = way_break_describe(&check->ways->prospects->breaks[index]);
    g_autofree char *problem = finding->text;
    finding->text = g_strjoin(". ", problem, where, NULL);
    /* Behind a door or a flip, it is the key or the switch that wants mending. */
    if (things == thing_bit(index) && !opener_of(&check->ways->prospects->breaks[index]))
        offer_move(check, finding);
}

static void add_self_locked(const LevelCheck *check, int index)
{
    Finding *finding =
        thing_of(check, index).kind == THING_KEY
            ? add(check, FAULT_KEY_BEHIND_DOOR, thing_bit(index), _("%s is behind its own door"))
            : add(check, FAULT_SWITCH_BEHIND_FLIP, thing_bit(index),
                  _("%s can be reached only once it has been thrown"));
    if (!check->proved && !check->ways->back.steps)
        finding->severity = SEVERITY_ERROR;
    offer_move(check, finding);
}

/* What lies behind a door or a flip is left to the finding about that one's key or switch. */
static bool is_worth_telling(const LevelCheck *check, int index)
{
    const Phase opener = opener_of(&check->ways->prospects->breaks[index]);
    if (things_needed(check) & thing_bit(index))
        return !check->proved;
    return thing_of(check, index).kind != THING_SPIKES &&
           !(opener & ~survey_phase_opened(check->survey));
}

static void check_reach(const LevelCheck *check)
{
    const Prospects *prospects = check->ways->prospects;
    ThingSet missed = 0;
    for (int i = 0; i < check->survey->scenario.thing_count; i++) {
        if (prospects->had & thing_bit(i) || thing_is_gate(thing_of(check, i)))
            continue;
        if (is_in_block(check, thing_of(check, i).cell)) {
            Finding *finding =
                add(check, FAULT_THING_IN_BLOCK, thing_bit(i), _("%s is inside a block"));
            if (!check->proved)
                judge(check, finding);
            offer_move(check, finding);
        } else if (prospects->self_locked & thing_bit(i)) {
            add_self_locked(check, i);
        } else if (is_worth_telling(check, i)) {
            missed |= thing_bit(i);
        }
    }
    for (ThingSet alike; missed; missed &= ~alike) {
        alike = missed_alike(check, missed, thing_set_first(missed));
        add_out_of_reach(check, alike);
    }
    for (ThingSet left = check->proved ? 0 : prospects->dead_ends; left; left &= left - 1)
        offer_move(check, add(check, FAULT_TREASURE_DEAD_END, left & -left,
                              _("%s can be had, but then there is no way out")));
}

void check_things(const LevelCheck *check)
{
    check_reach(check);
    for (int number = 1; number <= LINK_COUNT; number++)
        check_partners(check, number);
    for (int index = 0; index < check->survey->scenario.thing_count; index++)
        check_use(check, index);
}
