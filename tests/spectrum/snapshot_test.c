#include "formats/snapshots/library.h"
#include "formats/snapshots/snapshot.h"
#include "program.h"

#include <string.h>

static Spectrum *sample(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Spectrum *spectrum = program_random(random);
    memset(spectrum->memory + RAM_START, 0, 6000);
    memset(spectrum->memory + 0x9000, 0xED, 301);
    return spectrum;
}

static void assert_same(const Spectrum *a, const Spectrum *b)
{
    g_assert_cmpmem(a->memory, MEMORY_SIZE, b->memory, MEMORY_SIZE);
    g_assert_cmpmem(&a->cpu, sizeof(Z80), &b->cpu, sizeof(Z80));
    g_assert_cmpint(a->border, ==, b->border);
}

static void assert_refused(GBytes *bytes, GIOErrorEnum code)
{
    g_autoptr(Spectrum) spectrum = sample(1), before = spectrum_copy(spectrum);
    g_autoptr(GError) error = NULL;
    g_assert_false(snapshot_read(bytes, spectrum, &error));
    g_assert_error(error, G_IO_ERROR, (int)code);
    assert_same(spectrum, before);
}

TEST(snapshot, each_format_gives_the_machine_back)
{
    for (int trial = 0; trial < 12; trial++) {
        SnapshotFormat format = trial % 3;
        g_autoptr(Spectrum) spectrum = sample(trial);
        g_autoptr(GBytes) bytes = snapshot_write(spectrum, format, NULL);
        g_autoptr(Spectrum) read = test_spectrum_from_snapshot(TEST_ROM_OPENSE, bytes);
        if (format == SNAPSHOT_SNA)
            spectrum_poke_word(spectrum, spectrum->cpu.sp - 2, spectrum->cpu.pc);
        else
            g_assert_cmpuint(read->frame_time, ==, spectrum->frame_time);
        assert_same(read, spectrum);
    }
}

TEST(snapshot, a_sna_needs_a_stack_in_ram)
{
    g_autoptr(Spectrum) spectrum = sample(1);
    g_autoptr(GError) error = NULL;
    spectrum->cpu.sp = 0x1000;
    g_assert_null(snapshot_write(spectrum, SNAPSHOT_SNA, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED);
}

TEST(snapshot, one_that_is_cut_off_is_refused)
{
    g_autoptr(Spectrum) spectrum = sample(2);
    for (SnapshotFormat format = SNAPSHOT_SNA; format <= SNAPSHOT_SZX; format++) {
        g_autoptr(GBytes) whole = snapshot_write(spectrum, format, NULL);
        for (size_t size = 0; size < g_bytes_get_size(whole) * 9 / 10; size += 1 + size / 5) {
            g_autoptr(GBytes) part = g_bytes_new(g_bytes_get_data(whole, NULL), size);
            bool known = library_identify(part) != LIBSPECTRUM_ID_UNKNOWN;
            g_assert_true(known || format == SNAPSHOT_SNA || size < 32);
            assert_refused(part, known ? G_IO_ERROR_PARTIAL_INPUT : G_IO_ERROR_INVALID_DATA);
        }
    }
}

/* The header of a later version, with the program counter in it. */
static GBytes *version_1(const Spectrum *spectrum, bool packed)
{
    g_autoptr(GBytes) later = snapshot_write(spectrum, SNAPSHOT_Z80, NULL);
    GByteArray *file = g_byte_array_append(g_byte_array_new(), g_bytes_get_data(later, NULL), 30);
    file->data[6] = spectrum->cpu.pc;
    file->data[7] = spectrum->cpu.pc >> 8;
    file->data[12] |= packed ? 0x20 : 0;
    for (int at = RAM_START; at < MEMORY_SIZE; at++)
        if (packed && spectrum->memory[at] == 0xED)
            g_byte_array_append(file, (uint8_t[]){0xED, 0xED, 1, 0xED}, 4);
        else
            g_byte_array_append(file, spectrum->memory + at, 1);
    if (packed)
        g_byte_array_append(file, (uint8_t[]){0, 0xED, 0xED, 0}, 4);
    return g_byte_array_free_to_bytes(file);
}

TEST(snapshot, reads_z80_version_1)
{
    g_autoptr(Spectrum) spectrum = sample(3);
    for (int packed = 0; packed <= 1; packed++) {
        g_autoptr(GBytes) bytes = version_1(spectrum, packed);
        g_autoptr(Spectrum) read = test_spectrum_from_snapshot(TEST_ROM_OPENSE, bytes);
        assert_same(read, spectrum);
        g_autoptr(GBytes) part = g_bytes_new_from_bytes(bytes, 0, 40000);
        assert_refused(part, packed ? G_IO_ERROR_PARTIAL_INPUT : G_IO_ERROR_INVALID_DATA);
    }
}

TEST(snapshot, ff_for_the_interrupt_mode_is_mode_1)
{
    enum { MODE_AT = 29 };
    g_autoptr(Spectrum) spectrum = sample(3);
    spectrum->cpu.interrupt_mode = 1;
    GBytes *const files[] = {version_1(spectrum, false), version_1(spectrum, true),
                             snapshot_write(spectrum, SNAPSHOT_Z80, NULL)};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        GByteArray *array = g_bytes_unref_to_array(files[i]);
        array->data[MODE_AT] = 0xFF;
        g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(array);
        g_autoptr(Spectrum) read = test_spectrum_from_snapshot(TEST_ROM_OPENSE, bytes);
        assert_same(read, spectrum);
    }
}

