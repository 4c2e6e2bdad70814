#include "formats/pictures/png_file.h"
#include "formats/pictures/sprite_files.h"
#include "sprites/pictures.h"
#include "support/pictures.h"
#include "support/test.h"

static Picture *sheet_of(const Game *game, PartExporter *export)
{
    g_autoptr(GBytes) file = export(game, NULL);
    return test_read_picture(file, NULL);
}

static gboolean import(Game *game, PartImporter *importer, const Picture *sheet, GError **error)
{
    g_autoptr(GBytes) file = png_file_encode(sheet);
    return importer(game, file, error);
}

TEST(sheets, export_then_import_changes_no_byte)
{
    g_autofree Game *game = game_with_random_art(1), *before = game_with_random_art(1);
    g_autoptr(Picture) sprites = sheet_of(game, sprites_export_png);
    g_autoptr(Picture) blocks = sheet_of(game, blocks_export_png);
    g_assert_true(sprites->width == 64 && sprites->height == 240);
    g_assert_true(blocks->width == 32 && blocks->height == 16);
    g_assert_true(import(game, sprites_import_png, sprites, NULL));
    g_assert_true(import(game, blocks_import_png, blocks, NULL));
    g_autoptr(GBytes) frame = frames_as_png(game, 7, SCOPE_FRAME);
    g_assert_true(sprites_import_png_from(game, frame, 7, NULL));
    g_assert_cmpint(game_diff(game, before), ==, 0);
}

TEST(sheets, light_is_paper_and_dark_is_ink)
{
    g_autofree Game *game = g_new0(Game, 1);
    g_autoptr(Picture) sheet = picture_new(64, 240);
    const Colour colours[] = {0xFF202080, 0xFFF0E060, 0x20000000, 0xE0000000};
    memcpy(picture_row(sheet, 2 * 16 + 5) + 16, colours, sizeof colours);
    g_assert_true(import(game, sprites_import_png, sheet, NULL));
    const Pixel expected[] = {PIXEL_INK, PIXEL_PAPER, PIXEL_CLEAR, PIXEL_INK};
    for (int x = 0; x < 4; x++)
        g_assert_cmpint(sprite_pixel(&game->sprites[9], x, 5), ==, expected[x]);
}

TEST(sheets, every_kind_of_png_gives_the_same_sprites)
{
    const PngStyle styles[] = {{PNG_COLOR_TYPE_PALETTE, 8, false, 1, true},
                               {PNG_COLOR_TYPE_PALETTE, 8, true, 1, false},
                               {PNG_COLOR_TYPE_GRAY, 8, false, 2},
                               {PNG_COLOR_TYPE_GRAY, 16, true, 1},
                               {PNG_COLOR_TYPE_GA, 16, true, 3},
                               {PNG_COLOR_TYPE_RGB, 16, true, 1},
                               {PNG_COLOR_TYPE_RGBA, 16, true, 1},
                               {PNG_COLOR_TYPE_RGBA, 8, false, 5}};
    g_autofree Game *source = game_with_random_art(2);
    g_autoptr(Picture) sheet = sheet_of(source, sprites_export_png);
    for (size_t i = 0; i < G_N_ELEMENTS(styles); i++) {
        g_autofree Game *game = game_with_random_art(3);
        g_autoptr(GBytes) file = png_in_style(sheet, &styles[i]);
        g_assert_true(sprites_import_png(game, file, NULL));
        g_autoptr(Picture) after = sheet_of(game, sprites_export_png);
        assert_same_picture(after, sheet);
    }
}

static void assert_refused(const Picture *sheet, const char *cause)
{
    g_autofree Game *game = game_with_random_art(4), *before = game_with_random_art(4);
    g_autoptr(GError) error = NULL;
    g_assert_false(import(game, sprites_import_png, sheet, &error));
    g_assert_nonnull(strstr(error->message, cause));
    g_assert_cmpint(game_diff(game, before), ==, 0);
}

TEST(sheets, a_wrong_size_or_no_transparency_is_named)
{
    g_autoptr(Picture) short_sheet = picture_new(64, 144), stretched = picture_new(128, 240);
    g_autoptr(Picture) tiny = picture_new(4, 15), flattened = picture_new(64, 240);
    picture_fill(flattened, COLOUR_PAPER);
    assert_refused(short_sheet, "is 64×144, but must be 64×240");
    assert_refused(stretched, "is 128×240, which is more frames");
    assert_refused(tiny, "is 4×15, but must be a strip or grid");
    assert_refused(flattened, "no transparency");

    g_autofree Game *solid = g_new0(Game, 1);
    g_assert_true(import(solid, sprites_import_png, flattened, NULL));
}

TEST(sheets, blocks_are_held_to_the_hexagon)
{
    g_autofree Game *game = game_with_random_art(5);
    g_autoptr(Picture) sheet = picture_new(32, 16);
    for (int y = 0; y < 16; y++)
        for (int x = 0; x < 16; x++)
            picture_row(sheet, y)[x] = COLOUR_INK;
    g_assert_true(import(game, blocks_import_png, sheet, NULL));
    for (int y = 0; y < 16; y++)
        for (int x = 0; x < 16; x++) {
            const bool inside = block_hexagon_contains(x, y);
            g_assert_cmpint(sprite_pixel(&game->blocks[0], x, y), ==,
                            inside ? PIXEL_INK_UNMASKED : PIXEL_CLEAR);
            g_assert_cmpint(sprite_pixel(&game->blocks[1], x, y), ==,
                            inside ? PIXEL_PAPER : PIXEL_CLEAR);
        }
}

TEST(sheets, pasmo_assembles_the_listing_to_the_sprites)
{
    g_autofree char *pasmo = g_find_program_in_path("pasmo");
    if (!pasmo) {
        g_test_skip("pasmo is absent");
        return;
    }
    g_autofree Game *game = game_with_random_art(6);
    g_autoptr(GBytes) listing = sprites_export_asm(game, NULL);
    g_autofree char *in = test_scratch_path("sprites.asm"), *out = test_scratch_path("sprites.bin");
    g_assert_true(
        g_file_set_contents(in, g_bytes_get_data(listing, NULL), g_bytes_get_size(listing), NULL));
    g_assert_true(g_spawn_sync(NULL, (char *[]){pasmo, in, out, NULL}, NULL, 0, NULL, NULL, NULL,
                               NULL, NULL, NULL));
    g_autofree char *assembled = NULL;
    size_t size;
    g_assert_true(g_file_get_contents(out, &assembled, &size, NULL));
    g_assert_cmpmem(assembled, size, game->sprites, sizeof(Sprite[SPRITE_COUNT]));
}
