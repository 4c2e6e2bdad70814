#include "app/play/runner.h"

#include "app/play/pads.h"
#include "app/play/speaker.h"
#include "playtest/framing.h"
#include "spectrum/beeper.h"
#include "spectrum/display.h"

enum {
    FRAME_TIME = (gint64)FRAME_TSTATES * G_USEC_PER_SEC / SPECTRUM_HZ,
    MOST_LAG = 4 * FRAME_TIME, /* time lost beyond this is not made up */
    LEAST_REST = 1000,         /* so that the window gets the lock even when this cannot keep up */
    SLOW_DIVISOR = 4,
    FAST_FRAMES = 10,
    REWIND_FRAMES = 3,
    PROGRESS_FRAMES = 10
};

struct Runner {
    GThread *thread; /* NULL until there is a game */
    GSource *wake_window;
    GMutex mutex; /* for all that follows */
    GCond changed;
    bool quitting;

    Playthrough *run;
    uint8_t tweaks;
    RunnerSettings settings;
    Input keyboard, pads, input;
    int steps_due;
    bool disturbed; /* the run was changed from outside, so the picture may be wrong */

    Display *display;
    Beeper *beeper;
    Speaker *speaker; /* only while the game moves */
    Picture *shown;
    Progress progress;
    RunnerNews news;
};

static void announce(Runner *runner, RunnerNews news)
{
    runner->news |= news;
    if (news)
        g_source_set_ready_time(runner->wake_window, 0);
}

/* The game changes its picture in few of the frames, and the window is spared the rest. */
static void publish(Runner *runner, RunnerNews news)
{
    const Picture *picture = display_picture(runner->display);
    const size_t size = sizeof(Colour) * picture->width * picture->height;
    if (memcmp(runner->shown->pixels, picture->pixels, size) != 0) {
        memcpy(runner->shown->pixels, picture->pixels, size);
        news |= NEWS_PICTURE;
    }
    const Progress old = runner->progress, now = playthrough_progress(runner->run);
    if (now.steps != old.steps)
        news |= NEWS_TICK;
    if (now.frame / PROGRESS_FRAMES != old.frame / PROGRESS_FRAMES ||
        now.following != old.following || (int)(now.loaded * 100) != (int)(old.loaded * 100) ||
        now.loading != old.loading)
        news |= NEWS_PROGRESS;
    runner->progress = now;
    announce(runner, news);
}

static void redraw(Runner *runner)
{
    g_autoptr(Playtest) ahead = g_new(Playtest, 1);
    playthrough_foresee(runner->run, ahead);
    display_refresh(runner->display, &ahead->spectrum);
}

static void apply_input(Runner *runner)
{
    const Input input = input_merge(runner->keyboard, runner->pads);
    const Controls pressed = input.controls & ~runner->input.controls;
    if ((input.controls ^ runner->input.controls) & (CONTROL_REWIND | CONTROL_FAST_FORWARD))
        announce(runner, NEWS_PROGRESS);
    runner->input = input;
    if (!runner->run)
        return;
    const KeySet held = controls_held_keys(input, runner->tweaks);
    const int view = playthrough_state(runner->run)->variables.view;
    playthrough_hold(runner->run, held | controls_tapped_keys(pressed, view));
    playthrough_hold(runner->run, held);
}

static bool is_rewinding(const Runner *runner)
{
    return runner->input.controls & CONTROL_REWIND && !runner->progress.loading;
}

static bool is_hurrying(const Runner *runner)
{
    return runner->settings.speed == SPEED_FAST || runner->input.controls & CONTROL_FAST_FORWARD;
}

static bool is_moving(const Runner *runner)
{
    return runner->run && runner->settings.watched &&
           (!runner->settings.paused || runner->steps_due || is_rewinding(runner));
}

static void pass_on_sound(Runner *runner, int slowness)
{
    if (!runner->speaker)
        runner->speaker = speaker_new();
    SoundQueue *queue = speaker_queue(runner->speaker);
    int16_t samples[SOUND_RATE / 100];
    sound_queue_set_volume(queue, runner->settings.volume);
    for (size_t count; (count = beeper_read(runner->beeper, samples, G_N_ELEMENTS(samples)));)
        sound_queue_write(queue, samples, count);
    beeper_set_rate(runner->beeper, slowness * sound_queue_rate(queue));
}

