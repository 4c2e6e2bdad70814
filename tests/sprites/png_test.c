#include "formats/pictures/png_file.h"
#include "sprites/pictures.h"
#include "support/pictures.h"
#include "support/test.h"

static GBytes *read_bytes(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    return file ? g_mapped_file_get_bytes(file) : NULL;
}

static Picture *random_picture(GRand *random, int width, int height, int colours)
{
    Picture *picture = picture_new(width, height);
    for (int i = 0; i < width * height; i++) {
        const int n = i < colours ? colours - 1 - i : g_rand_int_range(random, 0, colours);
        picture->pixels[i] = n == 1 ? COLOUR_CLEAR : 0x80000000 | (n + 1) * 0x9E3779B1U;
    }
    return picture;
}

TEST(png, pictures_come_back_in_the_fewest_bits)
{
    const struct {
        int colours, depth, type;
    } cases[] = {{1, 1, 3},  {2, 1, 3},  {3, 2, 3},   {4, 2, 3},  {5, 4, 3},
                 {16, 4, 3}, {17, 8, 3}, {256, 8, 3}, {257, 8, 6}};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        for (int width = 1; width < 300; width += width < 40 ? 3 : 44) {
            g_autoptr(Picture) picture =
                random_picture(random, width, 300 / width + 2, cases[i].colours);
            g_autoptr(GBytes) file = png_file_encode(picture);
            const uint8_t *bytes = g_bytes_get_data(file, NULL);
            g_assert_cmpint(bytes[24], ==, cases[i].depth);
            g_assert_cmpint(bytes[25], ==, cases[i].type);
            g_autoptr(Picture) back = test_read_picture(file, NULL);
            assert_same_picture(back, picture);
        }
}

TEST(png, a_scaled_picture_reduces_exactly)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(Picture) picture = random_picture(random, 13, 7, 40);
    for (int scale = 1; scale < 10; scale++) {
        const PngStyle style = {PNG_COLOR_TYPE_RGBA, 16, .interlaced = scale % 2, .scale = scale};
        g_autoptr(GBytes) file = png_in_style(picture, &style);
        g_autoptr(Picture) back = read_picture(file, scale, NULL);
        assert_same_picture(back, picture);
    }
}

TEST(png, a_cut_off_file_says_so)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(Picture) picture = random_picture(random, 9, 9, 3);
    g_autoptr(GBytes) file = png_file_encode(picture);
    const size_t end_chunk = 12;
    for (size_t size = 0; size < g_bytes_get_size(file) - end_chunk; size++) {
        g_autoptr(GBytes) cut = g_bytes_new_from_bytes(file, 0, size);
        g_autoptr(GError) error = NULL;
        g_assert_null(read_picture(cut, 1, &error));
        g_assert_cmpstr(error->message, ==,
                        size < 8 ? "this is not a PNG, JPEG, GIF, BMP or TIFF picture"
                                 : "the file ends before the picture does");
    }
}

/* A name's fourth letter is i in the interlaced twin of a file, and its first x in a bad one. */
TEST(png, the_valid_pngsuite_files_decode)
{
    g_autofree char *folder = test_outside_path("pngsuite");
    if (!folder)
        return;
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    int count = 0;
    for (const char *name; (name = g_dir_read_name(files));) {
        if (!g_str_has_suffix(name, ".png") || name[0] == 'x')
            continue;
        g_autoptr(GBytes) file = read_bytes(folder, name);
        g_autoptr(GError) error = NULL;
        g_autoptr(Picture) picture = test_read_picture(file, &error);
        g_assert_no_error(error);
        count++;
        g_autofree char *twin_name = g_strdup(name);
        twin_name[3] = 'n';
        g_autoptr(GBytes) twin_file = name[3] == 'i' ? read_bytes(folder, twin_name) : NULL;
        if (twin_file) {
            g_autoptr(Picture) twin = test_read_picture(twin_file, NULL);
            assert_same_picture(picture, twin);
        }
    }
    g_test_message("%d files", count);
    g_assert_cmpint(count, >, 100);
}

TEST(png, indices_come_back_as_their_colours)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int count = 1; count < 20; count++) {
        g_autoptr(Picture) palette = random_picture(random, count, 1, count);
        g_autoptr(Picture) picture = picture_new(131, 3);
        uint8_t indices[131 * 3];
        for (size_t i = 0; i < sizeof indices; i++) {
            indices[i] = g_rand_int_range(random, 0, count);
            picture->pixels[i] = palette->pixels[indices[i]];
        }
        g_autoptr(GBytes) file = png_file_encode_indexed(indices, 131, 3, palette->pixels, count);
        g_autoptr(Picture) back = test_read_picture(file, NULL);
        assert_same_picture(back, picture);
    }
}
