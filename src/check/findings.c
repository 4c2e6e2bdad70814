#include "check/findings.h"
#include "check/better_place.h"
#include "check/chaser_reach.h"
#include "check/words.h"
#include "game/attempt.h"
#include "game/message/check.h"
#include "game/message/leftovers.h"
#include "game/sprite_edit/figure_edit.h"
#include "game/sprite_edit/frames.h"
#include <glib/gi18n.h>

enum {
    TIGHT_TIME_FACTOR = 2, /* a player needs this many times the shortest way */
    AMPLE_TIME_FACTOR = 3,
    OPENING_TICKS = 2, /* before READY */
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
    [FAULT_SPOT_LEFT_BEHIND] = {"spot-left-behind", SEVERITY_ERROR, SUBJECT_SPOT},
    [FAULT_SPOT_NOT_PROVED] = {"spot-not-proved", SEVERITY_ERROR, SUBJECT_SPOT},
    [FAULT_RULES_DISAGREE] = {"formicary-bug", SEVERITY_ERROR, SUBJECT_SPOT},
    [FAULT_SPOT_IN_BLOCK] = {"spot-in-block", SEVERITY_ERROR, SUBJECT_SPOT},
    [FAULT_SPOT_IN_AIR] = {"spot-in-air", SEVERITY_WARNING, SUBJECT_SPOT},
    [FAULT_SPOT_OUTSIDE] = {"spot-outside", SEVERITY_ERROR, SUBJECT_SPOT},
    [FAULT_START_IN_BLOCK] = {"start-in-block", SEVERITY_ERROR, SUBJECT_START},
    [FAULT_HOME_AT_START] = {"home-at-start", SEVERITY_WARNING, SUBJECT_ANT_HOME},
    [FAULT_HOME_SHARED] = {"home-shared", SEVERITY_WARNING, SUBJECT_ANT_HOME},
    [FAULT_HOME_SHUT] = {"home-shut", SEVERITY_WARNING, SUBJECT_ANT_HOME},
    [FAULT_TOO_LITTLE_TIME] = {"too-little-time", SEVERITY_WARNING, SUBJECT_TIME},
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

static Finding *add_about_spot(GPtrArray *findings, const Spots *spots, Fault fault, int index,
                               Cell cell, const char *problem)
{
    g_autofree char *name = spot_name(&spots->survey->levels, index);
    /* Translators: the name of a spot, then what is wrong with it. */
    return add(findings, fault, index, cell, g_strdup_printf(_("%s: %s"), name, problem));
}

static Finding *add_spot(GPtrArray *findings, const Spots *spots, int index, Fault fault,
                         const char *problem)
{
    Cell cell = spot_cell(&spots->survey->levels, index);
    Finding *finding = add_about_spot(findings, spots, fault, index, cell, problem);
    bool ant_will_do = fault == FAULT_SPOT_IN_BLOCK || fault == FAULT_SPOT_IN_AIR;
    if (better_place_for_spot(spots, cell, ant_will_do, &finding->new_cell))
        offer_move(finding);
    return finding;
}

static void add_out_of_reach(GPtrArray *findings, const Spots *spots, int index, Fault fault,
                             const char *problem)
{
    const WayBreak *way_break = &spots->ways[index].way_break;
    g_autofree char *where = way_break_describe(way_break);
    g_autofree char *text = g_strjoin(". ", problem, where, NULL);
    Finding *finding = add_spot(findings, spots, index, fault, text);
    if (way_break->obstacle)
        finding->cell = way_break->at;
}

static void add_left_behind(GPtrArray *findings, const Spots *spots, int index)
{
    Cell at = spots->ways[index].friend_stays_at;
    g_autofree char *problem = g_strdup_printf(
        _("the friend is found, but cannot follow past (%d, %d) at height %d, because the player "
          "cannot get ahead to lead. Open a way there for the player"),
        at.x, at.y, at.z);
    add_spot(findings, spots, index, FAULT_SPOT_LEFT_BEHIND, problem);
}

static void check_spot(GPtrArray *findings, const Game *game, const Spots *spots, int index,
                       bool proved)
{
    Cell cell = spot_cell(&game->levels, index);
    const SpotWays *ways = &spots->ways[index];
    if (ways->placing == PLACING_OUTSIDE) {
        add_spot(findings, spots, index, FAULT_SPOT_OUTSIDE,
                 _("the friend is outside the walls, with nothing to be rescued from"));
        return;
    }
    if (ways->placing == PLACING_IN_BLOCK)
        add_spot(findings, spots, index, FAULT_SPOT_IN_BLOCK, _("the friend is inside a block"));
    else if (!survey_is_standing_place(spots->survey, cell))
        add_spot(findings, spots, index, FAULT_SPOT_IN_AIR, _("the friend lies in mid-air"));

    if (proved)
        return;
    if (ways->reach == REACH_UNREACHABLE)
        add_out_of_reach(findings, spots, index, FAULT_SPOT_UNREACHABLE,
                         _("the friend cannot be reached"));
    else if (ways->reach == REACH_DOUBTFUL)
        add_out_of_reach(findings, spots, index, FAULT_SPOT_DOUBTFUL,
                         _("the friend cannot be reached on foot or with one ant as a step"));
    else if (ways->friend_stays)
        add_left_behind(findings, spots, index);
    else if (!ways->back.steps)
        add_spot(findings, spots, index, FAULT_SPOT_NO_WAY_BACK,
                 _("there is no way back out of the city, on foot or with an ant as a step"));
}

static void check_start(GPtrArray *findings, const Game *game, const Survey *survey)
{
    Cell start = game->levels.start;
    if (!city_has_block(&game->cities[0], start.x, start.y, start.z))
        return;
    Finding *finding = add(findings, FAULT_START_IN_BLOCK, 0, start,
                           g_strdup(_("The player starts inside a block")));
    if (better_place_for_start(survey, &finding->new_cell))
        offer_move(finding);
}

/* No key can save the player from a bite on the first tick after READY, or before it. */
static void check_opening(GPtrArray *findings, const Game *game, const Survey *survey)
{
    const World world = world_from_game(game);
    const Attempt attempt = attempt_from_levels(&game->levels, 0, 0);
    State state = {0};
    simulation_set_up(&state, &world, &attempt);
    for (int tick = 0; tick < OPENING_TICKS; tick++) {
        simulation_tick(&state, &world, 0);
        for (int ant = 0; ant < ANT_COUNT; ant++) {
            const Object *object = &state.objects[OBJECT_FIRST_ANT + ant];
            Cell cell = object_cell(object), home = game->levels.ant_homes[ant];
            if (!city_contains(cell.x, cell.y) || cell.z >= CITY_HEIGHT ||
                memcmp(object, &state.objects[OBJECT_PLAYER], sizeof(Position)) != 0)
                continue;
            Finding *finding =
                add(findings, FAULT_HOME_AT_START, ant, home,
                    g_strdup_printf(_("Ant %d lives so near the start that it bites before the "
                                      "player can move"),
                                    ant + 1));
            if (game->levels.energy <= 1)
                finding->severity = SEVERITY_ERROR;
            if (better_place_for_ant(survey, home, &finding->new_cell))
                offer_move(finding);
            return;
        }
    }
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
    else if (!chaser_can_leave(&survey->scenario, &survey->blocks, survey->scenario.chasers[ant]))
        finding = add(findings, FAULT_HOME_SHUT, ant, homes[ant],
                      g_strdup_printf(_("Ant %d cannot leave its home"), ant + 1));
    if (finding && better_place_for_ant(survey, homes[ant], &finding->new_cell))
        offer_move(finding);
}

static void offer_time(Finding *finding, const Levels *levels, int ticks)
{
    finding->new_time = MIN(ticks * AMPLE_TIME_FACTOR / TICKS_PER_TIME_UNIT,
                            level_number_range(LEVEL_TIME).highest);
    if (finding->new_time > levels->time)
        finding->fix = g_strdup_printf(_("Set the time to %d"), finding->new_time);
}

static void add_time(GPtrArray *findings, const Spots *spots, int index, Severity severity)
{
    const Levels *levels = &spots->survey->levels;
    int ticks = spot_round_trip(&spots->ways[index]);
    g_autofree char *name = spot_name(levels, index);
    char *text = g_strdup_printf(
        severity == SEVERITY_ERROR
            ? _("%s: too little time. The shortest way there and back takes %d ticks, and "
                "the clock allows %d")
            : _("%s: time is tight. The shortest way there and back takes %d ticks, and "
                "the clock allows %d"),
        name, ticks, ticks_allowed(levels));
    Finding *finding = add(findings, FAULT_TOO_LITTLE_TIME, index, spot_cell(levels, index), text);
    finding->severity = severity;
    offer_time(finding, levels, ticks);
}

/* One finding, for the longest way, since one fix serves them all. */
static void check_time(GPtrArray *findings, const Spots *spots, const Verdicts *verdicts)
{
    int allowed = ticks_allowed(&spots->survey->levels), longest = 0, most = 0, impossible = -1;
    for (int index = 0; index < spots->count; index++) {
        int ticks = spot_round_trip(&spots->ways[index]);
        if (ticks > most) {
            most = ticks;
            longest = index;
        }
        if (!verdicts_prove(verdicts, index) &&
            ticks > (impossible < 0 ? allowed : spot_round_trip(&spots->ways[impossible])))
            impossible = index;
    }
    if (impossible >= 0)
        add_time(findings, spots, impossible, SEVERITY_ERROR);
    else if (most * TIGHT_TIME_FACTOR > allowed && verdicts->of[longest].kind != VERDICT_LATE)
        add_time(findings, spots, longest, SEVERITY_WARNING);
}

static bool spot_has_error(const GPtrArray *findings, int index)
{
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = findings->pdata[i];
        if (finding->severity == SEVERITY_ERROR && finding->index == index &&
            (finding->subject == SUBJECT_SPOT || finding->subject == SUBJECT_TIME))
            return true;
    }
    return false;
}

