#include "playtest/animation.h"

#include "playtest/key_script.h"

GifWriter *animation_new(Framing framing)
{
    return gif_writer_new(framing_area(framing), framing.scale, spectrum_palette,
                          SPECTRUM_COLOUR_COUNT);
}

void animation_add_frame(GifWriter *animation, const Display *display, const Spectrum *spectrum)
{
    gif_writer_add(animation, display_picture(display),
                   (double)spectrum_frame_tstates(spectrum) / spectrum_hz(spectrum));
}

GBytes *animation_of_recent_past(const Timeline *timeline, Framing framing,
                                 GCancellable *cancellable, GError **error)
{
    const uint64_t end = timeline_last_frame(timeline);
    const uint64_t count = MIN(end - timeline_first_frame(timeline), ANIMATION_RECENT_FRAMES);
    g_autoptr(Spectrum) spectrum = g_new(Spectrum, 1);
    g_autoptr(Display) display = display_new();
    g_autoptr(GifWriter) animation = animation_new(framing);
    timeline_seek(timeline, end - count, spectrum);
    display_refresh(display, spectrum);
    do {
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return NULL;
        timeline_replay_frame(timeline, spectrum, display);
        animation_add_frame(animation, display, spectrum);
    } while (spectrum->frames < end);
    return gif_writer_finish(animation, error);
}

GBytes *animation_of_keys(const Playtest *start, const GArray *lines, Framing framing,
                          GCancellable *cancellable, GError **error)
{
    g_autoptr(Playtest) test = g_memdup2(start, sizeof *start);
    uint64_t frames;
    if (!key_script_count_frames(lines, test, NULL, &frames, error))
        return NULL;
    *test = *start;
    KeyScript script = {lines};
    g_autoptr(Display) display = display_new();
    g_autoptr(GifWriter) animation = animation_new(framing);
    display_refresh(display, &test->spectrum);
    while (frames-- > 0) {
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return NULL;
        key_script_run_frame(&script, test, &(Peripherals){.display = display});
        animation_add_frame(animation, display, &test->spectrum);
    }
    return gif_writer_finish(animation, error);
}
