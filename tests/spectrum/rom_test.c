#include "program.h"

#include <gio/gio.h>

TEST(rom, opense_is_patched_in_memory_and_a_wrong_size_is_refused)
{
    const Rom *opense = test_rom(TEST_ROM_OPENSE);
    g_assert_cmphex(opense->bytes[0x1A31], ==, 0x20);
    g_assert_true(rom_spells_keywords(opense->bytes));
    g_assert_true(rom_glyph(opense, 'A') == opense->bytes + 0x3E08);
    g_assert_true(rom_glyph(opense, 200) == rom_glyph(opense, '?'));

    g_autofree char *path = test_scratch_path("short.rom");
    g_autoptr(GError) error = NULL;
    Rom rom;
    g_assert_true(g_file_set_contents(path, (const char *)opense, ROM_SIZE - 1, NULL));
    g_assert_false(rom_load(&rom, path, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
}

TEST(rom, one_called_48_rom_is_preferred)
{
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "spectrum-roms", NULL);
    g_autofree char *path = g_build_filename(folder, "48.rom", NULL);
    Rom own = {{1, 2, 3}}, found;
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    g_assert_true(g_file_set_contents(path, (const char *)&own, ROM_SIZE, NULL));
    g_assert_true(rom_load(&found, NULL, NULL));
    g_assert_cmpmem(&found, ROM_SIZE, &own, ROM_SIZE);
}

/* A file of pages that begin with these digits. */
static char *save_pages(const char *name, const char *marks)
{
    uint8_t *pages = g_malloc0(strlen(marks) * ROM_SIZE);
    for (size_t i = 0; marks[i]; i++)
        pages[i * ROM_SIZE] = marks[i];
    g_autoptr(GBytes) bytes = g_bytes_new_take(pages, strlen(marks) * ROM_SIZE);
    return test_scratch_file(name, bytes);
}

/* The marks of the 48K's ROM and the 128K's two. */
static void assert_loads_as(const char *path, const char *marks)
{
    g_autofree Rom *rom = g_new(Rom, 1);
    g_assert_true(rom_load(rom, path, NULL));
    const char found[] = {rom->bytes[0], rom->pages_128k[0][0], rom->pages_128k[1][0], 0};
    g_assert_cmpstr(found, ==, marks);
}

TEST(rom, a_128ks_come_in_one_file_or_as_a_pair)
{
    g_autofree char *both = save_pages("128.rom", "01"), *four = save_pages("plus3.rom", "0123");
    g_autofree char *first = save_pages("x-0.rom", "4");
    assert_loads_as(both, "101");
    assert_loads_as(first, "444");
    g_autofree char *second = save_pages("x-1.rom", "5");
    assert_loads_as(first, "545");
    assert_loads_as(second, "545");
    g_autofree Rom *rom = g_new(Rom, 1);
    g_assert_false(rom_load(rom, four, NULL));
}

TEST(rom, sinclairs_are_found_beside_each_other)
{
    g_autoptr(GBytes) small = test_real_bytes("48.rom"), large = test_real_bytes("128.rom");
    if (!small || !large)
        return;
    g_autoptr(GBytes) editor = g_bytes_new_from_bytes(large, 0, ROM_SIZE),
                      basic = g_bytes_new_from_bytes(large, ROM_SIZE, ROM_SIZE);
    char *paths[] = {test_scratch_file("48.rom", small), test_scratch_file("128-0.rom", editor),
                     test_scratch_file("128-1.rom", basic)};
    g_autofree Rom *rom = g_new(Rom, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_assert_true(rom_load(rom, paths[i], NULL));
        g_assert_true(rom_is_sinclairs(rom) && rom_is_sinclairs_128k(rom));
        g_free(paths[i]);
    }
}
