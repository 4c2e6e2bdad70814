#include "formats/snapshots/portable.h"

#include "formats/engines/recognise.h"
#include "zx/system_variables.h"
#include <glib/gi18n.h>

enum { ROM_PRINT_OUT = 0x09F4, LONGEST_ROM_CALL = 5 * FRAME_TSTATES };

/* With interrupts off, the handler may have broken into the ROM. The channel points elsewhere in
 * the ROM while it waits for a control code's operands. */
static bool is_clear_of_rom(const Spectrum *spectrum)
{
    const Z80 *cpu = &spectrum->cpu;
    const uint16_t channel = spectrum_peek_word(spectrum, SYSTEM_CURCHL);
    return cpu->pc >= RAM_START && cpu->interrupt_mode == 2 && cpu->iff1 &&
           cpu->after != Z80_AFTER_EI && spectrum_peek_word(spectrum, channel) == ROM_PRINT_OUT;
}

/* NULL when there is no such moment. */
static Spectrum *next_portable_moment(const Spectrum *spectrum)
{
    g_autoptr(Spectrum) later = spectrum_copy(spectrum);
    const EngineOps *engine = engine_recognise((const Memory *)spectrum->memory);
    if (snapshot_rom_is_standard(spectrum) || (engine && engine->needs_no_rom))
        return g_steal_pointer(&later);
    if (!engine || engine->has_basic)
        return NULL;
    while (!is_clear_of_rom(later)) {
        if (spectrum_time(later) - spectrum_time(spectrum) > LONGEST_ROM_CALL)
            return NULL;
        spectrum_run(later, NULL, NO_STOPS, 1);
    }
    return g_steal_pointer(&later);
}

bool portable_without_rom(const Spectrum *spectrum)
{
    g_autoptr(Spectrum) later = next_portable_moment(spectrum);
    return later != NULL;
}

GBytes *portable_write(const Spectrum *spectrum, SnapshotFormat format, GError **error)
{
    if (format == SNAPSHOT_SZX)
        return snapshot_write(spectrum, format, error);
    g_autoptr(Spectrum) later = next_portable_moment(spectrum);
    if (later)
        return snapshot_write(later, format, error);
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                        _("the game is not running on Sinclair’s ROM, and would crash there; only "
                          "a .szx snapshot can carry the ROM that it needs"));
    return NULL;
}
