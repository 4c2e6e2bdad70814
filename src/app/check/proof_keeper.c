#include "app/check/proof_keeper.h"

#include "app/settings.h"
#include "system/heap.h"
#include <sys/resource.h>

enum { LOWEST_PRIORITY = 19 };

/* What a run's threads own. They leave `keeper` alone: once cancelled, it may be gone. */
typedef struct {
    ProofKeeper *keeper;
    GCancellable *cancellable;
    Proving proving;
    Game game;
    Spots *spots;
    char *rom_path;
    GError *error;
} Run;

typedef struct {
    Run *run;
    int index;
    Verdict verdict;
    GArray *keys;
} Report;

static void run_clear(gpointer data)
{
    Run *run = data;
    for (int index = 0; index < SPOT_MAX_COUNT; index++)
        g_clear_pointer(&run->proving.old_keys[index], g_array_unref);
    game_file_unref(run->proving.file);
    spots_unref(run->spots);
    g_object_unref(run->cancellable);
    g_free(run->rom_path);
    g_clear_error(&run->error);
}

static void take_report(gpointer data)
{
    g_autofree Report *report = data;
    g_autoptr(GArray) keys = report->keys;
    if (!g_cancellable_is_cancelled(report->run->cancellable)) {
        ProofKeeper *keeper = report->run->keeper;
        keeper->verdicts.of[report->index] = report->verdict;
        if (keys) {
            g_clear_pointer(&keeper->keys[report->index], g_array_unref);
            keeper->keys[report->index] = g_steal_pointer(&keys);
        }
        keeper->changed(keeper->data);
    }
    g_atomic_rc_box_release_full(report->run, run_clear);
}

static void on_proof(const Proof *proof, gpointer run)
{
    Report report = {g_atomic_rc_box_acquire(run), proof->index, proof->verdict,
                     proof->keys ? g_array_ref(proof->keys) : NULL};
    g_idle_add_once(take_report, g_memdup2(&report, sizeof report));
}

static void finish(gpointer data)
{
    Run *run = data;
    if (!g_cancellable_is_cancelled(run->cancellable)) {
        ProofKeeper *keeper = run->keeper;
        g_clear_object(&keeper->running);
        keeper->failure = run->error ? g_strdup(run->error->message) : NULL;
        keeper->changed(keeper->data);
    }
    g_atomic_rc_box_release_full(run, run_clear);
}

static gpointer prove(gpointer data)
{
    Run *run = data;
#ifdef __linux__
    /* Here the priority is the thread's own, and the prover's threads inherit it. */
    setpriority(PRIO_PROCESS, 0, LOWEST_PRIORITY);
#endif
    prover_run(&run->proving, run->cancellable, &run->error);
    g_idle_add_once(finish, run);
    heap_trim();
    return NULL;
}

void proof_keeper_start(ProofKeeper *keeper, GameFile *file, const Game *game, Spots *spots)
{
    proof_keeper_stop(keeper);
    keeper->running = g_cancellable_new();
    Run *run = g_atomic_rc_box_new0(Run);
    run->keeper = keeper;
    run->cancellable = g_object_ref(keeper->running);
    run->game = *game;
    run->spots = spots_ref(spots);
    run->rom_path = fm_settings_rom_path();
    run->proving = (Proving){game_file_ref(file),       &run->game,           run->rom_path, spots,
                             .known = keeper->verdicts, .on_proof = on_proof, .data = run};
    for (int index = 0; index < SPOT_MAX_COUNT; index++)
        if (keeper->keys[index])
            run->proving.old_keys[index] = g_array_ref(keeper->keys[index]);
    g_thread_unref(g_thread_new("prover", prove, run));
}

void proof_keeper_stop(ProofKeeper *keeper)
{
    g_cancellable_cancel(keeper->running);
    g_clear_object(&keeper->running);
    g_clear_pointer(&keeper->failure, g_free);
}

void proof_keeper_doubt(ProofKeeper *keeper)
{
    proof_keeper_stop(keeper);
    keeper->verdicts = (Verdicts){0};
}

void proof_keeper_clear(ProofKeeper *keeper)
{
    proof_keeper_doubt(keeper);
    keeper->wanted = false;
    for (int index = 0; index < SPOT_MAX_COUNT; index++)
        g_clear_pointer(&keeper->keys[index], g_array_unref);
}
