/* Strips and grids of frames: finding them in a picture, and where they go. */
#include "formats/pictures/png_file.h"
#include "formats/pictures/sprite_files.h"
#include "game/sprite_edit/linked_sheet.h"
#include "sprites/pictures.h"
#include "support/pictures.h"
#include "support/shell.h"
#include "support/test.h"

enum { BOY = 24, ANT = 52 };

static void assert_holds(const FrameSheet *sheet, const Game *art, int count)
{
    g_assert_cmpint(sheet->count, ==, count);
    for (int i = 0; i < count; i++)
        for (int y = 0; y < SPRITE_SIDE; y++)
            for (int x = 0; x < SPRITE_SIDE; x++)
                g_assert_true(pixels_look_alike(sheet->clips[i].pixels[y][x],
                                                sprite_pixel(&art->sprites[i], x, y)));
}

TEST(grids, any_shape_at_any_scale_gives_its_frames)
{
    g_autofree Game *art = game_with_random_art(1);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 80; round++) {
        const int count = g_rand_int_range(random, 1, SPRITE_COUNT + 1);
        const int across = g_rand_int_range(random, 1, MIN(count, 12) + 1);
        if (across == 4 && count % 4)
            continue;
        const PngStyle style = {PNG_COLOR_TYPE_RGBA, 8, false, g_rand_int_range(random, 1, 5)};
        g_autoptr(Picture) grid = grid_of_frames(art->sprites, count, across);
        g_autoptr(GBytes) file = png_in_style(grid, &style);
        FrameSheet sheet;
        g_assert_true(sheet_read(&sheet, SHEET_OF_FRAMES, file, NULL));
        assert_holds(&sheet, art, count);
    }
}

TEST(grids, one_dot_tells_four_frames_from_one_and_hidden_colours_do_not)
{
    g_autoptr(Picture) picture = picture_new(32, 32);
    picture_row(picture, 5)[5] = 0x00FF8040;
    for (int dots = 0; dots < 2; dots++) {
        picture_row(picture, 31)[31] = dots ? COLOUR_INK : COLOUR_CLEAR;
        g_autoptr(GBytes) file = png_in_style(picture, &(PngStyle){PNG_COLOR_TYPE_RGBA, 8, 0, 1});
        FrameSheet sheet;
        g_assert_true(sheet_read(&sheet, SHEET_PASTED, file, NULL));
        g_assert_cmpint(sheet.count, ==, dots ? 4 : 1);
        g_assert_true(sheet_read_again(&sheet, SHEET_OF_FRAMES, 4, file, NULL));
        g_assert_cmpint(sheet.count, ==, 4);
    }
}

TEST(grids, the_scale_of_a_jpeg_is_found_through_its_noise)
{
    g_autofree Game *art = game_with_random_art(2);
    g_autoptr(Picture) grid = grid_of_frames(art->sprites, 4, 2);
    replace_colour(grid, COLOUR_CLEAR, 0xFFFF00FF);
    for (int scale = 1; scale <= 3; scale++) {
        g_autoptr(GBytes) png = png_in_style(grid, &(PngStyle){PNG_COLOR_TYPE_RGBA, 8, 0, scale});
        g_autoptr(Picture) large = test_read_picture(png, NULL);
        g_autoptr(GBytes) file = picture_as(large, "jpeg");
        FrameSheet sheet;
        g_assert_true(sheet_read(&sheet, SHEET_OF_FRAMES, file, NULL));
        g_assert_cmpint(sheet.count, ==, 4);
    }
}

TEST(grids, a_file_cut_short_anywhere_is_refused_or_whole)
{
    g_autofree Game *art = game_with_random_art(3);
    g_autoptr(Picture) grid = grid_of_frames(art->sprites, 2, 2);
    g_autoptr(GBytes) png = png_file_encode(grid);
    replace_colour(grid, COLOUR_CLEAR, 0xFFFF00FF);
    g_autoptr(GBytes) gif = picture_as(grid, "gif"), bmp = picture_as(grid, "bmp");
    GBytes *const files[] = {png, gif, bmp};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        for (size_t size = 0; size < g_bytes_get_size(files[i]); size += 3) {
            g_autoptr(GBytes) start = g_bytes_new_from_bytes(files[i], 0, size);
            FrameSheet sheet;
            if (sheet_read(&sheet, SHEET_OF_FRAMES, start, NULL))
                assert_holds(&sheet, art, 2);
        }
}

TEST(grids, all_the_sprites_and_the_blocks_find_their_own_place)
{
    g_autofree Game *art = game_with_random_art(4);
    g_autoptr(Picture) two = grid_of_frames(art->sprites, 2, 2);
    g_autoptr(Picture) all = grid_of_frames(art->sprites, SPRITE_COUNT, 8);
    const struct {
        GBytes *file;
        int in_hand, first;
    } cases[] = {{png_file_encode(all), BOY, 0},
                 {sprites_export_png(art, NULL), FIRST_BLOCK_FRAME, 0},
                 {blocks_export_png(art, NULL), BOY, FIRST_BLOCK_FRAME},
                 {png_file_encode(two), BOY, BOY},
                 {png_file_encode(two), FIRST_BLOCK_FRAME + 1, FIRST_BLOCK_FRAME}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GBytes) file = cases[i].file;
        FrameSet chosen = frame_set_around(cases[i].in_hand, SCOPE_FRAME);
        FrameSheet sheet;
        g_assert_true(sheet_read_for(&sheet, &chosen, file, NULL));
        g_assert_cmpint(frame_set_first(&chosen), ==, cases[i].first);
    }
}

