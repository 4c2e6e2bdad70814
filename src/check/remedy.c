/* The fixes that findings offer: their words, and what they do to a game. */
#include "check/finding.h"
#include "game/placing.h"
#include "game/sprite_edit/figure_edit.h"
#include <glib/gi18n.h>

static char *describe_number(const Remedy *remedy)
{
    return g_strdup_printf(remedy->number == LEVEL_TIME ? _("Set the time to %d")
                                                        : _("Set the ammo to %d"),
                           remedy->value);
}

static char *describe_addition(Thing thing)
{
    g_autofree char *name = thing_label(thing);
    /* Translators: %s is such as "Key 2". */
    return g_strdup_printf(_("Put %s at (%d, %d) at height %d"), name, thing.cell.x, thing.cell.y,
                           thing.cell.z);
}

static char *describe_remedy(const Remedy *remedy)
{
    const Cell to = remedy->cell;
    switch (remedy->kind) {
    case REMEDY_MOVE:
        return g_strdup_printf(_("Move it to (%d, %d) at height %d"), to.x, to.y, to.z);
    case REMEDY_MOVE_OWN:
        return g_strdup_printf(_("Move it to (%d, %d) at height %d, in this rescue only"), to.x,
                               to.y, to.z);
    case REMEDY_REMOVE: return g_strdup(_("Remove it"));
    case REMEDY_ADD: return describe_addition(remedy->thing);
    case REMEDY_NUMBER:
    case REMEDY_OWN_NUMBER: return describe_number(remedy);
    case REMEDY_GOALS: return g_strdup(_("Drop that goal"));
    case REMEDY_MIRROR: break;
    }
    return g_strdup(_("Fill it with the frame that faces the other way, flipped"));
}

void finding_offer(Finding *finding, Remedy remedy)
{
    finding->remedy = remedy;
    finding->fix = describe_remedy(&remedy);
}

static void move_own(const Finding *finding, Levels *levels)
{
    Rescue *rescue = &levels->rescues[finding->rescue];
    if (finding->subject == SUBJECT_START) {
        rescue_set_start(rescue, &finding->remedy.cell);
    } else {
        placing_adopt_ants(levels, finding->rescue);
        rescue->chasers[finding->index].home = finding->remedy.cell;
    }
}

static void set_number(const Remedy *remedy, Levels *levels, Rescue *rescue)
{
    if (remedy->kind == REMEDY_OWN_NUMBER || rescue->own & level_number_own(remedy->number))
        rescue_set_number(rescue, remedy->number, remedy->value);
    else
        levels_set_number(levels, remedy->number, remedy->value);
}

void finding_fix(const Finding *finding, Game *game)
{
    Levels *levels = &game->levels;
    const Remedy *remedy = &finding->remedy;
    switch (remedy->kind) {
    case REMEDY_MOVE: marker_set_cell(levels, remedy->marker, remedy->cell); break;
    case REMEDY_MOVE_OWN: move_own(finding, levels); break;
    case REMEDY_REMOVE: placing_remove(levels, remedy->marker); break;
    case REMEDY_ADD: placing_add(levels, finding->rescue, piece_of_thing(remedy->thing)); break;
    case REMEDY_NUMBER:
    case REMEDY_OWN_NUMBER: set_number(remedy, levels, &levels->rescues[finding->rescue]); break;
    case REMEDY_GOALS: rescue_set_goals(&levels->rescues[finding->rescue], remedy->value); break;
    case REMEDY_MIRROR: frame_make_from_mirror(game->sprites, finding->index); break;
    }
}
