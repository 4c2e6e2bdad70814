#include "playtest/loading.h"

#include "formats/snapshots/library.h"
#include "formats/snapshots/snapshot.h"
#include "formats/tape/pulses.h"
#include <glib/gi18n.h>

gboolean loading_prepare(Spectrum *spectrum, const Rom *rom, GError **error)
{
    return loading_prepare_model(spectrum, rom, SPECTRUM_48K, error);
}

gboolean loading_prepare_model(Spectrum *spectrum, const Rom *rom, SpectrumModel model,
                               GError **error)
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

gboolean loading_start(Spectrum *spectrum, const Rom *rom, GBytes *file, TapeDeck **deck,
                       GError **error)
{
    switch (library_class(library_identify(file))) {
    case LIBSPECTRUM_CLASS_SNAPSHOT:
    case LIBSPECTRUM_CLASS_RECORDING:
        spectrum_init(spectrum, rom);
        return snapshot_read(file, spectrum, error);
    case LIBSPECTRUM_CLASS_TAPE:
        *deck = loading_insert(file, TAPE_LOAD_FAST, error);
        return *deck && loading_prepare(spectrum, rom, error);
    default:
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            _("not a Spectrum tape or snapshot"));
        return FALSE;
    }
}
