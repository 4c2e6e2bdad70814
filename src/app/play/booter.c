#include "app/play/booter.h"

#include "app/settings.h"
#include "playtest/launcher.h"
#include "playtest/loading.h"

typedef struct {
    Booter *booter;
    GameFile *file;
    Game game;
    BootOrder order;
    char *rom_path;
} Request;

/* Counted, because a thread may still be at work when its owner goes. */
struct Booter {
    Booted *booted;
    gpointer data;
    bool working, wanted; /* whether a thread has a request, and its answer still matters */
    Request *waiting;
    Launcher *launcher; /* that thread's */
};

Booter *booter_new(Booted *booted, gpointer data)
{
    Booter *booter = g_rc_box_new0(Booter);
    booter->booted = booted;
    booter->data = data;
    booter->launcher = launcher_new(NULL);
    return booter;
}

static void booter_clear(gpointer data)
{
    Booter *booter = data;
    launcher_free(booter->launcher);
}

static void request_free(Request *request)
{
    game_file_unref(request->file);
    g_clear_pointer(&request->order.script, g_array_unref);
    g_free(request->rom_path);
    g_free(request);
}

void booter_cancel(Booter *booter)
{
    booter->wanted = false;
    g_clear_pointer(&booter->waiting, request_free);
}

void booter_free(Booter *booter)
{
    booter_cancel(booter);
    g_rc_box_release_full(booter, booter_clear);
}

bool booter_is_busy(const Booter *booter)
{
    return booter->wanted || booter->waiting;
}

static Playthrough *load_tape(Launcher *launcher, const Request *request, Spectrum *spectrum,
                              GError **error)
{
    const TapeFormat format = game_file_format(request->file) == TAPE_TZX ? TAPE_TZX : TAPE_TAP;
    g_autoptr(GBytes) tape = game_file_build_tape(request->file, &request->game, format, error);
    if (!tape || !launcher_listen(launcher, spectrum, error))
        return NULL;
    TapeDeck *deck = loading_insert(tape, TAPE_LOAD_PULSES, error);
    return deck ? playthrough_new_loading(spectrum, &request->game, deck) : NULL;
}

static Playthrough *boot(const Request *request, GError **error)
{
    const BootOrder *order = &request->order;
    g_autoptr(Playtest) test = g_new(Playtest, 1);
    Launcher *launcher = request->booter->launcher;
    if (!launcher_use_rom(launcher, request->rom_path, error))
        return NULL;
    if (order->from_tape)
        return load_tape(launcher, request, &test->spectrum, error);
    if (!launcher_start(launcher, request->file, &request->game, &order->start, STAGE_PLAY, test,
                        error))
        return NULL;
    Playthrough *run = playthrough_new(test, &request->game, &order->start);
    if (order->script)
        playthrough_follow(run, order->script);
    return run;
}

static void boot_in_thread(GTask *task, gpointer source, gpointer request,
                           GCancellable *cancellable)
{
    GError *error = NULL;
    Playthrough *run = boot(request, &error);
    if (run)
        g_task_return_pointer(task, run, NULL);
    else
        g_task_return_error(task, error);
}

static void begin_waiting(Booter *booter);

static void finish(GObject *source, GAsyncResult *result, gpointer data)
{
    Request *request = data;
    Booter *booter = request->booter;
    g_autoptr(GError) error = NULL;
    g_autoptr(Playthrough) run = g_task_propagate_pointer(G_TASK(result), &error);
    const bool wanted = booter->wanted;
    booter->working = booter->wanted = false;
    if (wanted)
        booter->booted(booter->data, g_steal_pointer(&run), &request->game, error);
    request_free(request);
    begin_waiting(booter);
    g_rc_box_release_full(booter, booter_clear);
}

static void begin_waiting(Booter *booter)
{
    if (booter->working || !booter->waiting)
        return;
    Request *request = g_steal_pointer(&booter->waiting);
    booter->working = booter->wanted = true;
    request->booter = g_rc_box_acquire(booter);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, request);
    g_task_set_task_data(task, request, NULL);
    g_task_run_in_thread(task, boot_in_thread);
}

void booter_request(Booter *booter, GameFile *file, const Game *game, const BootOrder *order)
{
    booter_cancel(booter);
    booter->waiting = g_new(Request, 1);
    *booter->waiting = (Request){NULL, game_file_ref(file), *game, *order, fm_settings_rom_path()};
    if (order->script)
        g_array_ref(order->script);
    begin_waiting(booter);
}