/* The survey's reason is surer than the search's, so it comes first. Our own bug always shows. */
static void check_verdict(GPtrArray *findings, const Spots *spots, int index,
                          const Verdict *verdict)
{
    const Levels *levels = &spots->survey->levels;
    g_autofree char *problem = verdict_describe(verdict, levels);
    Cell spot = spot_cell(levels, index);
    if (verdict->kind == VERDICT_DISAGREED) {
        add_about_spot(findings, spots, FAULT_RULES_DISAGREE, index, spot, problem);
    } else if (!problem || spot_has_error(findings, index)) {
        return;
    } else if (!spot_is_in_time(&spots->ways[index], levels)) {
        add_time(findings, spots, index, SEVERITY_ERROR);
    } else if (verdict->kind == VERDICT_LATE) {
        Finding *finding =
            add_about_spot(findings, spots, FAULT_TOO_LITTLE_TIME, index, spot, problem);
        finding->severity = SEVERITY_ERROR;
        offer_time(finding, levels, verdict->tick);
    } else {
        add_about_spot(findings, spots, FAULT_SPOT_NOT_PROVED, index, verdict->cell, problem);
    }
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
    char *leftover = message_bank_describe_leftover(bank, number);
    if (leftover)
        add(findings, FAULT_MESSAGE_LEFTOVER, number, (Cell){0}, leftover);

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

GPtrArray *findings_list(const Game *game, const Spots *spots, const Verdicts *verdicts)
{
    static const Verdicts untried;
    verdicts = verdicts ? verdicts : &untried;
    GPtrArray *findings = g_ptr_array_new_with_free_func(finding_free);
    check_start(findings, game, spots->survey);
    check_opening(findings, game, spots->survey);
    for (int index = 0; index < spots->count; index++)
        check_spot(findings, game, spots, index, verdicts_prove(verdicts, index));
    for (int ant = 0; ant < ANT_COUNT; ant++)
        check_home(findings, spots->survey, ant);
    check_time(findings, spots, verdicts);
    for (int index = 0; index < spots->count; index++)
        check_verdict(findings, spots, index, &verdicts->of[index]);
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

void finding_fix(const Finding *finding, Game *game)
{
    Levels *levels = &game->levels;
    switch (finding->subject) {
    case SUBJECT_SPOT: spot_set_cell(levels, finding->index, finding->new_cell); break;
    case SUBJECT_START: levels->start = finding->new_cell; break;
    case SUBJECT_ANT_HOME: levels->ant_homes[finding->index] = finding->new_cell; break;
    case SUBJECT_TIME: levels->time = finding->new_time; break;
    case SUBJECT_FRAME: frame_make_from_mirror(game->sprites, finding->index); break;
    case SUBJECT_MESSAGE: break;
    }
}
