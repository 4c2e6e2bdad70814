#include "formats/parts/parts.h"
#include "formats/parts/templates.h"
#include "support/games.h"
#include "support/test.h"

static GBytes *export_as(const Game *game, const char *part_name, const char *file_name)
{
    return part_format_find(part_name, file_name, NULL)->export(game, NULL);
}

TEST(parts, export_then_import_changes_nothing)
{
    Game starter;
    template_load(TEMPLATE_STARTER, &starter);
    for (const PartFormat *format = part_formats(); format->part_name; format++) {
        if (!format->import || test_is_absent_part(format->part))
            continue;
        Game game = starter;
        g_autoptr(GError) error = NULL;
        g_autoptr(GBytes) bytes = format->export(&game, &error);
        g_assert_no_error(error);
        g_assert_true(format->import(&game, bytes, NULL));
        g_assert_cmpint(game_diff(&game, &starter), ==, 0);
    }
}

TEST(parts, content_counts_before_the_name)
{
    static const char *const names[] = {"a.bin", "A.PNG", "a.vox", "city", "a.png.txt"};
    Game arena;
    template_load(TEMPLATE_ARENA, &arena);
    for (int written = 0; written < 3; written++) {
        g_autoptr(GBytes) bytes = export_as(&arena, "city", names[written]);
        for (size_t read = 0; read < G_N_ELEMENTS(names); read++) {
            Game game = {0};
            g_assert_true(part_import(&game, "city", names[read], bytes, NULL));
            g_assert_false(game_diff(&game, &arena) & PART_CITY);
        }
    }
}

TEST(parts, raw_bytes_may_start_as_a_picture_does)
{
    const char *const cases[][3] = {{"sprites", "a.bin", "\xFF\xD8\xFF"},
                                    {"screen", "a.scr", "BM"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Game source = {.screen.present = true}, game = source;
        memcpy(i ? (void *)source.screen.bytes : source.sprites, cases[i][2], 3);
        g_autoptr(GBytes) bytes = export_as(&source, cases[i][0], cases[i][1]);
        g_assert_true(part_import(&game, cases[i][0], cases[i][1], bytes, NULL));
        g_assert_cmpint(game_diff(&game, &source), ==, 0);
    }
}

static void assert_refused(const char *part_name, const char *file_name, const void *data,
                           size_t size, const char *message)
{
    Game game = {0};
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_assert_false(part_import(&game, part_name, file_name, bytes, &error));
    g_assert_cmpstr(error->message, ==, message);
    g_assert_cmpint(game_diff(&game, &(Game){0}), ==, 0);
}

TEST(parts, a_wrong_file_is_refused_with_the_cause)
{
    City city = {.columns[0][0] = 1, .columns[3][2] = 0x40};
    assert_refused("city", "a.bin", &city, sizeof city,
                   "the cell 2,3 has bit 6 or 7 set, and a city is only six blocks high");
    assert_refused("city", "a.bin", "", 0, "a city is 16384 bytes, and this file has 0");
    assert_refused(
        "sprites", "a", "ab", 2,
        "the sprites are 3840 bytes, or 6848 with the open engine’s, and this file has 2");
    assert_refused("sprites", "a.asm", "defb", 4, "a .asm file can be exported but not imported");
    assert_refused("screen", "a.heic", "ab", 2,
                   "this is not a PNG, JPEG, GIF, BMP or TIFF picture");
    assert_refused("screen", "a.scr", "\x89PNG\r\n\x1A\n", 8,
                   "the file ends before the picture does");
    assert_refused(
        "map", "a.bin", "", 0,
        "there is no such part; the parts are city, sprites, blocks, screen, title, panel, "
        "ending, layout, messages, music, "
        "levels, font, all");
}

TEST(parts, a_name_without_a_format_is_told_the_choices)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(part_format_find("screen", "a.scr/picture", &error));
    g_assert_cmpstr(error->message, ==,
                    "the name does not end in a format of the part “screen” (.png, .scr)");
}
