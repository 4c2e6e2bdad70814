#include "check/findings.h"
#include "check/prover.h"
#include "check/words.h"
#include "cli/commands.h"
#include "formats/snapshots/portable.h"
#include "playtest/keys.h"
#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <json-glib/json-glib.h>

typedef struct {
    const char *folder; /* NULL without --prove */
    bool sought;        /* false with --quick */
    const Levels *levels;
    Verdicts verdicts;
    GCancellable *failure; /* cancelled once a proof could not be written */
} Proofs;

static char *proof_path(const Proofs *proofs, SpotId id, const char *extension)
{
    g_autofree char *name = g_strdup_printf("%d-%d.%s", id.rescue + 1, id.spot + 1, extension);
    return g_build_filename(proofs->folder, name, NULL);
}

/* Without `bytes` it removes the file, as an earlier run's would pass for a proof of this game. */
static Status replace_file(const Proofs *proofs, SpotId id, const char *extension, GBytes *bytes)
{
    g_autofree char *path = proof_path(proofs, id, extension);
    return bytes ? cli_write(path, bytes) : cli_remove(path);
}

/* A .sna plays to the rescue on any ROM. To go on from there the original needs its own ROM, which
 * only a .szx can carry. */
static Status write_proof(const Proofs *proofs, SpotId id, const Proof *proof)
{
    g_autoptr(GBytes) sna = NULL, szx = NULL, keys = NULL;
    if (proof->keys) {
        const Spectrum *spectrum = &proof->opening->spectrum;
        g_autoptr(GError) error = NULL;
        sna = snapshot_write(spectrum, SNAPSHOT_SNA, &error);
        if (sna && !portable_without_rom(spectrum))
            szx = portable_write(spectrum, SNAPSHOT_SZX, &error);
        if (error)
            return cli_fail(proofs->folder, error);
        g_autoptr(GArray) sets = proof_key_sets(proof->keys);
        keys = keys_file_write(&g_array_index(sets, KeySet, 0), sets->len);
    }
    if (replace_file(proofs, id, "sna", sna) != STATUS_DONE ||
        replace_file(proofs, id, "szx", szx) != STATUS_DONE)
        return STATUS_FAILED;
    return replace_file(proofs, id, "keys", keys);
}

static void take_proof(const Proof *proof, gpointer data)
{
    Proofs *proofs = data;
    if (g_cancellable_is_cancelled(proofs->failure))
        return;
    proofs->verdicts.of[proof->index] = proof->verdict;
    if (proofs->folder &&
        write_proof(proofs, spot_id(proofs->levels, proof->index), proof) != STATUS_DONE)
        g_cancellable_cancel(proofs->failure);
}

static Status remove_proofs_of_lost_spots(const Proofs *proofs)
{
    for (SpotId id = {0}; id.rescue < RESCUE_MAX_COUNT; id.rescue++)
        for (id.spot = 0; id.spot < SPOTS_PER_RESCUE; id.spot++)
            if (spot_index(proofs->levels, id) == SPOT_NONE &&
                write_proof(proofs, id, &(Proof){0}) != STATUS_DONE)
                return STATUS_FAILED;
    return STATUS_DONE;
}

static Status prove(Proofs *proofs, const char *path, GameFile *file, const char *rom_path,
                    const Spots *spots)
{
    if (proofs->folder && g_mkdir_with_parents(proofs->folder, 0777) != 0)
        return cli_fail_printf(proofs->folder, "%s", g_strerror(errno));
    if (proofs->folder && remove_proofs_of_lost_spots(proofs) != STATUS_DONE)
        return STATUS_FAILED;
    g_autoptr(GCancellable) failure = proofs->failure = g_cancellable_new();
    Proving proving = {file,  game_file_game(file),   rom_path,
                       spots, .on_proof = take_proof, .data = proofs};
    g_autoptr(GError) error = NULL;
    gboolean done = prover_run(&proving, failure, &error);
    if (g_cancellable_is_cancelled(failure))
        return STATUS_FAILED;
    return done ? STATUS_DONE : cli_fail(path, error);
}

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

