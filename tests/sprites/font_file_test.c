#include "formats/parts/folder.h"
#include "formats/parts/parts.h"
#include "formats/pictures/fonts.h"
#include "formats/pictures/png_file.h"
#include "render/letters.h"
#include "sprites/pictures.h"
#include "support/games.h"
#include "support/shell.h"
#include "support/test.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, g_free)

#define assert_same_font(a, b) g_assert_cmpmem(a, sizeof(GameFont), b, sizeof(GameFont))

static const Glyph cross = {{0x81, 0x42, 0x24, 0x18, 0x18, 0x24, 0x42, 0x81}};

static Game *game_with(ReadyFont choice)
{
    Game *game = test_template(TEMPLATE_BLANK);
    font_choose(&game->look.font, choice);
    return game;
}

typedef struct {
    const char *name;
    int across, down;
    int space;            /* its cell */
    int gap, lead, trail; /* in the letters' pixels */
    Colour ink, paper, line;
    int scale;
    const char *type; /* NULL for a PNG */
    bool is_ascii;
} SheetStyle;

static Picture *enlarged(const Picture *picture, int scale)
{
    Picture *large = picture_new(picture->width * scale, picture->height * scale);
    for (int y = 0; y < large->height; y++)
        for (int x = 0; x < large->width; x++)
            picture_row(large, y)[x] = picture_row(picture, y / scale)[x / scale];
    return large;
}

/* The cells before the space have something in them, as they do in a PC's font. */
static GBytes *sheet_of(const GameFont *font, const SheetStyle *style)
{
    const int pitch = FONT_GLYPH_SIZE + style->gap, edges = style->lead + style->trail - style->gap;
    g_autoptr(Picture) picture =
        picture_new(style->across * pitch + edges, style->down * pitch + edges);
    picture_fill(picture, style->line);
    for (int cell = 0; cell < style->across * style->down; cell++) {
        const int x = style->lead + cell % style->across * pitch,
                  y = style->lead + cell / style->across * pitch, index = cell - style->space;
        Glyph solid;
        memset(&solid, 0xFF, sizeof solid);
        letters_draw_glyph(picture, x, y, solid, style->paper);
        if (cell > 0 && index < FONT_PLAIN_COUNT)
            letters_draw_glyph(picture, x, y, index < 0 ? cross : font_get(font, ' ' + index),
                               style->ink);
    }
    g_autoptr(Picture) large = enlarged(picture, MAX(style->scale, 1));
    return style->type ? picture_as(large, style->type) : png_file_encode(large);
}

