#include "formats/snapshots/snapshot.h"

#include "formats/file_name.h"
#include "formats/snapshots/library.h"
#include "formats/snapshots/vetting.h"
#include <glib/gi18n.h>
#include <string.h>

/* On a +2A or +3, port 1FFD can put RAM in place of the ROM. */
enum { PLUS3_ALL_RAM = 1 };

static const struct {
    const char *suffix;
    libspectrum_id_t id;
} formats[] = {
    [SNAPSHOT_SNA] = {".sna", LIBSPECTRUM_ID_SNAPSHOT_SNA},
    [SNAPSHOT_Z80] = {".z80", LIBSPECTRUM_ID_SNAPSHOT_Z80},
    [SNAPSHOT_SZX] = {".szx", LIBSPECTRUM_ID_SNAPSHOT_SZX},
};

/* COPY(our name, the library's) for the registers that need no conversion. */
// clang-format off
#define EACH_REGISTER(COPY) \
    COPY(a, a) COPY(f, f) COPY(bc, bc) COPY(de, de) COPY(hl, hl) \
    COPY(bc_alt, bc_) COPY(de_alt, de_) COPY(hl_alt, hl_) COPY(ix, ix) COPY(iy, iy) \
    COPY(sp, sp) COPY(pc, pc) COPY(memptr, memptr) COPY(i, i) COPY(r, r) \
    COPY(iff1, iff1) COPY(iff2, iff2) COPY(interrupt_mode, im) COPY(halted, halted)
// clang-format on

gboolean snapshot_format_from_name(const char *file_name, SnapshotFormat *format, GError **error)
{
    for (SnapshotFormat each = 0; each < G_N_ELEMENTS(formats); each++)
        if (file_name_ends_in(file_name, formats[each].suffix)) {
            *format = each;
            return TRUE;
        }
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                        _("a snapshot’s name must end in .sna, .z80 or .szx"));
    return FALSE;
}

static void restore_registers(libspectrum_snap *snap, Spectrum *spectrum)
{
    Z80 *cpu = &spectrum->cpu;
#define RESTORE(ours, theirs) cpu->ours = libspectrum_snap_##theirs(snap);
    EACH_REGISTER(RESTORE)
    cpu->af_alt = libspectrum_snap_a_(snap) << 8 | libspectrum_snap_f_(snap);
    cpu->after = libspectrum_snap_last_instruction_ei(snap)      ? Z80_AFTER_EI
                 : libspectrum_snap_last_instruction_set_f(snap) ? Z80_AFTER_FLAGS
                                                                 : Z80_AFTER_OTHER;
    /* There is no mode 3. Some writers of .z80 put FF for mode 1. */
    if (cpu->interrupt_mode > 2)
        cpu->interrupt_mode = 1;
    /* Some writers leave the program counter after the HALT. */
    if (cpu->halted && spectrum->memory[cpu->pc] != Z80_HALT_OPCODE)
        cpu->pc--;
    spectrum_set_outputs(spectrum, libspectrum_snap_out_ula(snap));
    spectrum->frame_time =
        MIN(libspectrum_snap_tstates(snap), spectrum_frame_tstates(spectrum) - 1);
}

static bool has_bank(SpectrumModel model, int bank)
{
    return model == SPECTRUM_128K || bank == 5 || bank == 2 || bank == 0;
}

static bool machine_has(libspectrum_snap *snap, int capability)
{
    return libspectrum_machine_capabilities(libspectrum_snap_machine(snap)) & capability;
}

/* Why the machine cannot be made, or NULL. */
static const char *fault_in(libspectrum_snap *snap, SpectrumModel model)
{
    if (machine_has(snap, LIBSPECTRUM_MACHINE_CAPABILITY_PLUS3_MEMORY) &&
        (libspectrum_snap_out_plus3_memoryport(snap) & PLUS3_ALL_RAM))
        return _("the snapshot is of a +2A or +3 with RAM in place of its ROM");
    for (int bank = 0; bank < BANK_COUNT; bank++)
        if (has_bank(model, bank) && !libspectrum_snap_pages(snap, bank))
            return libspectrum_snap_machine(snap) == LIBSPECTRUM_MACHINE_16
                       ? _("the snapshot is of a 16K Spectrum")
                       : _("the snapshot is cut off before the end of its memory");
    return NULL;
}

static void restore_rom(libspectrum_snap *snap, SpectrumModel model, Rom *rom)
{
    const size_t count =
        libspectrum_snap_custom_rom(snap) ? libspectrum_snap_custom_rom_pages(snap) : 0;
    if (count != (model == SPECTRUM_128K ? 2 : 1))
        return;
    memcpy(rom->pages_128k[0], libspectrum_snap_roms(snap, 0), ROM_SIZE);
    memcpy(rom->pages_128k[1], libspectrum_snap_roms(snap, count - 1), ROM_SIZE);
    memcpy(rom->bytes, rom->pages_128k[1], ROM_SIZE);
}

static void restore_sound_chip(libspectrum_snap *snap, Ay *ay)
{
    for (ay->selected = 0; ay->selected < AY_REGISTERS; ay->selected++)
        ay_write(ay, libspectrum_snap_ay_registers(snap, ay->selected), 0);
    ay->selected = libspectrum_snap_out_ay_registerport(snap);
}

