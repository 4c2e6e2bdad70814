#include "check/finding.h"
#include <glib/gi18n.h>

static const struct {
    const char *name;
    Severity severity;
    Subject subject;
} faults[] = {
    [FAULT_SPOT_UNREACHABLE] = {"spot-unreachable", SEVERITY_ERROR, SUBJECT_SPOT},
    [FAULT_SPOT_DOUBTFUL] = {"spot-doubtful", SEVERITY_ERROR, SUBJECT_SPOT},
    [FAULT_SPOT_NO_WAY_BACK] = {"spot-no-way-back", SEVERITY_ERROR, SUBJECT_SPOT},
    [FAULT_SPOT_LEFT_BEHIND] = {"spot-left-behind", SEVERITY_ERROR, SUBJECT_SPOT},
    [FAULT_SPOT_NOT_PROVED] = {"spot-not-proved", SEVERITY_ERROR, SUBJECT_SPOT},
    [FAULT_RULES_DISAGREE] = {"formicary-bug", SEVERITY_ERROR, SUBJECT_SPOT},
    [FAULT_SPOT_IN_BLOCK] = {"spot-in-block", SEVERITY_ERROR, SUBJECT_SPOT},
    [FAULT_SPOT_IN_AIR] = {"spot-in-air", SEVERITY_WARNING, SUBJECT_SPOT},
    [FAULT_SPOT_OUTSIDE] = {"spot-outside", SEVERITY_ERROR, SUBJECT_SPOT},
    [FAULT_START_IN_BLOCK] = {"start-in-block", SEVERITY_ERROR, SUBJECT_START},
    [FAULT_HOME_AT_START] = {"home-at-start", SEVERITY_WARNING, SUBJECT_CHASER},
    [FAULT_HOME_SHARED] = {"home-shared", SEVERITY_WARNING, SUBJECT_CHASER},
    [FAULT_HOME_SHUT] = {"home-shut", SEVERITY_WARNING, SUBJECT_CHASER},
    [FAULT_TOO_LITTLE_TIME] = {"too-little-time", SEVERITY_WARNING, SUBJECT_SPOT},
    [FAULT_ZOMBIE_ENDS_AT_HOME] = {"zombie-ends-at-home", SEVERITY_WARNING, SUBJECT_CHASER},
    [FAULT_NEVER_CLEARED] = {"chaser-never-cleared", SEVERITY_ERROR, SUBJECT_CHASER},
    [FAULT_TREASURE_UNREACHABLE] = {"treasure-unreachable", SEVERITY_WARNING, SUBJECT_THING},
    [FAULT_EXIT_UNREACHABLE] = {"exit-unreachable", SEVERITY_WARNING, SUBJECT_THING},
    [FAULT_THING_UNREACHABLE] = {"thing-unreachable", SEVERITY_WARNING, SUBJECT_THING},
    [FAULT_THING_IN_BLOCK] = {"thing-in-block", SEVERITY_WARNING, SUBJECT_THING},
    [FAULT_TREASURE_DEAD_END] = {"treasure-dead-end", SEVERITY_ERROR, SUBJECT_THING},
    [FAULT_KEY_BEHIND_DOOR] = {"key-behind-door", SEVERITY_WARNING, SUBJECT_THING},
    [FAULT_SWITCH_BEHIND_FLIP] = {"switch-behind-flip", SEVERITY_WARNING, SUBJECT_THING},
    [FAULT_DOOR_WITHOUT_KEY] = {"door-without-key", SEVERITY_WARNING, SUBJECT_THING},
    [FAULT_KEY_WITHOUT_DOOR] = {"key-without-door", SEVERITY_WARNING, SUBJECT_THING},
    [FAULT_FLIP_WITHOUT_SWITCH] = {"flip-without-switch", SEVERITY_WARNING, SUBJECT_THING},
    [FAULT_SWITCH_WITHOUT_FLIP] = {"switch-without-flip", SEVERITY_WARNING, SUBJECT_THING},
    [FAULT_NEVER_SOLID] = {"never-solid", SEVERITY_WARNING, SUBJECT_THING},
    [FAULT_PORTAL_WITHOUT_TWIN] = {"portal-without-twin", SEVERITY_WARNING, SUBJECT_THING},
    [FAULT_TOO_MANY_PORTALS] = {"too-many-portals", SEVERITY_WARNING, SUBJECT_THING},
    [FAULT_SIGN_WITHOUT_MESSAGE] = {"sign-without-message", SEVERITY_WARNING, SUBJECT_THING},
    [FAULT_IDLE_EXIT] = {"idle-exit", SEVERITY_WARNING, SUBJECT_THING},
    [FAULT_NO_WAY_OUT] = {"no-way-out", SEVERITY_ERROR, SUBJECT_SPOT},
    [FAULT_NO_ORDER] = {"no-order", SEVERITY_ERROR, SUBJECT_SPOT},
    [FAULT_DEADLY_SPIKES] = {"deadly-spikes", SEVERITY_ERROR, SUBJECT_SPOT},
    [FAULT_TRAP] = {"trap", SEVERITY_WARNING, SUBJECT_SPOT},
    [FAULT_NOTHING_TO_COLLECT] = {"nothing-to-collect", SEVERITY_WARNING, SUBJECT_START},
    [FAULT_NOTHING_TO_CLEAR] = {"nothing-to-clear", SEVERITY_WARNING, SUBJECT_START},
    [FAULT_WON_AT_ONCE] = {"won-at-once", SEVERITY_ERROR, SUBJECT_START},
    [FAULT_INVISIBLE_FRAME] = {"invisible-frame", SEVERITY_WARNING, SUBJECT_FRAME},
    [FAULT_LONG_MESSAGE] = {"long-message", SEVERITY_WARNING, SUBJECT_MESSAGE},
    [FAULT_MESSAGE_LEFTOVER] = {"message-leftover", SEVERITY_WARNING, SUBJECT_MESSAGE},
    [FAULT_FATAL_MESSAGE] = {"fatal-message", SEVERITY_ERROR, SUBJECT_MESSAGE},
};

