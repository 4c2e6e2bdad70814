#include "app/play/runner_private.h"

#include "app/play/pads.h"

enum {
    MOST_LAG = 80000,  /* time lost beyond this is not made up */
    LEAST_REST = 1000, /* so that the window gets the lock even when this cannot keep up */
    PAD_REST = 40000,  /* between looks at a pad that has paused the game */
    SLOW_DIVISOR = 4,
    FAST_FRAMES = 10,
    REWIND_FRAMES = 3,
    PROGRESS_FRAMES = 10
};

/* In microseconds. A 128K's is slightly longer. */
static gint64 frame_time(const Runner *runner)
{
    const Spectrum *spectrum = &playthrough_machine(runner->run)->spectrum;
    return (gint64)spectrum_frame_tstates(spectrum) * G_USEC_PER_SEC / spectrum_hz(spectrum);
}

void runner_announce(Runner *runner, RunnerNews news)
{
    runner->news |= news;
    if (news)
        g_source_set_ready_time(runner->wake_window, 0);
}

/* The game changes its picture in few of the frames, and the window is spared the rest. */
void runner_publish(Runner *runner, RunnerNews news)
{
    const Picture *picture = display_picture(runner->display);
    const size_t size = sizeof(Colour) * picture->width * picture->height;
    if (memcmp(runner->shown->pixels, picture->pixels, size) != 0) {
        memcpy(runner->shown->pixels, picture->pixels, size);
        news |= NEWS_PICTURE;
    }
    const Progress old = runner->progress, now = playthrough_progress(runner->run);
    const State *state = playthrough_state(runner->run);
    if (now.steps != old.steps || memcmp(state, &runner->state, sizeof *state) != 0)
        news |= NEWS_TICK;
    if (now.frame / PROGRESS_FRAMES != old.frame / PROGRESS_FRAMES ||
        now.following != old.following || (int)(now.loaded * 100) != (int)(old.loaded * 100) ||
        now.loading != old.loading || memcmp(&now.keys, &old.keys, sizeof now.keys) != 0)
        news |= NEWS_PROGRESS;
    runner->progress = now;
    runner->state = *state;
    runner_announce(runner, news);
}

void runner_redraw(Runner *runner)
{
    g_autoptr(Playtest) ahead = g_new(Playtest, 1);
    playthrough_foresee(runner->run, ahead);
    display_refresh(runner->display, &ahead->spectrum);
}

void runner_apply_input(Runner *runner)
{
    const Input input = input_merge(runner->keyboard, runner->pads);
    if ((input.controls ^ runner->input.controls) & (CONTROL_REWIND | CONTROL_FAST_FORWARD))
        runner_announce(runner, NEWS_PROGRESS);
    runner->input = input;
    if (runner->run)
        playthrough_hold_input(runner->run, input);
}

bool runner_is_rewinding(const Runner *runner)
{
    return runner->input.controls & CONTROL_REWIND && !runner->progress.loading;
}

bool runner_is_hurrying(const Runner *runner)
{
    return runner->settings.speed == SPEED_FAST || runner->input.controls & CONTROL_FAST_FORWARD;
}

bool runner_is_moving(const Runner *runner)
{
    return runner->run && runner->settings.watched &&
           (!runner->settings.paused || runner->steps_due || runner_is_rewinding(runner));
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
    const uint32_t frame = spectrum_frame_tstates(spectrum);
    const RunMode mode = runner->settings.paused ? RUN_TO_TICK : RUN_ON;
    const bool hurrying = runner_is_hurrying(runner) && mode == RUN_ON;
    const int slowness = runner->settings.speed == SPEED_SLOW && !hurrying ? SLOW_DIVISOR : 1;
    const bool heard = !hurrying && runner->settings.volume > 0;
    if (hurrying)
        playthrough_run(runner->run, NULL,
                        spectrum_frame_left(spectrum) + (FAST_FRAMES - 2) * frame, mode);
    const Peripherals plugged = {.display = runner->display,
                                 .beeper = heard ? runner->beeper : NULL};
    const uint32_t budget = MIN(spectrum_frame_left(spectrum), frame / slowness);
    if (playthrough_run(runner->run, &plugged, budget, mode)) {
        runner->steps_due--;
        runner->disturbed = true;
    }
    if (heard)
        pass_on_sound(runner, slowness);
}

static void advance(Runner *runner)
{
    runner_apply_input(runner);
    if (runner_is_rewinding(runner)) {
        const uint64_t frame = playthrough_progress(runner->run).frame;
        const uint64_t back = runner_is_hurrying(runner) ? FAST_FRAMES : REWIND_FRAMES;
        playthrough_seek(runner->run, frame - MIN(frame, back));
        display_refresh(runner->display, &playthrough_machine(runner->run)->spectrum);
    } else if (runner_is_moving(runner)) {
        run_on(runner);
    }
    runner_publish(runner, 0);
}

/* Start pauses play, on either engine. Elsewhere it is B, which answers the title and the cards. */
static Input obey_start(Runner *runner, Input pads)
{
    const bool is_held = pads.controls & CONTROL(PAUSE);
    if (is_held && !runner->start_is_held) {
        runner->start_is_key = !runner->progress.in_play && !runner->settings.paused;
        if (!runner->start_is_key) {
            runner->paused_by_pad = true;
            runner_announce(runner, NEWS_PAD_PAUSE);
        }
    }
    runner->start_is_held = is_held;
    pads.controls &= ~CONTROL(PAUSE);
    pads.keys |= is_held && runner->start_is_key ? KEY_BIT(KEY_B) : 0;
    return pads;
}

/* These two are slow at times, so the window may have the lock meanwhile. */
static void read_pads(Runner *runner)
{
    g_mutex_unlock(&runner->mutex);
    const Input pads = pads_read();
    g_mutex_lock(&runner->mutex);
    runner->pads = obey_start(runner, pads);
}

static void close_speaker(Runner *runner)
{
    Speaker *speaker = g_steal_pointer(&runner->speaker);
    g_mutex_unlock(&runner->mutex);
    g_clear_pointer(&speaker, speaker_free);
    g_mutex_lock(&runner->mutex);
}

gpointer runner_keep_time(gpointer data)
{
    Runner *runner = data;
    gint64 due = 0, rested = 0;
    g_mutex_lock(&runner->mutex);
    while (!runner->quitting) {
        const gint64 now = g_get_monotonic_time();
        const bool moving = runner_is_moving(runner);
        if (moving && now >= MAX(due, rested)) {
            due = (now - due > MOST_LAG ? now : due) + frame_time(runner);
            read_pads(runner);
            if (runner->run)
                advance(runner);
            rested = g_get_monotonic_time() + LEAST_REST;
        } else if (moving) {
            g_cond_wait_until(&runner->changed, &runner->mutex, MAX(due, rested));
        } else if (runner->disturbed && runner->run && runner->settings.watched) {
            runner->disturbed = false;
            runner_redraw(runner);
            runner_publish(runner, NEWS_PROGRESS);
        } else if (!runner->speaker && runner->paused_by_pad && runner->settings.watched) {
            if (!g_cond_wait_until(&runner->changed, &runner->mutex, now + PAD_REST)) {
                read_pads(runner);
                runner_apply_input(runner);
            }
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