static JsonObject *spot_to_json(const Spots *spots, int index, const Proofs *proofs)
{
    static const char *const reaches[] = {[REACH_ON_FOOT] = "on-foot",
                                          [REACH_WITH_ANT] = "with-ant",
                                          [REACH_DOUBTFUL] = "doubtful",
                                          [REACH_UNREACHABLE] = "unreachable"};
    const SpotWays *ways = &spots->ways[index];
    Cell cell = spot_place(&spots->levels, index);
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "rescue", spot_id(proofs->levels, index).rescue + 1);
    json_object_set_int_member(object, "spot", spot_id(proofs->levels, index).spot + 1);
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
    if (proofs->verdicts.of[index].certain)
        json_object_set_boolean_member(object, "exhausted", TRUE);
    bool proved = verdicts_prove(&proofs->verdicts, index);
    if (proofs->sought)
        json_object_set_boolean_member(object, "proved", proved);
    if (proved) {
        const Verdict *proof = &proofs->verdicts.of[index];
        json_object_set_int_member(object, "proof_ticks", proof->tick);
        json_object_set_double_member(object, "time_share",
                                      spot_time_share(proofs->levels, index, proof->tick));
        json_object_set_int_member(object, "bites", proof->bites);
    }
    return object;
}

static void print_json(const GPtrArray *findings, const Spots *spots, const Proofs *proofs)
{
    JsonArray *finding_list = json_array_new(), *spot_list = json_array_new();
    for (guint i = 0; i < findings->len; i++)
        json_array_add_object_element(finding_list, finding_to_json(findings->pdata[i]));
    for (int index = 0; index < spots->count; index++)
        json_array_add_object_element(spot_list, spot_to_json(spots, index, proofs));
    g_autoptr(JsonObject) report = json_object_new();
    json_object_set_boolean_member(report, "sound",
                                   verdicts_all_proved(&proofs->verdicts, spots->count) &&
                                       !findings_count(findings, SEVERITY_ERROR));
    json_object_set_array_member(report, "findings", finding_list);
    json_object_set_array_member(report, "spots", spot_list);
    json_object_set_int_member(report, "ticks_allowed", spots->levels.time * TICKS_PER_TIME_UNIT);
    g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), report);
    g_autofree char *text = json_to_string(root, TRUE);
    puts(text);
}

static void print_text(const GPtrArray *findings, const Spots *spots, const Proofs *proofs)
{
    for (int index = 0; index < spots->count; index++) {
        g_autofree char *ways = spot_describe(spots, index);
        fputs(ways, stdout);
        if (proofs->sought)
            printf("; %s",
                   verdicts_prove(&proofs->verdicts, index) ? _("proved") : _("not proved"));
        putchar('\n');
    }
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = findings->pdata[i];
        printf(finding->severity == SEVERITY_ERROR ? _("Error: %s\n") : _("Warning: %s\n"),
               finding->text);
    }
    g_autofree char *summary =
        findings_summary(findings, verdicts_all_proved(&proofs->verdicts, spots->count));
    puts(summary);
}

Status command_check(char **arguments)
{
    gboolean json = FALSE, quick = FALSE;
    g_autofree char *folder = NULL;
    g_autofree char *rom_path = NULL;
    const GOptionEntry options[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Answer in JSON"), NULL},
        {"prove", 0, 0, G_OPTION_ARG_FILENAME, &folder,
         N_("Write the keys that win each spot to this folder"), N_("DIR")},
        {"quick", 0, 0, G_OPTION_ARG_NONE, &quick, N_("Only survey the ways, and prove nothing"),
         NULL},
        {"rom", 0, 0, G_OPTION_ARG_FILENAME, &rom_path, N_("Replay the proofs with this ROM"),
         N_("FILE")},
        {0},
    };
    g_auto(GStrv) operands = cli_parse(arguments, options, 1);
    if (operands && quick && folder)
        return cli_fail_printf("--quick", "%s", _("it makes no proofs for --prove to write"));
    g_autoptr(GameFile) file = operands ? cli_open(operands[0]) : NULL;
    if (!file)
        return STATUS_FAILED;
    Rom rom;
    g_autoptr(GError) error = NULL;
    if (!game_file_check_unlocked(file, PART_LEVELS, &error))
        return cli_fail(operands[0], error);
    if (rom_path && !rom_load(&rom, rom_path, &error))
        return cli_fail(rom_path, error);

    const Game *game = game_file_game(file);
    g_autoptr(Spots) spots = spots_new_for(game, NULL);
    Proofs proofs = {folder, !quick, &game->levels};
    if (!quick && prove(&proofs, operands[0], file, rom_path, spots) != STATUS_DONE)
        return STATUS_FAILED;
    g_autoptr(GPtrArray) findings = findings_list(game, spots, &proofs.verdicts);
    (json ? print_json : print_text)(findings, spots, &proofs);
    return findings_count(findings, SEVERITY_ERROR) ? STATUS_FOUND_ERRORS : STATUS_DONE;
}
