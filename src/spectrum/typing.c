#include "spectrum/rom_loader.h"

enum {
    /* The ROM takes a key as pressed again only after five frames without it. */
    KEY_DOWN_FRAMES = 2,
    KEY_UP_FRAMES = 6,
    LONGEST_START_FRAMES = 250,
    GREETING_FRAMES = 8,
    MENU_FRAMES = 25
};

void spectrum_type(Spectrum *spectrum, const Peripherals *plugged, KeySet keys)
{
    spectrum->keys = keys;
    spectrum_run_frames(spectrum, plugged, KEY_DOWN_FRAMES);
    spectrum->keys = 0;
    spectrum_run_frames(spectrum, plugged, KEY_UP_FRAMES);
}

static void type_load_command(Spectrum *spectrum, const Peripherals *plugged)
{
    static const SpectrumKey letters[] = {KEY_L, KEY_O, KEY_A, KEY_D};
    const KeySet quote = KEY_BIT(KEY_SYM) | KEY_BIT(KEY_P);
    if (rom_spells_keywords(spectrum->memory))
        for (size_t i = 0; i < G_N_ELEMENTS(letters); i++)
            spectrum_type(spectrum, plugged, KEY_BIT(letters[i]));
    else
        spectrum_type(spectrum, plugged, KEY_BIT(KEY_J));
    spectrum_type(spectrum, plugged, quote);
    spectrum_type(spectrum, plugged, quote);
}

/* Its first item loads a tape. */
static bool shows_menu(Spectrum *spectrum, const Peripherals *plugged)
{
    if (spectrum->model == SPECTRUM_48K || !rom_has_128k_editor(&spectrum->rom))
        return false;
    spectrum_run_frames(spectrum, plugged, MENU_FRAMES);
    return !(spectrum->paging & PAGING_48K_ROM);
}

bool spectrum_type_load(Spectrum *spectrum, const Peripherals *plugged)
{
    for (int frame = 0; frame < LONGEST_START_FRAMES && !spectrum->cpu.iff1; frame++)
        spectrum_run_frame(spectrum, plugged);
    spectrum_run_frames(spectrum, plugged, GREETING_FRAMES);
    if (!shows_menu(spectrum, plugged))
        type_load_command(spectrum, plugged);

    spectrum->keys = KEY_BIT(KEY_ENTER);
    bool listening = spectrum_run_to(spectrum, plugged, ROM_LOADER_LISTENS, SPECTRUM_HZ);
    spectrum->keys = 0;
    return listening;
}
