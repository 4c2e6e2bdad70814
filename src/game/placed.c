#include "game/placed.h"

#include <glib/gi18n.h>

static const struct {
    const char *name, *label;
    int number_limit;
} thing_kinds[THING_KIND_COUNT] = {
    [THING_TREASURE] = {"treasure", N_("Treasure")},
    [THING_AMMO] = {"ammo", N_("Ammo")},
    [THING_ENERGY] = {"energy", N_("Energy")},
    [THING_TIME] = {"time", N_("Time")},
    [THING_KEY] = {"key", N_("Key"), LINK_COUNT},
    [THING_DOOR] = {"door", N_("Door"), LINK_COUNT},
    [THING_SWITCH] = {"switch", N_("Switch"), LINK_COUNT},
    [THING_FLIP] = {"flip", N_("Flip Block"), LINK_COUNT},
    [THING_PORTAL] = {"portal", N_("Portal"), LINK_COUNT},
    [THING_SPIKES] = {"spikes", N_("Spikes")},
    [THING_SIGN] = {"sign", N_("Sign"), SIGN_MAX_NUMBER},
    [THING_EXIT] = {"exit", N_("Exit")},
};

static const struct {
    const char *name, *label;
    uint8_t period;
} chaser_kinds[CHASER_KIND_COUNT] = {
    [CHASER_ANT] = {"ant", N_("Ant"), 2},
    [CHASER_CLIMBER] = {"climber", N_("Climber"), 2},
    [CHASER_GUARD] = {"guard", N_("Guard"), 2},
    [CHASER_ZOMBIE] = {"zombie", N_("Zombie"), 2},
};

const char *thing_kind_name(ThingKind kind)
{
    return thing_kinds[kind].name;
}

const char *chaser_kind_name(ChaserKind kind)
{
    return chaser_kinds[kind].name;
}

const char *goal_name(Goal goal)
{
    static const char *const names[] = {"rescue", "collect", "clear", "escape"};
    return names[g_bit_nth_lsf(goal, -1)];
}

const char *thing_kind_label(ThingKind kind)
{
    return _(thing_kinds[kind].label);
}

const char *chaser_kind_label(ChaserKind kind)
{
    return _(chaser_kinds[kind].label);
}

const char *goal_label(Goal goal)
{
    static const char *const labels[] = {NC_("goal", "Rescue"), NC_("goal", "Collect"),
                                         NC_("goal", "Clear"), NC_("goal", "Escape")};
    return g_dpgettext2(NULL, "goal", labels[g_bit_nth_lsf(goal, -1)]);
}

char *thing_label(Thing thing)
{
    const char *label = thing_kind_label(thing.kind);
    return thing.number ? g_strdup_printf("%s %d", label, thing.number) : g_strdup(label);
}

int thing_number_limit(ThingKind kind)
{
    return thing_kinds[kind].number_limit;
}

Chaser chaser_new(ChaserKind kind, Cell home)
{
    return (Chaser){kind, chaser_kinds[kind].period, FACING_Y_UP, home};
}
