#include "app/play/runner_private.h"

#include "playtest/framing.h"

static gboolean dispatch_news(GSource *source, GSourceFunc callback, gpointer data)
{
    g_source_set_ready_time(source, -1);
    return callback(data);
}

Runner *runner_new(GSourceFunc on_news, gpointer data)
{
    static GSourceFuncs news_source = {.dispatch = dispatch_news};
    Runner *runner = g_new0(Runner, 1);
    g_mutex_init(&runner->mutex);
    g_cond_init(&runner->changed);
    runner->wake_window = g_source_new(&news_source, sizeof(GSource));
    g_source_set_priority(runner->wake_window, G_PRIORITY_DEFAULT_IDLE);
    g_source_set_callback(runner->wake_window, on_news, data, NULL);
    g_source_attach(runner->wake_window, NULL);
    return runner;
}

void runner_free(Runner *runner)
{
    runner_lock(runner);
    runner->quitting = true;
    runner_unlock(runner);
    g_clear_pointer(&runner->thread, g_thread_join);
    g_source_destroy(runner->wake_window);
    g_source_unref(runner->wake_window);
    g_clear_pointer(&runner->run, playthrough_free);
    g_clear_pointer(&runner->display, display_free);
    g_clear_pointer(&runner->beeper, beeper_free);
    g_clear_pointer(&runner->shown, picture_free);
    g_cond_clear(&runner->changed);
    g_mutex_clear(&runner->mutex);
    g_free(runner);
}

Playthrough *runner_lock(Runner *runner)
{
    g_mutex_lock(&runner->mutex);
    return runner->run;
}

void runner_unlock(Runner *runner)
{
    runner->disturbed = true;
    if (runner->run)
        runner_publish(runner, NEWS_PROGRESS);
    g_cond_signal(&runner->changed);
    g_mutex_unlock(&runner->mutex);
}

void runner_take(Runner *runner, Playthrough *run)
{
    runner_lock(runner);
    g_clear_pointer(&runner->run, playthrough_free);
    runner->run = run;
    runner->steps_due = 0;
    runner->progress = (Progress){0};
    if (run && !runner->thread) {
        runner->display = display_new();
        runner->beeper = beeper_new(SOUND_RATE);
        runner->shown = picture_new(DISPLAY_WIDTH, DISPLAY_HEIGHT);
        runner->thread = g_thread_new("spectrum", runner_keep_time, runner);
    }
    if (run) {
        playthrough_set_cheats(run, runner->settings.cheats);
        runner_redraw(runner);
    }
    runner_announce(runner, NEWS_PICTURE | NEWS_TICK | NEWS_PROGRESS);
    runner_unlock(runner);
}

void runner_configure(Runner *runner, const RunnerSettings *settings)
{
    Playthrough *run = runner_lock(runner);
    if (run && settings->paused && !runner->settings.paused)
        playthrough_finish_tick(run);
    if (runner->settings.paused && !settings->paused)
        runner->paused_by_pad = false;
    runner->settings = *settings;
    if (!settings->paused)
        runner->steps_due = 0;
    if (run)
        playthrough_set_cheats(run, settings->cheats);
    runner_unlock(runner);
}

void runner_set_keyboard(Runner *runner, Input input)
{
    runner_lock(runner);
    runner->keyboard = input;
    if (!runner_is_moving(runner))
        runner->pads = (Input){0};
    runner_apply_input(runner);
    runner_unlock(runner);
}

void runner_step(Runner *runner)
{
    runner_lock(runner);
    runner->steps_due++;
    runner_unlock(runner);
}

/* Usually only a step or two is new. */
static void copy_trail(GArray *copy, const GArray *trail, guint steps)
{
    guint same = MIN(copy->len, steps);
    if (same && memcmp(copy->data, trail->data, same * sizeof(TrailStep)) != 0)
        same = 0;
    g_array_set_size(copy, same);
    if (steps > same)
        g_array_append_vals(copy, trail_step(trail, same), steps - same);
}

RunnerNews runner_report(Runner *runner, RunnerReport *report)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&runner->mutex);
    const RunnerNews news = runner->news;
    runner->news = 0;
    report->progress = runner->progress;
    report->rewinding = runner_is_rewinding(runner);
    report->hurrying = runner_is_hurrying(runner);
    if (news & NEWS_PICTURE) {
        g_clear_pointer(&report->picture, picture_free);
        report->picture =
            runner->run ? framing_copy(runner->shown, (Framing){.border = true, .scale = 1}) : NULL;
    }
    if (!runner->run) {
        g_array_set_size(report->trail, 0);
    } else if (news & NEWS_TICK) {
        report->state = *playthrough_state(runner->run);
        copy_trail(report->trail, playthrough_trail(runner->run), runner->progress.steps);
    }
    return news;
}