TEST(font_files, sheets_are_read_however_they_were_saved)
{
    const Colour black = COLOUR_INK, white = COLOUR_PAPER, red = 0xFFFF0000, blue = 0xFF0000C0;
    const SheetStyle styles[] = {
        {"as we save it", 16, 6, .ink = black, white},
        {"as the screen has it", 32, 3, .ink = white, black, .scale = 2},
        {"a strip", 96, 1, .ink = white, COLOUR_CLEAR},
        {"a column", 1, 96, .ink = black, COLOUR_CLEAR},
        {"with cells to spare", 10, 10, .ink = blue, black, .scale = 3},
        {"95 letters", 19, 5, .ink = black, white, .is_ascii = true},
        {"ASCII", 16, 8, ' ', .ink = black, white, .type = "gif", .is_ascii = true},
        {"a PC's", 16, 16, ' ', .ink = white, 0xFFFF00FF, .type = "bmp", .is_ascii = true},
        {"256 in long rows", 32, 8, ' ', .ink = black, white, .scale = 4, .is_ascii = true},
        {"from the space to 255", 16, 14, .ink = black, white, .is_ascii = true},
        {"ruled", 16, 6, 0, 1, 1, 1, black, white, red},
        {"ruled and enlarged", 16, 6, 0, 1, 1, 1, white, blue, black, 4},
        {"spaced", 16, 6, 0, 2, 0, 0, white, COLOUR_CLEAR, COLOUR_CLEAR},
        {"in cells of nine", 16, 8, ' ', 1, 0, 1, black, white, white, .is_ascii = true},
        {"ruled before each cell", 32, 3, 0, 1, 1, 0, black, white, red},
        {"with a margin", 32, 3, 0, 0, 8, 8, white, black, black, 2},
        {"a JPEG", 16, 6, .ink = black, white, .scale = 3, .type = "jpeg"},
        {"a small JPEG", 32, 3, .ink = white, black, .type = "jpeg"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(styles); i++)
        for (ReadyFont choice = FONT_CIRCUIT; choice < READY_FONT_COUNT; choice++) {
            g_test_message("%s, %s", styles[i].name, font_label(choice));
            g_autoptr(Game) game = game_with(FONT_STANDARD), expected = game_with(choice);
            g_autoptr(GBytes) bytes = sheet_of(&expected->look.font, &styles[i]);
            g_autoptr(GError) error = NULL;
            part_import(game, "font", "font.png", bytes, &error);
            g_assert_no_error(error);
            if (styles[i].is_ascii) {
                font_reset(&expected->look.font, charset_from_unicode(U'£'));
                font_reset(&expected->look.font, charset_from_unicode(U'©'));
            }
            assert_same_font(&game->look.font, &expected->look.font);
        }
}

TEST(font_files, narrow_letters_go_in_the_middle)
{
    enum { WIDTH = 6 };
    g_autoptr(Game) game = game_with(FONT_STANDARD);
    g_autoptr(Picture) picture = picture_new(16 * WIDTH, 6 * FONT_GLYPH_SIZE);
    const int cell = 'A' - ' ';
    letters_draw_glyph(picture, cell % 16 * WIDTH, cell / 16 * FONT_GLYPH_SIZE,
                       (Glyph){{0x20, 0x50, 0xF8, 0x88}}, COLOUR_INK);
    g_autoptr(GBytes) bytes = png_file_encode(picture);
    g_assert_true(part_import(game, "font", "a.png", bytes, NULL));
    const Glyph read = font_get(&game->look.font, 'A'), expected = {{0x10, 0x28, 0x7C, 0x44}};
    g_assert_cmpmem(&read, sizeof read, &expected, sizeof expected);
}

static void assert_refused(Game *game, const char *name, GBytes *bytes, const char *start)
{
    const GameFont before = game->look.font;
    g_autoptr(GError) error = NULL;
    g_assert_false(part_import(game, "font", name, bytes, &error));
    if (!g_str_has_prefix(error->message, start))
        g_test_fail_printf("it said: %s", error->message);
    assert_same_font(&game->look.font, &before);
}

TEST(font_files, what_is_no_font_is_refused_and_changes_nothing)
{
    g_autoptr(Game) game = game_with(FONT_KEEP);
    g_autoptr(GBytes) cut_off = g_bytes_new_take(g_malloc0(767), 767);
    assert_refused(game, "a.ch8", cut_off, "it has 767 bytes, but a font is");

    /* The last has the size of an enlarged sheet, but letters of 16×16. */
    static const int sizes[][2] = {{1, 1}, {100, 37}, {128, 96}, {128, 256}, {256, 96}};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(Picture) picture = picture_new(sizes[i][0], sizes[i][1]);
        for (int pixel = 0; pixel < picture->width * picture->height; pixel++)
            picture->pixels[pixel] = g_rand_boolean(random) ? COLOUR_INK : COLOUR_PAPER;
        g_autoptr(GBytes) bytes = png_file_encode(picture);
        g_autofree char *start = g_strdup_printf("the picture is %d×%d,", sizes[i][0], sizes[i][1]);
        assert_refused(game, "a.png", bytes, start);
    }

    g_autoptr(GBytes) whole = g_bytes_new_take(g_malloc0(768), 768);
    game->engine = ENGINE_ORIGINAL;
    assert_refused(game, "a.ch8", whole, "only a game on the open engine");
}

