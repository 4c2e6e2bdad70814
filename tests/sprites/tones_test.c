#include "formats/pictures/png_file.h"
#include "formats/pictures/sprite_files.h"
#include "formats/voxels/city_png.h"
#include "sprites/pictures.h"
#include "support/games.h"
#include "support/pictures.h"
#include "support/test.h"

#define GREEN 0xFF00FF00
#define MAGENTA 0xFFFF00FF
#define YELLOW 0xFFFFFF00
#define CYAN 0xFF00FFFF

typedef struct {
    Colour ink, paper, background;
} Tints;

static const Tints schemes[] = {
    {GREEN, COLOUR_PAPER, COLOUR_CLEAR},    {0xFF00D700, 0xFFD7D7D7, COLOUR_CLEAR},
    {YELLOW, COLOUR_PAPER, COLOUR_CLEAR},   {COLOUR_INK, 0xFF0000D7, COLOUR_CLEAR},
    {0xFF0F380F, 0xFF306230, COLOUR_CLEAR}, {COLOUR_INK, COLOUR_PAPER, MAGENTA},
    {COLOUR_INK, COLOUR_PAPER, GREEN},      {COLOUR_INK, COLOUR_PAPER, CYAN},
    {COLOUR_INK, COLOUR_PAPER, 0xFF808080}, {GREEN, COLOUR_PAPER, MAGENTA},
    {MAGENTA, YELLOW, 0xFF0000FF},          {COLOUR_INK, 0xFFD70000, MAGENTA},
};

static Picture *recoloured(GBytes *png, Tints colours)
{
    Picture *picture = test_read_picture(png, NULL);
    replace_colour(picture, COLOUR_INK, colours.ink);
    replace_colour(picture, COLOUR_PAPER, colours.paper);
    replace_colour(picture, COLOUR_CLEAR, colours.background);
    return picture;
}

static GBytes *recoloured_png(GBytes *png, Tints colours)
{
    g_autoptr(Picture) picture = recoloured(png, colours);
    return png_file_encode(picture);
}

static Game *starter(void)
{
    Game *game = g_new(Game, 1);
    test_plain_game(game);
    return game;
}

/* Importing `file` into other art gives what `expected` was exported from. */
static void assert_imports_as(PartImporter *import, PartExporter *export, GBytes *file,
                              GBytes *expected)
{
    g_autofree Game *game = game_with_random_art(1);
    g_autoptr(GError) error = NULL;
    import(game, file, &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) again = export(game, NULL);
    g_assert_true(g_bytes_equal(again, expected));
}

TEST(tones, sheets_blocks_frames_and_pastes_may_be_in_any_colours)
{
    g_autofree Game *game = starter();
    g_autoptr(GBytes) sprites = sprites_export_png(game, NULL);
    g_autoptr(GBytes) blocks = blocks_export_png(game, NULL);
    g_autoptr(GBytes) frame = frames_as_png(game, sprite_index_of_frame(0xDC), SCOPE_FRAME);
    for (size_t i = 0; i < G_N_ELEMENTS(schemes); i++) {
        g_autoptr(GBytes) sprites_file = recoloured_png(sprites, schemes[i]);
        g_autoptr(GBytes) blocks_file = recoloured_png(blocks, schemes[i]);
        g_autoptr(GBytes) frame_file = recoloured_png(frame, schemes[i]);
        assert_imports_as(sprites_import_png, sprites_export_png, sprites_file, sprites);
        assert_imports_as(blocks_import_png, blocks_export_png, blocks_file, blocks);

        for (int pasted = 0; pasted < 2; pasted++) {
            FrameSheet sheet;
            g_assert_true(
                sheet_read(&sheet, pasted ? SHEET_PASTED : SHEET_OF_FRAMES, frame_file, NULL));
            g_autoptr(GBytes) again = sheet_export_png(&sheet);
            g_assert_true(g_bytes_equal(again, frame));
        }
    }
}

