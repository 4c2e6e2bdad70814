#include "formats/game_file.h"
#include "formats/parts/templates.h"
#include "formats/pictures/png_file.h"
#include "formats/voxels/city_png.h"
#include "formats/voxels/city_source.h"
#include "formats/voxels/city_vox.h"
#include "formats/voxels/scene_png.h"
#include "game/cities.h"
#include "game/placing.h"
#include "painting.h"
#include "render/ground/ground.h"
#include "support/expected_view.h"
#include "support/games.h"
#include "support/pictures.h"
#include "support/shell.h"
#include "support/test.h"
#include <zlib.h>

static void put(GByteArray *bytes, uint32_t number)
{
    number = GUINT32_TO_LE(number);
    g_byte_array_append(bytes, (const uint8_t *)&number, 4);
}

/* Adds a chunk. In `layout`, each n is a number and each s a string. */
static void chunk(GByteArray *file, const char *id, const char *layout, ...)
{
    g_autoptr(GByteArray) content = g_byte_array_new();
    va_list values;
    va_start(values, layout);
    for (; *layout; layout++)
        if (*layout == 'n') {
            put(content, va_arg(values, int));
        } else {
            const char *text = va_arg(values, const char *);
            put(content, strlen(text));
            g_byte_array_append(content, (const uint8_t *)text, strlen(text));
        }
    va_end(values);
    g_byte_array_append(file, (const uint8_t *)id, 4);
    put(file, content->len);
    put(file, 0);
    g_byte_array_append(file, content->data, content->len);
}

#define VOXEL(x, y, z) ((x) | (y) << 8 | (z) << 16 | 1 << 24)

static GBytes *vox_of_chunks(const GByteArray *chunks)
{
    GByteArray *file = g_byte_array_new();
    g_byte_array_append(file, (const uint8_t *)"VOX \xC8\0\0\0MAIN\0\0\0\0", 16);
    put(file, chunks->len);
    g_byte_array_append(file, chunks->data, chunks->len);
    return g_byte_array_free_to_bytes(file);
}

static gboolean import_chunks(Game *game, const GByteArray *chunks, GError **error)
{
    g_autoptr(GBytes) bytes = vox_of_chunks(chunks);
    return city_import_vox(game, bytes, error);
}

static void placed_shape(GByteArray *file, int node, int layer, const char *turn, const char *move)
{
    chunk(file, "nTRN", "nnnnnnnssss", node, 0, node + 1, -1, layer, 1, 2, "_r", turn, "_t", move);
    chunk(file, "nSHP", "nnnnn", node + 1, 0, 1, 0, 0);
}

TEST(files, png_and_vox_come_back_exactly)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    for (int tenths = 0; tenths <= 10; tenths += 5) {
        g_autofree Game *game = painting_game(random, tenths / 10.0);
        g_autofree Game *from_png = painting_game(random, 0.5);
        g_autofree Game *from_vox = painting_game(random, 0.5);
        g_autoptr(GBytes) png = city_export_png(game, NULL);
        g_autoptr(GBytes) vox = city_export_vox(game, NULL);
        g_assert_true(city_import_png(from_png, png, NULL));
        g_assert_true(city_import_vox(from_vox, vox, NULL));
        g_assert_cmpmem(&from_png->cities[0], sizeof(City), &game->cities[0], sizeof(City));
        g_assert_cmpmem(&from_vox->cities[0], sizeof(City), &game->cities[0], sizeof(City));
    }
}

TEST(files, a_height_map_replaces_the_cells_that_it_covers)
{
    g_autofree Game *game = g_new0(Game, 1);
    memset(&game->cities[0], 2, sizeof(City));
    Colour greys[] = {0xFF000000, 0xFF2B2B2B, 0xFF808080, 0xFFD4D4D4, 0xFFFFFFFF, 0x00FFFFFF};
    g_autoptr(GBytes) png = png_file_encode(&(Picture){6, 1, greys});
    g_assert_true(city_import_png(game, png, NULL));
    const uint8_t expected[] = {0, 1, 7, 31, 63, 0, 2};
    g_assert_cmpmem(game->cities[0].columns[0], 7, expected, 7);
}