TEST(font_files, a_sheet_keeps_which_accented_letters_are_drawn)
{
    const uint8_t drawn = charset_from_unicode(U'ñ');
    g_autoptr(Game) game = game_with(FONT_BUBBLE), other = game_with(FONT_KEEP);
    font_set(&game->look.font, drawn, cross);
    font_set(&game->look.font, charset_from_unicode(U'ÿ'), (Glyph){0});
    memset(&game->look.font.changes[0], 0xFF, sizeof(Glyph));
    font_set(&other->look.font, charset_from_unicode(U'É'), cross);
    g_autoptr(GBytes) bytes = part_format_find("font", "a.png", NULL)->export(game, NULL);
    g_assert_true(part_import(other, "font", "a.png", bytes, NULL));
    assert_same_font(&other->look.font, &game->look.font);
}

TEST(font_files, the_command_line_moves_a_font_between_files_and_tapes)
{
    g_autoptr(Game) game = game_with(FONT_CIRCUIT);
    const PlainLetters letters = font_get_plain(&game->look.font);
    g_autofree char *path = test_scratch_path("own.ch8");
    g_assert_true(g_file_set_contents(path, (const char *)&letters, sizeof letters, NULL));
    assert_shell("formicary-cli new --template blank plain.tap &&"
                 "formicary-cli import plain.tap font own.ch8 a.tap &&"
                 "formicary-cli export a.tap font a.png &&"
                 "formicary-cli import plain.tap font a.png b.tap &&"
                 "formicary-cli take plain.tap font a.tap c.tap &&"
                 "formicary-cli export c.tap font c.ch8 &&"
                 "cmp a.tap b.tap && cmp own.ch8 c.ch8");
}

TEST(font_files, a_folder_has_the_one_file_that_the_font_needs)
{
    g_autofree char *path = test_scratch_path("game");
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    g_autoptr(Game) game = game_with(FONT_KEEP), other = game_with(FONT_BUBBLE);
    static const char *const expected[] = {"font.ch8\n", "font.png\n", ""};
    for (size_t round = 0; round < G_N_ELEMENTS(expected); round++) {
        if (round == 1)
            font_set(&game->look.font, charset_from_unicode(U'ß'), cross);
        if (round == 2)
            font_choose(&game->look.font, FONT_STANDARD);
        g_assert_true(folder_export(game, folder, NULL));
        g_auto(ShellResult) listed = test_shell("ls game | grep font");
        g_assert_cmpstr(listed.output, ==, expected[round]);
        g_assert_true(folder_import(other, folder, NULL, NULL));
        assert_same_font(&other->look.font, &game->look.font);
    }
}

/* Under an accent there is room for only a small letter's height. */
static bool may_be_alike(int a, int b)
{
    return a >= FONT_PLAIN_COUNT && g_unichar_tolower(charset_to_unicode(font_code_of(a))) ==
                                        g_unichar_tolower(charset_to_unicode(font_code_of(b)));
}

TEST(fonts, every_letter_is_unlike_the_others_and_leaves_its_left_column)
{
    GameFont fonts[READY_FONT_COUNT];
    for (ReadyFont choice = 0; choice < READY_FONT_COUNT; choice++)
        font_choose(&fonts[choice], choice);
    g_assert_true(font_is_default(&fonts[FONT_STANDARD]));
    for (ReadyFont choice = FONT_CIRCUIT; choice < READY_FONT_COUNT; choice++)
        for (int index = 0; index < FONT_LETTER_COUNT; index++) {
            const Glyph glyph = font_get(&fonts[choice], font_code_of(index));
            for (int y = 0; y < FONT_GLYPH_SIZE; y++)
                g_assert_cmphex(glyph.rows[y] & 0x80, ==, 0);
            for (int before = 0; before < index; before++) {
                const Glyph other = font_get(&fonts[choice], font_code_of(before));
                if (memcmp(&glyph, &other, sizeof glyph) == 0 && !may_be_alike(index, before))
                    g_test_fail_printf("%s has %02X like %02X", font_label(choice),
                                       font_code_of(index), font_code_of(before));
            }
        }
}
