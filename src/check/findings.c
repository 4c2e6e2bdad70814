#include "check/findings.h"
#include "check/better_place.h"
#include "check/words.h"
#include "game/message/check.h"
#include "game/sprite_edit/figure_edit.h"
#include "game/sprite_edit/frames.h"
#include <glib/gi18n.h>

enum {
    TIGHT_TIME_FACTOR = 2, /* a player needs this many times the shortest way */
    AMPLE_TIME_FACTOR = 3,
    NOTE_MILLISECONDS = 38,
    NOISE_MILLISECONDS = 15,
    LONG_MESSAGE_SECONDS = 12
};

static const struct {
    const char *name;
    Severity severity;
    Subject subject;
} faults[] = {
    [FAULT_SPOT_UNREACHABLE] = {"spot-unreachable", SEVERITY_ERROR, SUBJECT_SPOT},
    [FAULT_SPOT_DOUBTFUL] = {"spot-doubtful", SEVERITY_ERROR, SUBJECT_SPOT},
    [FAULT_SPOT_NO_WAY_BACK] = {"spot-no-way-back", SEVERITY_ERROR, SUBJECT_SPOT},
    [FAULT_SPOT_IN_BLOCK] = {"spot-in-block", SEVERITY_ERROR, SUBJECT_SPOT},
    [FAULT_SPOT_IN_AIR] = {"spot-in-air", SEVERITY_WARNING, SUBJECT_SPOT},
    [FAULT_SPOT_OUTSIDE] = {"spot-outside", SEVERITY_ERROR, SUBJECT_SPOT},
    [FAULT_START_IN_BLOCK] = {"start-in-block", SEVERITY_ERROR, SUBJECT_START},
    [FAULT_HOME_SHARED] = {"home-shared", SEVERITY_WARNING, SUBJECT_ANT_HOME},
    [FAULT_HOME_SHUT] = {"home-shut", SEVERITY_WARNING, SUBJECT_ANT_HOME},
    [FAULT_TOO_LITTLE_TIME] = {"too-little-time", SEVERITY_WARNING, SUBJECT_TIME},
    [FAULT_INVISIBLE_FRAME] = {"invisible-frame", SEVERITY_WARNING, SUBJECT_FRAME},
    [FAULT_LONG_MESSAGE] = {"long-message", SEVERITY_WARNING, SUBJECT_MESSAGE},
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

/* Takes `text`. */
static Finding *add(GPtrArray *findings, Fault fault, int index, Cell cell, char *text)
{
    Finding *finding = g_new(Finding, 1);
    *finding = (Finding){fault, faults[fault].severity, faults[fault].subject, index, cell};
    finding->text = text;
    g_ptr_array_add(findings, finding);
    return finding;
}

static void offer_move(Finding *finding)
{
    Cell to = finding->new_cell;
    finding->fix = g_strdup_printf(_("Move it to (%d, %d) at height %d"), to.x, to.y, to.z);
}

static void add_spot(GPtrArray *findings, const Spots *spots, int index, Fault fault,
                     const char *problem)
{
    g_autofree char *name = spot_name(index);
    Cell cell = spot_cell(&spots->survey->levels, index);
    /* Translators: the name of a spot, then what is wrong with it. */
    Finding *finding =
        add(findings, fault, index, cell, g_strdup_printf(_("%s: %s"), name, problem));
    bool ant_will_do = fault == FAULT_SPOT_IN_BLOCK || fault == FAULT_SPOT_IN_AIR;
    if (better_place_for_spot(spots, cell, ant_will_do, &finding->new_cell))
        offer_move(finding);
}

static void check_spot(GPtrArray *findings, const Game *game, const Spots *spots, int index,
                       bool proved)
{
    Cell cell = spot_cell(&game->levels, index);
    const SpotWays *ways = &spots->ways[index];
    if (!city_contains(cell.x, cell.y)) {
        add_spot(findings, spots, index, FAULT_SPOT_OUTSIDE,
                 _("the friend is outside the walls, with nothing to be rescued from"));
        return;
    }
    if (city_has_block(&game->city, cell.x, cell.y, cell.z))
        add_spot(findings, spots, index, FAULT_SPOT_IN_BLOCK, _("the friend is inside a block"));
    else if (!survey_is_standing_place(spots->survey, cell))
        add_spot(findings, spots, index, FAULT_SPOT_IN_AIR, _("the friend lies in mid-air"));

    if (proved)
        return;
    if (ways->reach == REACH_UNREACHABLE)
        add_spot(findings, spots, index, FAULT_SPOT_UNREACHABLE, _("the friend cannot be reached"));
    else if (ways->reach == REACH_DOUBTFUL)
        add_spot(findings, spots, index, FAULT_SPOT_DOUBTFUL,
                 _("the friend cannot be reached on foot or with one ant as a step"));
    else if (!ways->back.steps)
        add_spot(findings, spots, index, FAULT_SPOT_NO_WAY_BACK,
                 _("there is no way back out of the city, on foot or with an ant as a step"));
}

static void check_start(GPtrArray *findings, const Game *game, const Survey *survey)
{
    Cell start = game->levels.start;
    if (!city_has_block(&game->city, start.x, start.y, start.z))
        return;
    Finding *finding = add(findings, FAULT_START_IN_BLOCK, 0, start,
                           g_strdup(_("The player starts inside a block")));
    if (better_place_for_start(survey, &finding->new_cell))
        offer_move(finding);
}

static void check_home(GPtrArray *findings, const Survey *survey, int ant)
{
    const Cell *homes = survey->levels.ant_homes;
    int other = 0;
    while (memcmp(&homes[other], &homes[ant], sizeof(Cell)) != 0)
        other++;
    Finding *finding = NULL;
    if (other != ant)
        finding = add(findings, FAULT_HOME_SHARED, ant, homes[ant],
                      g_strdup_printf(_("Ant %d shares its home with ant %d"), ant + 1, other + 1));
    else if (!survey_ant_can_leave(survey, homes[ant]))
        finding = add(findings, FAULT_HOME_SHUT, ant, homes[ant],
                      g_strdup_printf(_("Ant %d cannot leave its home on the ground"), ant + 1));
    if (finding && better_place_for_ant(survey, homes[ant], &finding->new_cell))
        offer_move(finding);
}

/* One finding, for the longest way, since one fix serves them all. */
static void check_time(GPtrArray *findings, const Levels *levels, const Spots *spots,
                       SpotSet proved)
{
    int allowed = ticks_allowed(levels), longest = 0;
    bool impossible = false;
    for (int index = 0; index < spots->count; index++) {
        if (spot_round_trip(&spots->ways[index]) > spot_round_trip(&spots->ways[longest]))
            longest = index;
        impossible |= spot_round_trip(&spots->ways[index]) > allowed && !(proved & spot_bit(index));
    }
    int ticks = spot_round_trip(&spots->ways[longest]);
    if (ticks * TIGHT_TIME_FACTOR <= allowed)
        return;
    g_autofree char *name = spot_name(longest);
    char *text = g_strdup_printf(
        impossible ? _("%s: too little time. The shortest way there and back takes %d ticks, and "
                       "the clock allows %d")
                   : _("%s: time is tight. The shortest way there and back takes %d ticks, and "
                       "the clock allows %d"),
        name, ticks, allowed);
    Finding *finding =
        add(findings, FAULT_TOO_LITTLE_TIME, longest, spot_cell(levels, longest), text);
    finding->severity = impossible ? SEVERITY_ERROR : SEVERITY_WARNING;
    finding->new_time = MIN(ticks * AMPLE_TIME_FACTOR / TICKS_PER_TIME_UNIT,
                            level_number_range(LEVEL_TIME).highest);
    if (finding->new_time > levels->time)
        finding->fix = g_strdup_printf(_("Set the time to %d"), finding->new_time);
}

static bool is_invisible(const Sprite *sprite)
{
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++)
            if (sprite_pixel(sprite, x, y) != PIXEL_CLEAR)
                return false;
    return true;
}

