#include "check/verdict.h"
#include <glib/gi18n.h>

static char *describe_cause(const Verdict *verdict)
{
    const int tick = verdict->tick, x = verdict->cell.x, y = verdict->cell.y, z = verdict->cell.z;
    switch (verdict->kind) {
    case VERDICT_UNTRIED:
    case VERDICT_PROVED: break;
    case VERDICT_NO_WAY: return g_strdup(_("not proved, because there is no way to win it"));
    case VERDICT_FATAL_MESSAGE:
        return g_strdup(_("not proved, because a message would stop the game"));
    case VERDICT_CORNERED:
        return g_strdup_printf(
            ngettext("the energy runs out within %d tick of the start, wherever the player turns. "
                     "Move the danger away from the start, or give more energy",
                     "the energy runs out within %d ticks of the start, wherever the player turns. "
                     "Move the danger away from the start, or give more energy",
                     tick),
            tick);
    case VERDICT_LATE:
        return g_strdup_printf(_("not proved in time. The quickest win that was found takes %d "
                                 "ticks, and the clock allows %d"),
                               tick, verdict->ticks_allowed);
    case VERDICT_NO_PLAN:
        return g_strdup(_("not proved, because no order was found in which all that it asks can be "
                          "done. Look for a drop or a switch that cuts the player off"));
    case VERDICT_NOT_CLEARED:
        return g_strdup_printf(_("not proved, because the chaser near (%d, %d) at height %d could "
                                 "not be cleared. Give more ammo, or an easier way to it"),
                               x, y, z);
    case VERDICT_EATEN:
        return g_strdup_printf(
            _("not proved, because someone runs out of energy in every try, near "
              "(%d, %d). With more energy it can be won"),
            x, y);
    case VERDICT_NO_ANT:
        return g_strdup_printf(_("not proved, because the way needs an ant as a step at (%d, %d), "
                                 "and none could be used there. Build a step, or move an ant’s "
                                 "home nearer"),
                               x, y);
    case VERDICT_NOT_FOUND:
        return g_strdup_printf(_("not proved, because the player got no nearer to the friend than "
                                 "(%d, %d) at height %d. Make the way on from there easier"),
                               x, y, z);
    case VERDICT_STALLED:
        return g_strdup_printf(_("not proved, because the player got no farther than (%d, %d) at "
                                 "height %d. Make the way on from there easier"),
                               x, y, z);
    case VERDICT_LEFT_BEHIND:
        return g_strdup_printf(_("not proved, because the friend could not be led past (%d, %d) at "
                                 "height %d. Make the way on from there easier"),
                               x, y, z);
    case VERDICT_DISAGREED:
        return g_strdup_printf(_("Formicary’s rules win it, but the game’s machine code parts from "
                                 "them at tick %d and does not. This is a bug in Formicary: please "
                                 "report it, with this game"),
                               tick);
    }
    return NULL;
}

char *verdict_describe(const Verdict *verdict)
{
    g_autofree char *cause = describe_cause(verdict);
    if (!verdict->certain || verdict->kind == VERDICT_CORNERED)
        return g_steal_pointer(&cause);
    /* Translators: %s says why a spot is not proved. */
    return g_strdup_printf(_("%s. As it is, it cannot be won: every way to play it was tried"),
                           cause);
}
