#include "formats/snapshots/snapshot.h"

#include "formats/file_name.h"
#include "formats/snapshots/library.h"
#include "formats/snapshots/vetting.h"
#include <glib/gi18n.h>
#include <string.h>

enum { PAGE_COUNT = RAM_SIZE / PAGE_BYTES, TOP_PAGE_BITS = 7 };

/* The 128K machine's numbers for a 48K's memory. */
static const int pages_of_48k[PAGE_COUNT] = {5, 2, 0};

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
    spectrum->frame_time = MIN(libspectrum_snap_tstates(snap), FRAME_TSTATES - 1);
}

static gboolean restore(libspectrum_snap *snap, Spectrum *spectrum, GError **error)
{
    const uint8_t *pages[PAGE_COUNT];
    libspectrum_machine machine = libspectrum_snap_machine(snap);
    bool paged =
        libspectrum_machine_capabilities(machine) & LIBSPECTRUM_MACHINE_CAPABILITY_128_MEMORY;
    for (int i = 0; i < PAGE_COUNT; i++) {
        int page = paged && i == PAGE_COUNT - 1
                       ? libspectrum_snap_out_128_memoryport(snap) & TOP_PAGE_BITS
                       : pages_of_48k[i];
        pages[i] = libspectrum_snap_pages(snap, page);
        if (!pages[i]) {
            g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT,
                                machine == LIBSPECTRUM_MACHINE_16
                                    ? _("the snapshot is of a 16K Spectrum")
                                    : _("the snapshot is cut off before the end of its memory"));
            return FALSE;
        }
    }
    const bool has_rom = libspectrum_snap_custom_rom(snap) && libspectrum_snap_roms(snap, 0);
    spectrum_init(spectrum, has_rom ? (const Rom *)libspectrum_snap_roms(snap, 0) : &spectrum->rom);
    for (int i = 0; i < PAGE_COUNT; i++)
        memcpy(spectrum->memory + RAM_START + i * PAGE_BYTES, pages[i], PAGE_BYTES);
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
    for (int i = 0; i < PAGE_COUNT; i++)
        libspectrum_snap_set_pages(snap, pages_of_48k[i],
                                   copy_page(spectrum->memory + RAM_START + i * PAGE_BYTES));
    if (!rom_is_sinclairs(&spectrum->rom)) {
        libspectrum_snap_set_custom_rom(snap, TRUE);
        libspectrum_snap_set_custom_rom_pages(snap, 1);
        libspectrum_snap_set_roms(snap, 0, copy_page(spectrum->rom.bytes));
        libspectrum_snap_set_rom_length(snap, 0, ROM_SIZE);
    }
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
