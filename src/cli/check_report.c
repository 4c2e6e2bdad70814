#include "cli/check_report.h"

#include "check/words.h"
#include "cli/cli.h"

#include <glib/gi18n.h>

static JsonObject *cell_to_json(Cell cell, JsonObject *object)
{
    json_object_set_int_member(object, "x", cell.x);
    json_object_set_int_member(object, "y", cell.y);
    json_object_set_int_member(object, "z", cell.z);
    return object;
}

static JsonObject *finding_to_json(const Finding *finding)
{
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "severity",
                                  finding->severity == SEVERITY_ERROR ? "error" : "warning");
    json_object_set_string_member(object, "kind", fault_name(finding->fault));
    json_object_set_string_member(object, "text", finding->text);
    if (finding->rescue != RESCUE_NONE) {
        json_object_set_int_member(object, "rescue", finding->rescue + 1);
        cell_to_json(finding->cell, object);
    }
    if (finding->fix)
        json_object_set_string_member(object, "fix", finding->fix);
    return object;
}

static JsonObject *way_break_to_json(const WayBreak *way_break)
{
    static const char *const obstacles[] = {
        [OBSTACLE_STEP] = "step", [OBSTACLE_LOW_ROOF] = "low-roof", [OBSTACLE_GAP] = "gap",
        [OBSTACLE_WALL] = "wall", [OBSTACLE_FLOOR] = "floor",       [OBSTACLE_DOOR] = "door",
        [OBSTACLE_FLIP] = "flip"};
    JsonObject *object = cell_to_json(way_break->at, json_object_new());
    json_object_set_string_member(object, "obstacle", obstacles[way_break->obstacle]);
    json_object_set_int_member(object, "size", way_break->size);
    json_object_set_object_member(object, "beyond",
                                  cell_to_json(way_break->beyond, json_object_new()));
    return object;
}

static void add_things_on_route(JsonArray *array, const Scenario *scenario, const Route *route)
{
    for (guint i = 0; i < route_length(route); i++) {
        if (!route_step(route, i)->thing)
            continue;
        const Thing thing = scenario->things[route_step(route, i)->thing - 1];
        JsonObject *object = json_object_new();
        json_object_set_string_member(object, "kind", thing_kind_name(thing.kind));
        if (thing.number)
            json_object_set_int_member(object, "number", thing.number);
        json_array_add_object_element(array, cell_to_json(thing.cell, object));
    }
}

static JsonArray *route_to_json(const SpotWays *ways)
{
    JsonArray *array = json_array_new();
    add_things_on_route(array, &ways->survey->scenario, &ways->there);
    add_things_on_route(array, &ways->survey->scenario, &ways->back);
    return array;
}

static JsonObject *spot_to_json(const Spots *spots, int index, const Verdicts *verdicts,
                                bool were_sought)
{
    static const char *const reaches[] = {[REACH_ON_FOOT] = "on-foot",
                                          [REACH_WITH_ANT] = "with-ant",
                                          [REACH_DOUBTFUL] = "doubtful",
                                          [REACH_UNREACHABLE] = "unreachable"};
    const SpotWays *ways = &spots->ways[index];
    Cell cell = spot_place(&spots->levels, index);
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "rescue", spot_id(&spots->levels, index).rescue + 1);
    json_object_set_int_member(object, "spot", spot_id(&spots->levels, index).spot + 1);
    cell_to_json(cell, object);
    json_object_set_boolean_member(object, "friend", spot_has_friend(&spots->levels, index));
    json_object_set_int_member(object, "ticks_allowed", spots_ticks_allowed(&spots->levels, index));
    json_object_set_string_member(object, "reach", reaches[ways->reach]);
    if (ways->way_break.obstacle)
        json_object_set_object_member(object, "break", way_break_to_json(&ways->way_break));
    if (ways->there.steps)
        json_object_set_int_member(object, "ticks_there", ways->there.ticks);
    if (ways->back.steps)
        json_object_set_int_member(object, "ticks_back", ways->back.ticks);
    if (ways->there.steps && !survey_is_classic(ways->survey))
        json_object_set_array_member(object, "route", route_to_json(ways));
    if (verdicts->of[index].certain)
        json_object_set_boolean_member(object, "exhausted", TRUE);
    bool proved = verdicts_prove(verdicts, index);
    if (were_sought)
        json_object_set_boolean_member(object, "proved", proved);
    if (proved) {
        const Verdict *proof = &verdicts->of[index];
        json_object_set_int_member(object, "proof_ticks", proof->tick);
        json_object_set_double_member(object, "time_share",
                                      spot_time_share(&spots->levels, index, proof->tick));
        json_object_set_int_member(object, "bites", proof->bites);
    }
    return object;
}

void check_print_json(const GPtrArray *findings, const Spots *spots, const Verdicts *verdicts,
                      bool were_sought)
{
    JsonArray *finding_list = json_array_new(), *spot_list = json_array_new();
    for (guint i = 0; i < findings->len; i++)
        json_array_add_object_element(finding_list, finding_to_json(findings->pdata[i]));
    for (int index = 0; index < spots->count; index++)
        json_array_add_object_element(spot_list, spot_to_json(spots, index, verdicts, were_sought));
    g_autoptr(JsonObject) report = json_object_new();
    json_object_set_boolean_member(report, "sound",
                                   verdicts_all_proved(verdicts, spots->count) &&
                                       !findings_count(findings, SEVERITY_ERROR));
    json_object_set_array_member(report, "findings", finding_list);
    json_object_set_array_member(report, "spots", spot_list);
    json_object_set_int_member(report, "ticks_allowed", spots->levels.time * TICKS_PER_TIME_UNIT);
    cli_print_json(report);
}

void check_print_text(const GPtrArray *findings, const Spots *spots, const Verdicts *verdicts,
                      bool were_sought)
{
    for (int index = 0; index < spots->count; index++) {
        g_autofree char *ways = spot_describe(spots, index);
        fputs(ways, stdout);
        if (were_sought)
            printf("; %s", verdicts_prove(verdicts, index) ? _("proved") : _("not proved"));
        putchar('\n');
    }
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = findings->pdata[i];
        printf(finding->severity == SEVERITY_ERROR ? _("Error: %s\n") : _("Warning: %s\n"),
               finding->text);
    }
    g_autofree char *summary =
        findings_summary(findings, verdicts_all_proved(verdicts, spots->count));
    puts(summary);
}
