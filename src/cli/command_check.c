#include "check/findings.h"
#include "check/prover.h"
#include "cli/check_report.h"
#include "cli/commands.h"
#include "formats/snapshots/portable.h"
#include "playtest/keys.h"
#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

typedef struct {
    const char *folder; /* NULL without --prove */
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
    Proofs proofs = {folder, &game->levels};
    if (!quick && prove(&proofs, operands[0], file, rom_path, spots) != STATUS_DONE)
        return STATUS_FAILED;
    g_autoptr(GPtrArray) findings = findings_list(game, spots, &proofs.verdicts);
    (json ? check_print_json : check_print_text)(findings, spots, &proofs.verdicts, !quick);
    return findings_count(findings, SEVERITY_ERROR) ? STATUS_FOUND_ERRORS : STATUS_DONE;
}