TEST(files, a_png_of_another_size_is_refused)
{
    g_autofree Game *game = g_new0(Game, 1);
    g_autoptr(Picture) picture = picture_new(129, 40);
    g_autoptr(GBytes) png = png_file_encode(picture);
    g_autoptr(GError) error = NULL;
    g_assert_false(city_import_png(game, png, &error));
    g_assert_nonnull(strstr(error->message, "129×40"));
}

TEST(files, a_city_saved_again_by_magicavoxel_stays_put)
{
    g_autofree Game *game = g_new0(Game, 1);
    g_autoptr(GByteArray) file = g_byte_array_new();
    chunk(file, "SIZE", "nnn", 128, 128, 6);
    chunk(file, "XYZI", "nn", 1, VOXEL(5, 7, 2));
    placed_shape(file, 0, 0, "4", "0 0 3");
    g_assert_true(import_chunks(game, file, NULL));
    g_assert_true(city_has_block(&game->cities[0], 5, 120, 2));
}

TEST(files, a_vox_scene_is_turned_placed_and_hidden_as_shown)
{
    g_autofree Game *game = g_new0(Game, 1);
    g_autoptr(GByteArray) file = g_byte_array_new();
    chunk(file, "SIZE", "nnn", 4, 2, 2);
    chunk(file, "XYZI", "nnn", 2, VOXEL(0, 0, 0), VOXEL(3, 0, 1));
    chunk(file, "nTRN", "nnnnnnnss", 0, 0, 1, -1, -1, 1, 1, "_t", "10 20 1");
    chunk(file, "nGRP", "nnnnnn", 1, 0, 3, 2, 4, 6);
    placed_shape(file, 2, 0, "4", "0 0 0");
    placed_shape(file, 4, 0, "17", "30 0 2"); /* a quarter turn: (x, y) becomes (-y, x) */
    placed_shape(file, 6, 1, "4", "0 50 0");
    chunk(file, "LAYR", "nnssn", 1, 1, "_hidden", "1", -1);
    g_assert_true(import_chunks(game, file, NULL));
    g_assert_cmpint(city_count_blocks(&game->cities[0]), ==, 4);
    g_assert_true(city_has_block(&game->cities[0], 8, 127 - 19, 0));
    g_assert_true(city_has_block(&game->cities[0], 11, 127 - 19, 1));
    g_assert_true(city_has_block(&game->cities[0], 40, 127 - 18, 2));
    g_assert_true(city_has_block(&game->cities[0], 40, 127 - 21, 3));
}