static void check_frame(GPtrArray *findings, const Game *game, int index)
{
    if (strip_of_frame(index)->figure == FRAME_PLANE || !is_invisible(&game->sprites[index]))
        return;
    g_autofree char *name = frame_describe(index);
    Finding *finding = add(findings, FAULT_INVISIBLE_FRAME, index, (Cell){0},
                           g_strdup_printf(_("The frame “%s” is invisible"), name));
    int mirror = frame_mirror(index);
    if (mirror >= 0 && !is_invisible(&game->sprites[mirror]))
        finding->fix = g_strdup(_("Fill it with the frame that faces the other way, flipped"));
}

static void check_message(GPtrArray *findings, const MessageBank *bank, int number)
{
    g_autoptr(GError) error = NULL;
    if (!message_bank_check_one(bank, number, &error))
        add(findings, FAULT_FATAL_MESSAGE, number, (Cell){0},
            g_strdup_printf(_("The game would stop at %s"), error->message));

    g_autoptr(GArray) tokens = message_tokens_decode(message_bank_body(bank, number));
    int milliseconds = 0;
    for (guint i = 0; i < tokens->len; i++) {
        const MessageToken *token = message_token_at(tokens, i);
        if (token->kind == TOKEN_NOTE || token->kind == TOKEN_NOISE)
            milliseconds += token->repeats *
                            (token->kind == TOKEN_NOTE ? NOTE_MILLISECONDS : NOISE_MILLISECONDS);
    }
    int seconds = (milliseconds + 500) / 1000;
    if (seconds >= LONG_MESSAGE_SECONDS)
        add(findings, FAULT_LONG_MESSAGE, number, (Cell){0},
            g_strdup_printf(ngettext("Message %d (%s) stops the game for about %d second",
                                     "Message %d (%s) stops the game for about %d seconds",
                                     seconds),
                            number, message_occasion(number), seconds));
}

