/* Machines and their peripherals on GLib's heap. */
#include "spectrum/beeper.h"
#include "spectrum/display.h"

typedef struct {
    Display display;
    Picture picture;
} PicturedDisplay;

Spectrum *spectrum_new_model(const Rom *rom, SpectrumModel model)
{
    Spectrum *spectrum = g_new(Spectrum, 1);
    spectrum_init_model(spectrum, rom, model);
    return spectrum;
}

Spectrum *spectrum_copy(const Spectrum *spectrum)
{
    return g_memdup2(spectrum, sizeof *spectrum);
}

Beeper *beeper_new(double sample_rate)
{
    Beeper *beeper = g_new0(Beeper, 1);
    beeper_init(beeper, sample_rate);
    return beeper;
}

void beeper_free(Beeper *beeper)
{
    g_free(beeper);
}

void beeper_append(Beeper *beeper, GArray *samples)
{
    const guint had = samples->len, count = beeper_available(beeper);
    if (count)
        beeper_read(beeper, &g_array_index(g_array_set_size(samples, had + count), int16_t, had),
                    count);
}

Display *display_new(void)
{
    PicturedDisplay *self = g_new0(PicturedDisplay, 1);
    self->picture = (Picture){DISPLAY_WIDTH, DISPLAY_HEIGHT, self->display.pixels};
    picture_fill(&self->picture, spectrum_palette[0]);
    return &self->display;
}

void display_free(Display *display)
{
    g_free(display);
}

const Picture *display_picture(const Display *display)
{
    return &((const PicturedDisplay *)display)->picture;
}