TEST(snapshot, each_format_gives_a_128k_back_with_any_bank_at_the_top)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int trial = 0; trial < 3 * BANK_COUNT; trial++) {
        const SnapshotFormat format = trial % 3;
        g_autoptr(Spectrum) spectrum = program_random_128k(random);
        spectrum_page(spectrum, g_rand_int_range(random, 0, 8) << 3 | trial / 3);
        for (spectrum->ay.selected = 0; spectrum->ay.selected < AY_PORT_A; spectrum->ay.selected++)
            ay_write(&spectrum->ay, g_rand_int(random), 0);
        g_autoptr(GBytes) bytes = snapshot_write(spectrum, format, NULL);
        g_autoptr(Spectrum) read = test_spectrum_from_snapshot(TEST_ROM_OPENSE, bytes);
        g_assert_cmpint(read->model, ==, SPECTRUM_128K);
        g_assert_cmphex(read->paging, ==, spectrum->paging);
        assert_same(read, spectrum);
        for (int bank = 0; bank < BANK_COUNT; bank++)
            g_assert_cmpmem(spectrum_bank(read, bank), BANK_SIZE, spectrum_bank(spectrum, bank),
                            BANK_SIZE);
        if (format != SNAPSHOT_SNA) {
            g_assert_cmpmem(&read->ay, sizeof(Ay), &spectrum->ay, sizeof(Ay));
            g_assert_cmpuint(read->frame_time, ==, spectrum->frame_time);
        }
    }
}

TEST(snapshot, a_szx_carries_both_roms_of_a_128k)
{
    static const Rom rom = {.pages_128k = {{1}, {2}}};
    g_autoptr(Spectrum) spectrum = spectrum_new_model(&rom, SPECTRUM_128K);
    g_autoptr(GBytes) bytes = snapshot_write(spectrum, SNAPSHOT_SZX, NULL);
    g_autoptr(Spectrum) read = test_spectrum_from_snapshot(TEST_ROM_OPENSE, bytes);
    g_assert_cmpint(read->memory[0], ==, 1);
    spectrum_page(read, PAGING_48K_ROM);
    g_assert_cmpint(read->memory[0], ==, 2);
}

TEST(snapshot, a_szx_that_misstates_its_roms_size_is_refused)
{
    static const Rom rom = {.pages_128k = {{1}, {2}}};
    g_autoptr(Spectrum) spectrum = spectrum_new_model(&rom, SPECTRUM_128K);
    GByteArray *file = g_bytes_unref_to_array(snapshot_write(spectrum, SNAPSHOT_SZX, NULL));
    uint8_t *chunk = file->data;
    while (memcmp(chunk, "ROM", 4) != 0)
        chunk++;
    chunk[10]++;
    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(file);
    assert_refused(bytes, G_IO_ERROR_INVALID_DATA);
}

TEST(snapshot, a_plus_3_is_a_128k_unless_it_is_all_ram)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_autoptr(Spectrum) spectrum = program_random_128k(random);
    g_autoptr(libspectrum_snap) snap = snapshot_take(spectrum);
    libspectrum_snap_set_machine(snap, LIBSPECTRUM_MACHINE_PLUS3);
    for (int all_ram = 0; all_ram <= 1; all_ram++) {
        libspectrum_byte *buffer = NULL;
        size_t length = 0;
        int lost;
        libspectrum_snap_set_out_plus3_memoryport(snap, 4 | all_ram);
        g_assert_false(libspectrum_snap_write(&buffer, &length, &lost, snap,
                                              LIBSPECTRUM_ID_SNAPSHOT_Z80, NULL, 0));
        g_autoptr(GBytes) bytes = library_take_bytes(buffer, length);
        g_autoptr(Spectrum) read =
            all_ram ? NULL : test_spectrum_from_snapshot(TEST_ROM_OPENSE, bytes);
        if (all_ram)
            assert_refused(bytes, G_IO_ERROR_PARTIAL_INPUT);
        else
            assert_same(read, spectrum);
    }
}

TEST(snapshot, the_real_games_two_hold_the_same_code)
{
    g_autoptr(GBytes) z80 = test_real_bytes("ANTATTA.Z80"), sna = test_real_bytes("antattac.sna");
    if (!z80 || !sna)
        return;
    g_autoptr(Spectrum) first = test_spectrum_from_snapshot(TEST_ROM_OPENSE, z80);
    g_autoptr(Spectrum) second = test_spectrum_from_snapshot(TEST_ROM_OPENSE, sna);
    g_assert_cmpmem(first->memory + 0x8000, 0x1000, second->memory + 0x8000, 0x1000);
}

TEST(snapshot, its_name_chooses_the_format)
{
    SnapshotFormat format;
    g_assert_true(snapshot_format_from_name("RUN.Z80", &format, NULL));
    g_assert_cmpint(format, ==, SNAPSHOT_Z80);
    g_assert_false(snapshot_format_from_name("run.tap", &format, NULL));
}