TEST(files, a_vox_is_placed_by_its_voxels_and_not_its_empty_box)
{
    const struct {
        int side;
        const char *move;
        Voxel stored, expected;
    } cases[] = {
        {40, "0 0 0", {20, 21, 20}, {20, 21, 0}},  /* on the ground, in a box that is half below */
        {40, "0 0 0", {20, 21, 22}, {20, 21, 2}},  /* above it, as shown */
        {40, "0 0 0", {20, 21, 3}, {20, 21, 0}},   /* below it */
        {40, "0 0 20", {20, 21, 30}, {20, 21, 0}}, /* above the city */
        {128, "0 0 64", {70, 90, 1}, {70, 90, 1}}, /* a centred city */
        {256, "0 0 128", {130, 140, 0}, {2, 12, 0}}, {256, "128 128 128", {200, 7, 0}, {0, 7, 0}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Voxel stored = cases[i].stored, expected = cases[i].expected;
        g_autofree Game *game = g_new0(Game, 1);
        g_autoptr(GByteArray) file = g_byte_array_new();
        chunk(file, "SIZE", "nnn", cases[i].side, cases[i].side, cases[i].side);
        chunk(file, "XYZI", "nn", 1, VOXEL(stored.x, stored.y, stored.z));
        placed_shape(file, 0, 0, "4", cases[i].move);
        g_assert_true(import_chunks(game, file, NULL));
        g_assert_true(city_has_block(&game->cities[0], expected.x, 127 - expected.y, expected.z));
    }
}

TEST(files, an_animated_vox_gives_its_first_frame)
{
    for (int has_graph = 0; has_graph < 2; has_graph++) {
        g_autofree Game *game = g_new0(Game, 1);
        g_autoptr(GByteArray) file = g_byte_array_new();
        if (!has_graph)
            chunk(file, "PACK", "n", 2);
        for (int frame = 0; frame < 2; frame++) {
            chunk(file, "SIZE", "nnn", 4, 4, 2);
            chunk(file, "XYZI", "nn", 1, VOXEL(1 + frame, 0, 0));
        }
        if (has_graph) {
            chunk(file, "nTRN", "nnnnnnnssssnssss", 0, 0, 1, -1, 0, 2, 2, "_f", "5", "_t", "9 9 1",
                  2, "_f", "0", "_t", "2 2 1");
            chunk(file, "nSHP", "nnnnnssnnss", 1, 0, 2, 1, 1, "_f", "5", 0, 1, "_f", "0");
        }
        g_assert_true(import_chunks(game, file, NULL));
        g_assert_cmpint(city_count_blocks(&game->cities[0]), ==, 1);
        g_assert_true(city_has_block(&game->cities[0], 1, 127, 0));
    }
}

/* A Teardown model that claims `size`, and has the cells of a 4x3x2 one. */
static gboolean import_packed(Game *game, Voxel size, GError **error)
{
    const uint8_t cells[2][3][4] = {[0][0][3] = 9, [1][2][1] = 200};
    uint8_t packed[64];
    uLongf packed_size = sizeof packed;
    g_assert_cmpint(compress(packed, &packed_size, cells[0][0], sizeof cells), ==, Z_OK);
    g_autoptr(GByteArray) file = g_byte_array_new();
    chunk(file, "SIZE", "nnn", size.x, size.y, size.z);
    chunk(file, "TDCZ", "nnn", size.x, size.y, size.z);
    file->data[file->len - 20] += packed_size; /* the chunk's size */
    g_byte_array_append(file, packed, packed_size);
    return import_chunks(game, file, error);
}

TEST(files, teardowns_compressed_vox_is_read)
{
    g_autofree Game *game = g_new0(Game, 1);
    g_assert_true(import_packed(game, (Voxel){4, 3, 2}, NULL));
    g_assert_cmpint(city_count_blocks(&game->cities[0]), ==, 2);
    g_assert_true(city_has_block(&game->cities[0], 3, 127, 0));
    g_assert_true(city_has_block(&game->cities[0], 1, 125, 1));

    g_autoptr(GError) too_short = NULL, too_large = NULL;
    g_assert_false(import_packed(game, (Voxel){4, 3, 3}, &too_short));
    g_assert_cmpstr(too_short->message, ==, "the MagicaVoxel file is damaged");
    g_assert_false(import_packed(game, (Voxel){2048, 2048, 2048}, &too_large));
    g_assert_nonnull(strstr(too_large->message, "limit of 268,435,456 cells"));
}

TEST(files, a_vox_that_does_not_fit_says_so_and_changes_nothing)
{
    g_autofree Game *game = g_new0(Game, 1);
    g_autoptr(GByteArray) file = g_byte_array_new();
    chunk(file, "SIZE", "nnn", 200, 40, 40);
    chunk(file, "XYZI", "nnnn", 3, VOXEL(0, 0, 0), VOXEL(150, 3, 0), VOXEL(1, 1, 6));
    g_autoptr(GError) error = NULL;
    g_assert_false(import_chunks(game, file, &error));
    g_assert_cmpstr(error->message, ==,
                    "2 voxels do not fit: the scene needs 151×4×7, and the city is 128×128×6");
    g_assert_cmpint(city_count_blocks(&game->cities[0]), ==, 0);
}

TEST(files, a_vox_that_is_cut_short_or_loops_is_refused)
{
    g_autofree Game *game = g_new0(Game, 1);
    game->cities[0].columns[3][4] = 5;
    g_autoptr(GBytes) whole = city_export_vox(game, NULL);
    for (size_t size = 0; size < g_bytes_get_size(whole); size += 7) {
        g_autoptr(GBytes) part = g_bytes_new(g_bytes_get_data(whole, NULL), size);
        g_assert_false(city_import_vox(game, part, NULL));
    }
    g_autoptr(GByteArray) file = g_byte_array_new();
    chunk(file, "SIZE", "nnn", 1, 1, 1);
    chunk(file, "XYZI", "nn", 1, VOXEL(0, 0, 0));
    chunk(file, "nGRP", "nnnnn", 0, 0, 2, 0, 0);
    g_assert_false(import_chunks(game, file, NULL));
}

/* A floor, with a pillar of the full height at the voxel (0, 0). */
static GBytes *floor_and_pillar(Voxel size)
{
    g_autoptr(GByteArray) file = g_byte_array_new();
    const int count = size.x * size.y + size.z - 1;
    chunk(file, "SIZE", "nnn", size.x, size.y, size.z);
    g_byte_array_append(file, (const uint8_t *)"XYZI", 4);
    put(file, 4 + 4 * count);
    put(file, 0);
    put(file, count);
    for (int i = 0; i < size.x * size.y; i++)
        put(file, VOXEL(i % size.x, i / size.x, 0));
    for (int z = 1; z < size.z; z++)
        put(file, VOXEL(0, 0, z));
    return vox_of_chunks(file);
}

TEST(fitting, a_scaled_model_keeps_its_thin_floor_and_pillar)
{
    const Voxel cases[][2] = {
        {{5, 4, 3}, {5, 4, 3}},        {{8, 8, 7}, {8, 8, 6}}, /* barely too tall */
        {{16, 8, 24}, {4, 2, 6}},                              /* a thing */
        {{100, 60, 90}, {100, 60, 6}}, {{256, 64, 2}, {128, 32, 2}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Voxel size = cases[i][1];
        g_autoptr(GBytes) vox = floor_and_pillar(cases[i][0]);
        g_autoptr(CitySource) source = city_source_read(vox, NULL);
        const CityFit fit = city_source_suggest(source);
        City city = {0};
        g_assert_cmpint(city_source_fit(source, &fit, &city).left_out, ==, 0);
        g_assert_true(voxel_equal(box_size(city_bounds(&city)), size));
        g_assert_cmpint(city_count_blocks(&city), ==, size.x * size.y + size.z - 1);
        g_assert_cmpint(city.columns[fit.at.y + size.y - 1][fit.at.x], ==,
                        column_span(0, size.z - 1));
    }
}

static int between(GRand *random, int least, int most)
{
    return g_rand_int_range(random, least, most + 1);
}

TEST(fitting, every_voxel_is_a_block_or_is_counted)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(14);
    for (int round = 0; round < 50; round++) {
        g_autoptr(GBytes) vox = floor_and_pillar(
            (Voxel){between(random, 1, 200), between(random, 1, 200), between(random, 1, 40)});
        g_autoptr(CitySource) source = city_source_read(vox, NULL);
        CityFit fit = city_source_unscaled(source);
        fit.at =
            (Voxel){between(random, -99, 130), between(random, -99, 130), between(random, -3, 3)};
        City city;
        const CityLoss loss = city_source_fit(source, &fit, &city);
        g_assert_cmpint(city_count_blocks(&city) + loss.left_out, ==, loss.total);

        city_source_scale(source, between(random, 0, CITY_SIDE), between(random, 0, CITY_HEIGHT),
                          &fit);
        g_assert_true(city_source_fit_whole(source, &fit, &city, NULL));
        g_assert_true(voxel_equal(box_size(city_bounds(&city)), fit.size));
    }
}

TEST(fitting, a_small_model_is_offered_in_the_middle_of_the_city_that_is_there)
{
    g_autoptr(GBytes) house = floor_and_pillar((Voxel){8, 10, 3});
    g_autoptr(GBytes) town = floor_and_pillar((Voxel){65, 10, 3});
    g_autoptr(CitySource) small = city_source_read(house, NULL);
    g_autoptr(CitySource) large = city_source_read(town, NULL);
    g_assert_true(city_source_suggest(small).keep_rest);
    g_assert_true(voxel_equal(city_source_suggest(small).at, (Voxel){60, 59, 0}));
    g_assert_false(city_source_suggest(large).keep_rest);
    g_assert_true(voxel_equal(city_source_suggest(large).at, city_source_unscaled(large).at));
}

static void fit_suggested(const Picture *picture, City *city)
{
    g_autoptr(GBytes) png = png_file_encode(picture);
    g_autoptr(CitySource) source = city_source_read(png, NULL);
    const CityFit fit = city_source_suggest(source);
    city_source_fit(source, &fit, city);
}

TEST(fitting, a_plan_of_squares_gets_even_walls)
{
    g_autoptr(Picture) plan = picture_new(410, 410);
    for (int i = 0; i < 410 * 410; i++)
        plan->pixels[i] = i % 410 / 10 % 4 == 0 ? COLOUR_INK : COLOUR_PAPER;
    City city;
    fit_suggested(plan, &city);
    for (int x = 0; x < CITY_SIDE; x++)
        g_assert_cmpint(city.columns[60][x], ==, x < 123 && x / 3 % 4 == 0 ? COLUMN_FULL : 0);
}

/* Fills the cells that it walks over. */
static bool leads_out(City *city, int x, int y)
{
    if (!city_contains(x, y) || city->columns[y][x])
        return !city_contains(x, y);
    city->columns[y][x] = 1;
    return leads_out(city, x + 1, y) || leads_out(city, x - 1, y) || leads_out(city, x, y + 1) ||
           leads_out(city, x, y - 1);
}

TEST(fitting, a_thin_outline_becomes_an_unbroken_wall_one_cell_thick)
{
    for (int first = 100; first < 108; first++) {
        const int last = 700 + first;
        g_autoptr(Picture) plan = picture_new(1001, 1001);
        picture_fill(plan, 0xFFE8E4D8);
        for (int y = first; y <= last; y++)
            for (int x = first; x <= last; x++)
                if (MIN(x, y) < first + 2 || MAX(x, y) > last - 2)
                    picture_row(plan, y)[x] = 0xFF303040;
        City city;
        fit_suggested(plan, &city);
        const Box box = city_bounds(&city);
        g_assert_cmpint(abs(box_size(box).x - 90), <=, 1);
        g_assert_cmpint(city_count_blocks(&city), <=, 4 * box_size(box).x * CITY_HEIGHT);
        g_assert_false(leads_out(&city, 64, 64));
    }
}

static void save_scratch(const char *name, GBytes *bytes)
{
    g_free(test_scratch_file(name, bytes));
}

TEST(fitting, the_import_command_says_what_it_did_or_why_not)
{
    g_autoptr(GBytes) vox = floor_and_pillar((Voxel){8, 8, 7});
    g_autoptr(Picture) slope = picture_new(256, 256);
    for (int i = 0; i < 256 * 256; i++)
        slope->pixels[i] = COLOUR_INK | i % 256 / 2 * 0x010101;
    g_autoptr(GBytes) png = png_file_encode(slope);
    save_scratch("a.vox", vox);
    save_scratch("a.png", png);
    g_autofree Game *game = test_template(TEMPLATE_BLANK);
    game->cities[0].columns[100][100] = 5;
    g_autofree char *in = test_save_game(game);
    const struct {
        const char *arguments, *said;
        int x, y, column; /* -1 for a refusal */
    } cases[] = {
        {"a.vox",
         "1 voxel does not fit: the scene needs 8×8×7, and the city is 128×128×6; add --fit",
         .column = -1},
        {"a.vox --fit crop", "1 of 70 voxels is left out", 0, 127, COLUMN_FULL},
        {"a.vox --fit Scale", "scaled from 8×8×7 to 8×8×6", 100, 100, 0},
        {"a.vox --height 2 --at 100,93,3 --rest keep", "to 8×8×2", 100, 100, 5 | 0x18},
        {"a.vox --fit scale --at 125,0", "move it with --at", .column = -1},
        {"a.vox --fit squash", "--fit: “squash” is not one of crop|scale", .column = -1},
        {"a.vox --size 129", "from 1 to 128", .column = -1},
        {"a.vox --fit crop --invert", "--invert: it is for a height map", .column = -1},
        {"a.png", "is 256×256", .column = -1},
        {"a.png --fit crop", "49152 of 65536 cells are left out", 127, 0, 1},
        {"a.png --fit crop --at -128,0", "left out", 127, 0, 7},
        {"a.png --fit scale --stretch", "scaled from 256×256 to 128×128", 127, 0, COLUMN_FULL},
        {"a.png --size 4 --invert --height 2", "to 4×4", 0, 3, 3},
        {"a.png --size 4 --at 1,2,3", "is not X,Y", .column = -1},
        {"a.png --dither none", "--dither: it is for a picture that becomes a screen",
         .column = -1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(ShellResult) result = test_shell(
            "rm -f out.*; formicary-cli import '%s' city %s out.tap", in, cases[i].arguments);
        g_test_message("%s", result.errors);
        g_assert_nonnull(strstr(result.errors, cases[i].said));
        g_assert_cmpint(result.status, ==, cases[i].column < 0 ? 2 : 0);
        g_autofree char *path = test_scratch_path("out.tap");
        g_autoptr(GFile) location = g_file_new_for_path(path);
        g_autoptr(GameFile) out = game_file_load(location, OPEN_STRICT, NULL, NULL, NULL);
        g_assert_cmpint(out ? game_file_game(out)->cities[0].columns[cases[i].y][cases[i].x] : -1,
                        ==, cases[i].column);
    }
}

TEST(files, a_view_as_a_png_has_the_painters_pixels)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    g_autofree Game *game = painting_game(random, 0.1);
    for (int round = 0; round < 10; round++) {
        const Scene scene = {&game->cities[0], game->blocks, round % 5, round / 5};
        const Area area = {-101, -103, 211, 205};
        const int scale = 1 + round % 3;
        g_autoptr(GBytes) png = scene_png(&scene, area, scale, NULL);
        g_autoptr(Picture) read = test_read_picture(png, NULL);
        g_autoptr(Picture) painted = scene_picture(&scene, area, (Zoom){scale, 1});
        assert_same_picture(read, painted);
    }
}

/* Runs the render command on `game`. Returns the picture, or else NULL and the line of error. */
static Picture *render(const Game *game, const char *options, char **complaint)
{
    g_autofree char *in = test_save_game(game);
    g_autofree char *out = test_scratch_path("view.PNG");
    g_auto(ShellResult) result = test_shell("formicary-cli render '%s' '%s' %s", in, out, options);
    g_assert_cmpint(result.status, ==, complaint ? 2 : 0);
    if (complaint)
        *complaint = g_steal_pointer(&result.errors);
    g_autoptr(GMappedFile) mapped = g_mapped_file_new(out, FALSE, NULL);
    g_autoptr(GBytes) png = mapped ? g_mapped_file_get_bytes(mapped) : NULL;
    return png ? test_read_picture(png, NULL) : NULL;
}

TEST(files, the_render_command_draws_each_kind_of_view)
{
    g_autofree Game *game = g_new(Game, 1);
    test_plain_game(game);
    const char *const faults[] = {"--view 4",    "--origin 1.5,2", "--scale 9", "--eye 1,2,3",
                                  "--wireframe", "--rescue 11",    "--number 2"};
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *complaint = NULL;
        g_autofree char *option = g_strndup(faults[i], strcspn(faults[i], " "));
        g_assert_null(render(game, faults[i], &complaint));
        g_assert_nonnull(strstr(complaint, option));
    }

    g_autoptr(Picture) whole = render(game, "", NULL);
    g_assert_cmpint(whole->width, ==, 2048);
    g_assert_cmpint(whole->height, ==, 1072);
    g_autoptr(Picture) view = render(game, "--view 2 --origin 57,132", NULL);
    g_autoptr(Picture) in_game = game_view_picture(game, &(Variables){185, 4, 2}, NULL);
    assert_same_picture(view, in_game);
    g_autoptr(Picture) ground = render(game, "--eye 57,132,0,180.5", NULL);
    g_autoptr(Picture) seen =
        ground_picture(game, (Showing){0}, eye_in_voxel((Voxel){57, 132, 0}, 180.5), GROUND_SOLID);
    assert_same_picture(ground, seen);
}