TEST(grids, a_sheet_fills_a_selection_or_keeps_its_shape)
{
    g_autofree Game *game = game_with_random_art(5), *before = game_with_random_art(5);
    const FrameSet row = frame_set_around(0, SCOPE_POSE), boy = frame_set_around(BOY, SCOPE_FIGURE);
    const FrameSet column = frame_set_around(4, SCOPE_FACING);
    const FrameSet one = frame_set_around(BOY + 1, SCOPE_FRAME);
    const FrameSet ant = frame_set_around(ANT, SCOPE_FRAME);
    FrameSheet sheet;
    Placement placement;
    sheet_from_frames(&sheet, game, &row);
    g_assert_true(sheet_place(&sheet, &boy, &placement, NULL));
    sheet_copy_to(&sheet, &placement, game);
    for (int i = 0; i < 20; i++)
        before->sprites[BOY + i] = before->sprites[i % 4];
    g_assert_cmpint(game_diff(game, before), ==, 0);

    sheet_from_frames(&sheet, game, &column);
    g_assert_true(sheet_place(&sheet, &one, &placement, NULL));
    sheet_copy_to(&sheet, &placement, game);
    for (int i = 0; i < 20; i += 4)
        before->sprites[BOY + 1 + i] = before->sprites[4 + i];
    g_assert_cmpint(game_diff(game, before), ==, 0);

    g_autoptr(GError) error = NULL;
    g_assert_false(sheet_place(&sheet, &ant, &placement, &error));
    g_assert_nonnull(strstr(error->message, "room for 8"));
}

TEST(grids, a_linked_sheet_gives_only_what_changed_and_stays_within_its_frames)
{
    g_autofree Game *art = game_with_random_art(6);
    const FrameSet column = frame_set_around(BOY, SCOPE_FACING);
    FrameSheet sheet;
    Placement news;
    sheet_from_frames(&sheet, art, &column);
    g_autofree LinkedSheet *linked = linked_sheet_new(&sheet, &column);
    sheet.clips[2] = sheet.clips[0];
    g_assert_true(linked_sheet_update(linked, &sheet, &news, NULL));
    g_assert_cmpint(frame_set_count(&news.frames), ==, 1);
    g_assert_true(news.frames.has[BOY + 8]);
    sheet.count++;
    g_assert_false(linked_sheet_update(linked, &sheet, &news, NULL));
    sheet.count--;
    g_assert_true(linked_sheet_update(linked, &sheet, &news, NULL));
    g_assert_cmpint(frame_set_count(&news.frames), ==, 0);
}

static char *scratch_contents(const char *name, size_t *size)
{
    g_autofree char *path = test_scratch_path(name);
    char *contents = NULL;
    g_assert_true(g_file_get_contents(path, &contents, size, NULL));
    return contents;
}

TEST(grids, the_command_line_imports_from_a_frame_on)
{
    g_autofree Game *art = game_with_random_art(7);
    g_autoptr(Picture) grid = grid_of_frames(art->sprites, 6, 3);
    g_autoptr(GBytes) png = png_file_encode(grid);
    g_free(test_scratch_file("six.png", png));
    g_auto(ShellResult) done =
        test_shell("formicary-cli new a.tap && formicary-cli export a.tap sprites a.bin && "
                   "formicary-cli import a.tap sprites six.png b.tap --frame 53 && "
                   "formicary-cli export b.tap sprites b.bin");
    g_assert_cmpint(done.status, ==, 0);
    size_t size;
    g_autofree Sprite *before = (Sprite *)scratch_contents("a.bin", &size);
    g_autofree Sprite *after = (Sprite *)scratch_contents("b.bin", &size);
    g_autoptr(Picture) got = grid_of_frames(after + 53, 6, 3);
    g_assert_cmpmem(got->pixels, 48 * 32 * sizeof(Colour), grid->pixels, 48 * 32 * sizeof(Colour));
    g_assert_cmpmem(after, 53 * sizeof *after, before, 53 * sizeof *before);
    g_assert_cmpmem(after + 59, sizeof *after, before + 59, sizeof *before);

    const char *const refusals[][2] = {{"sprites six.png c.tap --frame 55", "room for 5"},
                                       {"sprites six.png c.tap --frame 102", "room for 5"},
                                       {"sprites six.png c.tap --frame 107", "from 0 to 106"},
                                       {"sprites six.png c.tap --frame=-1", "from 0 to 106"},
                                       {"blocks six.png c.tap --frame 0", "only for"},
                                       {"sprites six.png c.tap", "--frame"}};
    for (size_t i = 0; i < G_N_ELEMENTS(refusals); i++) {
        g_auto(ShellResult) refused =
            test_shell("formicary-cli import a.tap %s || test -e c.tap", refusals[i][0]);
        g_assert_cmpint(refused.status, !=, 0);
        g_assert_nonnull(strstr(refused.errors, refusals[i][1]));
    }
}
