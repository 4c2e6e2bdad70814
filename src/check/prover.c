#include "check/prover.h"
#include "check/search.h"
#include "game/attempt.h"
#include "game/message/check.h"
#include "game/whole/world.h"
#include "playtest/launcher.h"

/* In ticks of trial. A spot with no known way gets only a short try. */
enum { FULL_EFFORT = 8 << 20, SHORT_EFFORT = 1 << 17 };

typedef struct {
    const Proving *proving;
    GCancellable *cancellable;
    bool fatal_message;
    GMutex lock; /* for the rest, and for reporting */
    int next_index;
    GError *error;
} Work;

static GArray *find_keys(const Work *work, int index, World world, const State *start,
                         Verdict *failure)
{
    const Proving *proving = work->proving;
    GArray *old = proving->old_keys[index];
    guint length = old ? keys_rescue_length(&world, start, old) : 0;
    if (length)
        return g_array_set_size(g_array_copy(old), length);
    const SpotWays *ways = &proving->spots->ways[index];
    const bool hopeful =
        spot_fits_time(ways) || world.thing_count || !survey_is_classic(ways->survey);
    world.camera = CAMERA_CLASSIC; /* it takes less work, and changes no outcome */
    return search_rescue(&world, start, proving->spots, index, hopeful ? FULL_EFFORT : SHORT_EFFORT,
                         failure, work->cancellable);
}

static gboolean prove_spot(Work *work, Launcher *launcher, int index, GError **error)
{
    const Proving *proving = work->proving;
    g_autoptr(Playtest) opening = g_new(Playtest, 1);
    g_autoptr(GArray) keys = NULL;
    Verdict verdict = {work->fatal_message ? VERDICT_FATAL_MESSAGE : VERDICT_NO_WAY,
                       .cell = spot_cell(&proving->game->levels, index)};
    const SpotWays *ways = &proving->spots->ways[index];
    if (!work->fatal_message && ways->placing == PLACING_FAIR && ways->reach != REACH_UNREACHABLE) {
        const SpotId id = spot_id(&proving->game->levels, index);
        const Start start = {.rescue = id.rescue, .spot = id.spot};
        if (!launcher_use_rom(launcher, proving->rom_path, error) ||
            !launcher_start(launcher, proving->file, proving->game, &start, STAGE_PLAY, opening,
                            error))
            return FALSE;
        const World world = world_from_rescue(proving->game, id.rescue);
        State state = playtest_state(opening);
        /* A friend outside the walls is "rescued" before READY, which leaves nothing to win. */
        if (!state_is_won(&state))
            keys = find_keys(work, index, world, &state, &verdict);
        if (keys) {
            const int pace = levels_number_in(&proving->game->levels, id.rescue, LEVEL_PACE);
            proof_make_playable(&world, &state, pace, keys);
            verdict = proof_replay(opening, &world, keys, work->cancellable);
        }
        if (verdict.kind != VERDICT_PROVED)
            g_clear_pointer(&keys, g_array_unref);
    }
    if (g_cancellable_set_error_if_cancelled(work->cancellable, error))
        return FALSE;
    g_mutex_lock(&work->lock);
    proving->on_proof(&(Proof){index, verdict, keys, opening}, proving->data);
    g_mutex_unlock(&work->lock);
    return TRUE;
}

/* Hands in the last spot's error, if any, and takes the next spot. */
static bool take_spot(Work *work, GError **error, int *index)
{
    g_mutex_lock(&work->lock);
    if (!work->error)
        work->error = g_steal_pointer(error);
    do
        *index = work->next_index++;
    while (*index < SPOT_MAX_COUNT && work->proving->known.of[*index].kind != VERDICT_UNTRIED);
    bool taken = !work->error && *index < work->proving->spots->count;
    g_mutex_unlock(&work->lock);
    return taken;
}

static gpointer prove_spots(gpointer data)
{
    Work *work = data;
    g_autoptr(Launcher) launcher = launcher_new(NULL);
    g_autoptr(GError) error = NULL;
    for (int index; take_spot(work, &error, &index);)
        prove_spot(work, launcher, index, &error);
    return NULL;
}

gboolean prover_run(const Proving *proving, GCancellable *cancellable, GError **error)
{
    Work work = {proving, cancellable, !message_bank_check(&proving->game->messages, NULL)};
    g_mutex_init(&work.lock);
    GThread *helpers[SPOT_MAX_COUNT];
    int helper_count = MIN((int)g_get_num_processors(), proving->spots->count) - 1;
    for (int i = 0; i < helper_count; i++)
        helpers[i] = g_thread_new("prover", prove_spots, &work);
    prove_spots(&work);
    for (int i = 0; i < helper_count; i++)
        g_thread_join(helpers[i]);
    g_mutex_clear(&work.lock);
    if (work.error)
        g_propagate_error(error, work.error);
    return !work.error;
}