static int by_severity(gconstpointer a, gconstpointer b)
{
    return (int)(*(Finding *const *)a)->severity - (int)(*(Finding *const *)b)->severity;
}

GPtrArray *findings_list(const Game *game, const Spots *spots, SpotSet proved)
{
    GPtrArray *findings = g_ptr_array_new_with_free_func(finding_free);
    check_start(findings, game, spots->survey);
    for (int index = 0; index < spots->count; index++)
        check_spot(findings, game, spots, index, proved & spot_bit(index));
    for (int ant = 0; ant < ANT_COUNT; ant++)
        check_home(findings, spots->survey, ant);
    check_time(findings, &game->levels, spots, proved);
    for (int index = 0; index < SPRITE_COUNT; index++)
        check_frame(findings, game, index);
    for (int number = 1; number <= MESSAGE_COUNT; number++)
        check_message(findings, &game->messages, number);
    g_ptr_array_sort(findings, by_severity);
    return findings;
}

int findings_count(const GPtrArray *findings, Severity severity)
{
    int count = 0;
    for (guint i = 0; i < findings->len; i++)
        count += ((const Finding *)findings->pdata[i])->severity == severity;
    return count;
}

char *findings_summary(const GPtrArray *findings)
{
    int errors = findings_count(findings, SEVERITY_ERROR), warnings = findings->len - errors;
    g_autofree char *error_text =
        g_strdup_printf(ngettext("%d error", "%d errors", errors), errors);
    g_autofree char *warning_text =
        g_strdup_printf(ngettext("%d warning", "%d warnings", warnings), warnings);
    if (errors && warnings)
        return g_strjoin(", ", error_text, warning_text, NULL);
    return g_strdup(errors ? error_text : warnings ? warning_text : _("No problems found"));
}

void finding_fix(const Finding *finding, Game *game)
{
    Levels *levels = &game->levels;
    SpotId id = spot_id(finding->index);
    switch (finding->subject) {
    case SUBJECT_SPOT: levels->rescues[id.rescue].spots[id.spot] = finding->new_cell; break;
    case SUBJECT_START: levels->start = finding->new_cell; break;
    case SUBJECT_ANT_HOME: levels->ant_homes[finding->index] = finding->new_cell; break;
    case SUBJECT_TIME: levels->time = finding->new_time; break;
    case SUBJECT_FRAME: frame_make_from_mirror(game->sprites, finding->index); break;
    case SUBJECT_MESSAGE: break;
    }
}