TEST(tones, each_figure_may_have_an_ink_of_its_own)
{
    g_autofree Game *game = starter();
    g_autoptr(GBytes) sprites = sprites_export_png(game, NULL);
    g_autoptr(Picture) sheet = test_read_picture(sprites, NULL);
    const Colour inks[] = {COLOUR_INK, GREEN, CYAN, YELLOW, MAGENTA};
    for (int y = 0; y < sheet->height; y++)
        replace_colour(&(Picture){sheet->width, 1, picture_row(sheet, y)}, COLOUR_INK,
                       inks[y / SPRITE_SIDE % G_N_ELEMENTS(inks)]);
    g_autoptr(GBytes) file = png_file_encode(sheet);
    assert_imports_as(sprites_import_png, sprites_export_png, file, sprites);
}

TEST(tones, a_keyed_sheet_survives_jpeg)
{
    g_autofree Game *game = starter();
    g_autoptr(GBytes) sprites = sprites_export_png(game, NULL);
    g_autoptr(Picture) sheet = recoloured(sprites, (Tints){COLOUR_INK, COLOUR_PAPER, MAGENTA});
    g_autoptr(GBytes) file = picture_as(sheet, "jpeg");
    assert_imports_as(sprites_import_png, sprites_export_png, file, sprites);
}

TEST(tones, a_background_that_may_be_ink_or_paper_is_no_key)
{
    g_autofree Game *game = starter();
    g_autoptr(GBytes) sprites = sprites_export_png(game, NULL);
    const Tints flattened[] = {{GREEN, COLOUR_PAPER, COLOUR_PAPER},
                               {COLOUR_INK, YELLOW, YELLOW},
                               {GREEN, COLOUR_PAPER, COLOUR_INK}};
    for (size_t i = 0; i < G_N_ELEMENTS(flattened); i++) {
        g_autoptr(GBytes) file = recoloured_png(sprites, flattened[i]);
        g_autoptr(GError) error = NULL;
        g_assert_false(sprites_import_png(game, file, &error));
        g_assert_nonnull(strstr(error->message, "no transparency"));
    }
}

TEST(tones, small_pastes)
{
    /* In `expected`, # is ink, o is paper and . is see-through. */
    struct {
        Colour pixels[5];
        const char *expected;
    } cases[] = {
        {{0, GREEN, GREEN, 0, 0}, ".##.."},
        {{0, COLOUR_PAPER, 0xFFFAFAFA, 0, 0}, ".oo.."},
        {{0, COLOUR_INK, 0xFF080808, 0, 0}, ".##.."},
        {{0, COLOUR_INK, GREEN, YELLOW, COLOUR_PAPER}, ".##oo"},
        {{COLOUR_PAPER, 0xFFC0C0C0, 0xFF404040, COLOUR_INK, COLOUR_PAPER}, "oo##o"},
        {{MAGENTA, COLOUR_INK, MAGENTA, COLOUR_INK, MAGENTA}, ".#.#."},
        {{COLOUR_INK, MAGENTA, COLOUR_PAPER, COLOUR_INK, COLOUR_INK}, "#.o##"},
        {{COLOUR_PAPER, MAGENTA, MAGENTA, COLOUR_PAPER, COLOUR_PAPER}, "o##oo"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GBytes) file = png_file_encode(&(Picture){5, 1, cases[i].pixels});
        FrameSheet sheet;
        g_assert_true(sheet_read(&sheet, SHEET_PASTED, file, NULL));
        char got[6] = "";
        for (int x = 0; x < 5; x++)
            got[x] = "o#.#"[sheet.clips[0].pixels[0][x]];
        g_assert_cmpstr(got, ==, cases[i].expected);
    }
}

TEST(tones, the_citys_layers_may_be_in_any_colours)
{
    g_autofree Game *game = starter();
    g_autoptr(GBytes) layers = city_export_png(game, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(schemes); i++) {
        g_autoptr(GBytes) file = recoloured_png(layers, schemes[i]);
        assert_imports_as(city_import_png, city_export_png, file, layers);
    }
}