static gboolean restore(libspectrum_snap *snap, Spectrum *spectrum, GError **error)
{
    const SpectrumModel model =
        machine_has(snap, LIBSPECTRUM_MACHINE_CAPABILITY_128_MEMORY) ? SPECTRUM_128K : SPECTRUM_48K;
    const char *fault = fault_in(snap, model);
    if (fault) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT, fault);
        return FALSE;
    }
    restore_rom(snap, model, &spectrum->rom);
    spectrum_init_model(spectrum, &spectrum->rom, model);
    for (int bank = 0; bank < BANK_COUNT; bank++)
        if (has_bank(model, bank))
            memcpy(spectrum_bank(spectrum, bank), libspectrum_snap_pages(snap, bank), BANK_SIZE);
    if (model == SPECTRUM_128K) {
        spectrum_page(spectrum, libspectrum_snap_out_128_memoryport(snap));
        restore_sound_chip(snap, &spectrum->ay);
    }
    restore_registers(snap, spectrum);
    return TRUE;
}

static GBytes *vet(GBytes *bytes, libspectrum_id_t id, GError **error)
{
    switch (id) {
    case LIBSPECTRUM_ID_SNAPSHOT_SNA: return g_bytes_ref(bytes);
    case LIBSPECTRUM_ID_SNAPSHOT_Z80: return vet_z80(bytes, error);
    case LIBSPECTRUM_ID_SNAPSHOT_SZX: return vet_szx(bytes, error);
    default:
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            _("not a whole .sna, .z80 or .szx snapshot"));
        return NULL;
    }
}

gboolean snapshot_read(GBytes *bytes, Spectrum *spectrum, GError **error)
{
    g_autoptr(GBytes) inner = library_identify(bytes) == LIBSPECTRUM_ID_RECORDING_RZX
                                  ? vet_rzx_snapshot(bytes, error)
                                  : g_bytes_ref(bytes);
    if (!inner)
        return FALSE;
    libspectrum_id_t id = library_identify(inner);
    g_autoptr(GBytes) vetted = vet(inner, id, error);
    if (!vetted)
        return FALSE;
    g_autoptr(libspectrum_snap) snap = libspectrum_snap_alloc();
    if (libspectrum_snap_read(snap, g_bytes_get_data(vetted, NULL), g_bytes_get_size(vetted), id,
                              NULL)) {
        vet_set_damaged(error);
        return FALSE;
    }
    return restore(snap, spectrum, error);
}

static libspectrum_byte *copy_page(const uint8_t *bytes)
{
    return memcpy(libspectrum_new(libspectrum_byte, PAGE_BYTES), bytes, PAGE_BYTES);
}

bool snapshot_rom_is_standard(const Spectrum *spectrum)
{
    return spectrum->model == SPECTRUM_128K ? rom_is_sinclairs_128k(&spectrum->rom)
                                            : rom_is_sinclairs(&spectrum->rom);
}

static void take_rom(libspectrum_snap *snap, const Spectrum *spectrum)
{
    const int count = spectrum->model == SPECTRUM_128K ? 2 : 1;
    libspectrum_snap_set_custom_rom(snap, TRUE);
    libspectrum_snap_set_custom_rom_pages(snap, count);
    for (int i = 0; i < count; i++) {
        libspectrum_snap_set_roms(
            snap, i, copy_page(count == 2 ? spectrum->rom.pages_128k[i] : spectrum->memory));
        libspectrum_snap_set_rom_length(snap, i, ROM_SIZE);
    }
}

static void take_128k_ports(libspectrum_snap *snap, const Spectrum *spectrum)
{
    libspectrum_snap_set_machine(snap, LIBSPECTRUM_MACHINE_128);
    libspectrum_snap_set_out_128_memoryport(snap, spectrum->paging);
    libspectrum_snap_set_out_ay_registerport(snap, spectrum->ay.selected);
    for (int i = 0; i < AY_REGISTERS; i++)
        libspectrum_snap_set_ay_registers(snap, i, spectrum->ay.registers[i]);
}

libspectrum_snap *snapshot_take(const Spectrum *spectrum)
{
    library_init();
    libspectrum_snap *snap = libspectrum_snap_alloc();
    const Z80 *cpu = &spectrum->cpu;
    libspectrum_snap_set_machine(snap, LIBSPECTRUM_MACHINE_48);
#define TAKE(ours, theirs) libspectrum_snap_set_##theirs(snap, cpu->ours);
    EACH_REGISTER(TAKE)
    libspectrum_snap_set_a_(snap, cpu->af_alt >> 8);
    libspectrum_snap_set_f_(snap, cpu->af_alt);
    libspectrum_snap_set_last_instruction_ei(snap, cpu->after == Z80_AFTER_EI);
    libspectrum_snap_set_last_instruction_set_f(snap, z80_after_flags(cpu->after));
    libspectrum_snap_set_out_ula(snap, spectrum->border | (spectrum->mic ? ULA_MIC : 0) |
                                           (spectrum->speaker ? ULA_SPEAKER : 0));
    libspectrum_snap_set_tstates(snap, spectrum->frame_time);
    for (int bank = 0; bank < BANK_COUNT; bank++)
        if (has_bank(spectrum->model, bank))
            libspectrum_snap_set_pages(snap, bank, copy_page(spectrum_bank_const(spectrum, bank)));
    if (spectrum->model == SPECTRUM_128K)
        take_128k_ports(snap, spectrum);
    if (!snapshot_rom_is_standard(spectrum))
        take_rom(snap, spectrum);
    return snap;
}

GBytes *snapshot_write(const Spectrum *spectrum, SnapshotFormat format, GError **error)
{
    g_autoptr(libspectrum_snap) snap = snapshot_take(spectrum);
    libspectrum_byte *buffer = NULL;
    size_t length = 0;
    int lost;
    if (libspectrum_snap_write(&buffer, &length, &lost, snap, formats[format].id, NULL, 0)) {
        libspectrum_free(buffer);
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            _("this format cannot hold the Spectrum as it is now; try .szx"));
        return NULL;
    }
    return library_take_bytes(buffer, length);
}
