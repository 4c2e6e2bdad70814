#include "playtest/loading.h"

#include "formats/snapshots/library.h"
#include "formats/snapshots/snapshot.h"
#include "formats/tape/pulses.h"
#include <glib/gi18n.h>

/* In seconds. A loader may show a picture for a while between two blocks. */
enum { TRIAL_PATIENCE = 3, LONGEST_TRIAL = 30 * 60 };

gboolean loading_prepare(Spectrum *spectrum, const Rom *rom, SpectrumModel model, GError **error)
{
    rom = rom ? rom : rom_default(error);
    if (!rom)
        return FALSE;
    spectrum_init_model(spectrum, rom, model);
    if (spectrum_type_load(spectrum, NULL))
        return TRUE;
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                        _("the ROM does not start a BASIC that can load a tape"));
    return FALSE;
}

TapeDeck *loading_insert(GBytes *tape, TapeLoading loading, GError **error)
{
    PulseSource *pulses = tape_pulses_new(tape, error);
    return pulses ? tape_deck_new(pulses, loading) : NULL;
}

/* Whether the program reaches for the 128K's banks while it loads, or as it starts. */
static bool seeks_paging(const Spectrum *listening, GBytes *tape)
{
    g_autoptr(Spectrum) spectrum = spectrum_copy(listening);
    g_autoptr(TapeDeck) deck = loading_insert(tape, TAPE_LOAD_FAST, NULL);
    spectrum->sought_paging = false;
    for (int second = 0, idle = 0;
         second < LONGEST_TRIAL && idle < TRIAL_PATIENCE && !spectrum->sought_paging; second++) {
        const bool had_ended = tape_deck_has_ended(deck);
        spectrum_run(spectrum, &(Peripherals){.tape = deck}, NO_STOPS, SPECTRUM_HZ);
        idle = tape_deck_was_wanted(deck) && !had_ended ? 0 : idle + 1;
    }
    return spectrum->sought_paging;
}

gboolean loading_start(Spectrum *spectrum, const Rom *rom, const SpectrumModel *model, GBytes *file,
                       TapeDeck **deck, GError **error)
{
    switch (library_class(library_identify(file))) {
    case LIBSPECTRUM_CLASS_SNAPSHOT:
    case LIBSPECTRUM_CLASS_RECORDING:
        spectrum_init(spectrum, rom);
        if (!snapshot_read(file, spectrum, error))
            return FALSE;
        spectrum_set_model(spectrum, model ? *model : spectrum->model);
        return TRUE;
    case LIBSPECTRUM_CLASS_TAPE:
        *deck = loading_insert(file, TAPE_LOAD_FAST, error);
        if (!*deck || !loading_prepare(spectrum, rom, model ? *model : SPECTRUM_48K, error))
            return FALSE;
        return model || !seeks_paging(spectrum, file) ||
               loading_prepare(spectrum, rom, SPECTRUM_128K, error);
    default:
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            _("not a Spectrum tape or snapshot"));
        return FALSE;
    }
}