TEST(files, the_render_command_draws_the_rescue_that_is_asked_for)
{
    g_autofree Game *game = g_new(Game, 1);
    test_plain_game(game);
    cities_insert(game, 1);
    const int level = cities_add_level(game, 1);
    placing_remove_chasers(&game->levels, level);
    g_autoptr(Picture) bare = render(game, "--number 2 --origin 20,20", NULL);
    placing_add(&game->levels, level, piece_new(THING_KEY, (Cell){17, 38, 0}));
    g_autoptr(Picture) by_city = render(game, "--number 2 --origin 20,20", NULL);
    g_autoptr(Picture) by_rescue = render(game, "--rescue 11 --origin 20,20", NULL);
    assert_same_picture(by_city, by_rescue);
    g_assert_cmpint(
        memcmp(bare->pixels, by_city->pixels, sizeof(Colour) * bare->width * bare->height), !=, 0);
}

static bool renders_alike(const Game *a, const Game *b, const char *options)
{
    g_autoptr(Picture) one = render(a, options, NULL), other = render(b, options, NULL);
    return memcmp(one->pixels, other->pixels, sizeof(Colour) * one->width * one->height) == 0;
}

TEST(files, the_render_command_marks_flips_except_in_the_games_view)
{
    g_autofree Game *plain = g_new(Game, 1), *game = g_new(Game, 1);
    template_load(TEMPLATE_BLANK, plain);
    for (int full = 0; full <= 1; full++) {
        city_set_block(&plain->cities[0], 17, 38, 0, full);
        *game = *plain;
        placing_add(&game->levels, 0, piece_new(THING_FLIP, (Cell){17, 38, 0}));
        g_assert_false(renders_alike(plain, game, ""));
        g_assert_false(renders_alike(plain, game, "--eye 17,34,0,0"));
        g_assert_true(renders_alike(plain, game, "--origin 20,20"));
    }
}

TEST(files, an_import_names_what_it_leaves_misplaced)
{
    g_autofree Game *game = g_new(Game, 1);
    test_plain_game(game);
    city_set_block(&game->cities[0], 5, 5, 0, true);
    g_autofree char *in = test_save_game(game);
    g_auto(ShellResult) result = test_shell("printf '[rescue 2]\\nthings=key 1 5,5,0' >l.ini && "
                                            "formicary-cli import '%s' levels l.ini once.tap && "
                                            "formicary-cli import once.tap levels l.ini twice.tap",
                                            in);
    g_assert_cmpint(result.status, ==, 0);
    g_assert_cmpstr(strstr(result.errors, "l.ini"), ==,
                    "l.ini: in rescue 2, Key 1 at 5,5,0 is inside a block\n");
}