/* What the Spectrum does in one frame's time of ours. */
static void run_on(Runner *runner)
{
    const Spectrum *spectrum = &playthrough_machine(runner->run)->spectrum;
    const RunMode mode = runner->settings.paused ? RUN_TO_TICK : RUN_ON;
    const bool hurrying = is_hurrying(runner) && mode == RUN_ON;
    const int slowness = runner->settings.speed == SPEED_SLOW && !hurrying ? SLOW_DIVISOR : 1;
    const bool heard = !hurrying && runner->settings.volume > 0;
    if (hurrying)
        playthrough_run(runner->run, NULL,
                        spectrum_frame_left(spectrum) + (FAST_FRAMES - 2) * FRAME_TSTATES, mode);
    const Peripherals plugged = {.display = runner->display,
                                 .beeper = heard ? runner->beeper : NULL};
    const uint32_t budget = MIN(spectrum_frame_left(spectrum), (uint32_t)FRAME_TSTATES / slowness);
    if (playthrough_run(runner->run, &plugged, budget, mode)) {
        runner->steps_due--;
        runner->disturbed = true;
    }
    if (heard)
        pass_on_sound(runner, slowness);
}

static void advance(Runner *runner)
{
    apply_input(runner);
    if (is_rewinding(runner)) {
        const uint64_t frame = playthrough_progress(runner->run).frame;
        const uint64_t back = is_hurrying(runner) ? FAST_FRAMES : REWIND_FRAMES;
        playthrough_seek(runner->run, frame - MIN(frame, back));
        display_refresh(runner->display, &playthrough_machine(runner->run)->spectrum);
    } else if (is_moving(runner)) {
        run_on(runner);
    }
    publish(runner, 0);
}

/* These two are slow at times, so the window may have the lock meanwhile. */
static void read_pads(Runner *runner)
{
    g_mutex_unlock(&runner->mutex);
    const Input pads = pads_read();
    g_mutex_lock(&runner->mutex);
    runner->pads = pads;
}

static void close_speaker(Runner *runner)
{
    Speaker *speaker = g_steal_pointer(&runner->speaker);
    g_mutex_unlock(&runner->mutex);
    g_clear_pointer(&speaker, speaker_free);
    g_mutex_lock(&runner->mutex);
}

static gpointer keep_time(gpointer data)
{
    Runner *runner = data;
    gint64 due = 0, rested = 0;
    g_mutex_lock(&runner->mutex);
    while (!runner->quitting) {
        const gint64 now = g_get_monotonic_time();
        const bool moving = is_moving(runner);
        if (moving && now >= MAX(due, rested)) {
            due = (now - due > MOST_LAG ? now : due) + FRAME_TIME;
            read_pads(runner);
            if (runner->run)
                advance(runner);
            rested = g_get_monotonic_time() + LEAST_REST;
        } else if (moving) {
            g_cond_wait_until(&runner->changed, &runner->mutex, MAX(due, rested));
        } else if (runner->disturbed && runner->run && runner->settings.watched) {
            runner->disturbed = false;
            redraw(runner);
            publish(runner, NEWS_PROGRESS);
        } else if (!runner->speaker) {
            g_cond_wait(&runner->changed, &runner->mutex);
        } else if (now < due + SPEAKER_DRAIN_TIME) {
            g_cond_wait_until(&runner->changed, &runner->mutex, due + SPEAKER_DRAIN_TIME);
        } else {
            close_speaker(runner);
        }
    }
    close_speaker(runner);
    g_mutex_unlock(&runner->mutex);
    return NULL;
}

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
        publish(runner, NEWS_PROGRESS);
    g_cond_signal(&runner->changed);
    g_mutex_unlock(&runner->mutex);
}

void runner_take(Runner *runner, Playthrough *run, uint8_t tweaks)
{
    runner_lock(runner);
    g_clear_pointer(&runner->run, playthrough_free);
    runner->run = run;
    runner->tweaks = tweaks;
    runner->steps_due = 0;
    runner->progress = (Progress){0};
    if (run && !runner->thread) {
        runner->display = display_new();
        runner->beeper = beeper_new(SOUND_RATE);
        runner->shown = picture_new(DISPLAY_WIDTH, DISPLAY_HEIGHT);
        runner->thread = g_thread_new("spectrum", keep_time, runner);
    }
    if (run) {
        playthrough_set_cheats(run, runner->settings.cheats);
        redraw(runner);
    }
    announce(runner, NEWS_PICTURE | NEWS_TICK | NEWS_PROGRESS);
    runner_unlock(runner);
}

void runner_configure(Runner *runner, const RunnerSettings *settings)
{
    Playthrough *run = runner_lock(runner);
    if (run && settings->paused && !runner->settings.paused)
        playthrough_finish_tick(run);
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
    if (!is_moving(runner))
        runner->pads = (Input){0};
    apply_input(runner);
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
    report->rewinding = is_rewinding(runner);
    report->hurrying = is_hurrying(runner);
    if (news & NEWS_PICTURE) {
        g_clear_pointer(&report->picture, picture_free);
        report->picture = runner->run ? framing_copy(runner->shown, TRUE) : NULL;
    }
    if (!runner->run) {
        g_array_set_size(report->trail, 0);
    } else if (news & NEWS_TICK) {
        report->state = *playthrough_state(runner->run);
        copy_trail(report->trail, playthrough_trail(runner->run), runner->progress.steps);
    }
    return news;
}
