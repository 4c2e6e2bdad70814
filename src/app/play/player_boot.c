/* Starts games off the window's thread. */
#include "app/play/player_private.h"

#include "app/launch_worker.h"
#include "formats/game_file_machine.h"
#include "playtest/loading.h"

typedef struct {
    FmLaunch launch;
    BootOrder order;
    Playthrough *run;
} Boot;

static Playthrough *load_tape(const FmLaunch *launch, Launcher *launcher, Spectrum *spectrum,
                              GError **error)
{
    const TapeFormat format = game_file_format(launch->file) == TAPE_TZX ? TAPE_TZX : TAPE_TAP;
    g_autoptr(GBytes) tape = game_file_build_tape(launch->file, &launch->game, format, error);
    if (!tape ||
        !launcher_listen(launcher, game_file_machine(launch->file, &launch->game), spectrum, error))
        return NULL;
    TapeDeck *deck = loading_insert(tape, TAPE_LOAD_PULSES, error);
    return deck ? playthrough_new_loading(spectrum, &launch->game, deck) : NULL;
}

static Playthrough *launch_game(const FmLaunch *launch, Launcher *launcher, const BootOrder *order,
                                Playtest *test, GError **error)
{
    const Stage stage = order->way == BOOT_TO_TITLE ? STAGE_TITLE
                        : order->script             ? STAGE_PLAY
                                                    : STAGE_TURN;
    if (!launcher_start(launcher, launch->file, &launch->game, &order->start, stage, test, error))
        return NULL;
    if (stage == STAGE_TITLE)
        return playthrough_new_at_title(test, &launch->game);
    /* A proof is written in the original's keys. */
    if (!order->script)
        playtest_choose_keys(test, launch->game.levels.controls);
    return playthrough_new(test, &launch->game, &order->start);
}

static void boot_work(FmLaunch *launch, Launcher *launcher, GError **error)
{
    Boot *boot = (Boot *)launch;
    const BootOrder *order = &boot->order;
    g_autoptr(Playtest) test = g_new(Playtest, 1);
    if (order->way == BOOT_FROM_TAPE)
        boot->run = load_tape(launch, launcher, &test->spectrum, error);
    else
        boot->run = launch_game(launch, launcher, order, test, error);
    if (boot->run && order->script)
        playthrough_follow(boot->run, order->script);
}

static void boot_done(FmLaunch *launch, gpointer player, const GError *error)
{
    FmPlayer *self = player;
    Playthrough *run = g_steal_pointer(&((Boot *)launch)->run);
    if (run)
        playthrough_edit(run, fm_document_get_game(self->document));
    fm_player_take_run(self, run, error ? error->message : NULL);
    fm_player_set_switch(self, "pause", FALSE);
    if (!error && self->asked_for)
        g_signal_emit_by_name(self, "summoned");
}

static void boot_clear(FmLaunch *launch)
{
    Boot *boot = (Boot *)launch;
    g_clear_pointer(&boot->order.script, g_array_unref);
    g_clear_pointer(&boot->run, playthrough_free);
}

void fm_player_boot(FmPlayer *self, BootOrder order)
{
    const Game *game = fm_document_get_committed(self->document);
    if (order.start.rescue >= game->levels.rescue_count)
        order.start.rescue = MAX(game->levels.rescue_count - 1, 0);
    order.start.spot = MIN(order.start.spot, game->levels.rescues[order.start.rescue].last_spot);
    g_clear_pointer(&self->order.script, g_array_unref);
    self->order = order;
    self->asked_for = true;

    Boot *boot = g_new0(Boot, 1);
    boot->launch = (FmLaunch){.work = boot_work, boot_done, boot_clear, *game};
    boot->order = order;
    if (order.script)
        g_array_ref(order.script);
    fm_worker_cancel(self->booter);
    fm_launch_submit(self->booter, &boot->launch, fm_document_get_file(self->document), 0);
    g_signal_emit_by_name(self, "changed");
}