const char *fault_name(Fault fault)
{
    return faults[fault].name;
}

static void finding_free(gpointer data)
{
    Finding *finding = data;
    g_free(finding->text);
    g_free(finding->fix);
    g_free(finding);
}

GPtrArray *findings_new(void)
{
    return g_ptr_array_new_with_free_func(finding_free);
}

Finding *findings_add(GPtrArray *findings, Fault fault, int rescue, int index, Cell cell,
                      char *text)
{
    Finding *finding = g_new(Finding, 1);
    *finding = (Finding){fault,       faults[fault].severity, faults[fault].subject, index, rescue,
                         .cell = cell};
    finding->text = text;
    g_ptr_array_add(findings, finding);
    return finding;
}

Finding *findings_add_in(GPtrArray *findings, Fault fault, int rescue, int index, Cell cell,
                         const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *problem = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    /* Translators: %s says what is wrong in it. */
    char *text = g_strdup_printf(_("Rescue %d: %s"), rescue + 1, problem);
    return findings_add(findings, fault, rescue, index, cell, text);
}

int findings_count(const GPtrArray *findings, Severity severity)
{
    int count = 0;
    for (guint i = 0; i < findings->len; i++)
        count += ((const Finding *)findings->pdata[i])->severity == severity;
    return count;
}

char *findings_summary(const GPtrArray *findings, bool all_proved)
{
    int errors = findings_count(findings, SEVERITY_ERROR), warnings = findings->len - errors;
    g_autofree char *error_text =
        g_strdup_printf(ngettext("%d error", "%d errors", errors), errors);
    g_autofree char *warning_text =
        g_strdup_printf(ngettext("%d warning", "%d warnings", warnings), warnings);
    if (errors && warnings)
        return g_strjoin(", ", error_text, warning_text, NULL);
    if (errors)
        return g_steal_pointer(&error_text);
    if (all_proved)
        return g_strdup(warnings ? warning_text : _("No problems found"));
    /* Translators: %s is such as "2 warnings". */
    return warnings ? g_strdup_printf(_("%s, not proved yet"), warning_text)
                    : g_strdup(_("Not proved yet"));
}
