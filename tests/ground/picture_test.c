#include "render/ground/radar.h"
#include "support/test.h"

#include <string.h>

enum { WIDTH = 320, HEIGHT = 200 };

typedef struct {
    City city;
    Sprite sprites[SPRITE_COUNT];
    Crowd crowd;
    GroundScene scene;
} Stage;

/* Looking along y from (64, 64), with every sprite a square of ink. */
static Stage *stage_new(GroundLook look)
{
    Stage *stage = g_new0(Stage, 1);
    memset(stage->sprites, 0xFF, sizeof stage->sprites);
    stage->scene = (GroundScene){&stage->city, stage->sprites, &stage->crowd,
                                 eye_in_voxel((Voxel){64, 64, 0}, 0), look};
    return stage;
}

static void add_figure(Stage *stage, Voxel voxel, Blip blip)
{
    stage->crowd.figures[stage->crowd.count++] =
        (GroundFigure){place_on_voxel(voxel), {.base = FRAME_ANT}, blip};
}

static Picture *paint(const Stage *stage)
{
    Picture *picture = picture_new(WIDTH, HEIGHT);
    ground_paint(&stage->scene, picture);
    return picture;
}

/* Where the stage now differs from an earlier picture of it. */
static Area changed(const Stage *stage, const Picture *before)
{
    g_autoptr(Picture) after = paint(stage);
    Area area = {0};
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            if (picture_row(before, y)[x] != picture_row(after, y)[x])
                area = area_union(area, (Area){x, y, 1, 1});
    return area;
}

static void assert_area(Area area, int x, int y, int width, int height)
{
    g_assert_cmpint(area.x, ==, x);
    g_assert_cmpint(area.y, ==, y);
    g_assert_cmpint(area.width, ==, width);
    g_assert_cmpint(area.height, ==, height);
}

TEST(picture, is_not_a_mirror_image_of_the_map)
{
    g_autofree Stage *stage = stage_new(GROUND_SOLID);
    g_autoptr(Picture) empty = paint(stage);
    city_set_block(&stage->city, 66, 69, 0, true);
    Area block = changed(stage, empty);
    g_assert_cmpint(block.width, >, 0);
    g_assert_cmpint(block.x + block.width, <, WIDTH / 2);

    Hit hit;
    stage->scene.eye = eye_in_voxel((Voxel){60, 69, 0}, 90);
    g_assert_true(ground_pick(&stage->scene, WIDTH, HEIGHT, WIDTH / 2, HEIGHT / 2, &hit));
    g_assert_true(voxel_equal(hit.voxel, (Voxel){66, 69, 0}));
    g_assert_true(voxel_equal(hit.normal, (Voxel){-1, 0, 0}));
}

TEST(picture, a_figure_is_a_cell_in_size_and_hides_behind_blocks)
{
    for (GroundLook look = GROUND_SOLID; look <= GROUND_WIREFRAME; look++) {
        g_autofree Stage *stage = stage_new(look);
        g_autoptr(Picture) empty = paint(stage);
        add_figure(stage, (Voxel){64, 60, 0}, BLIP_ANT);
        g_assert_true(area_is_empty(changed(stage, empty)));
        add_figure(stage, (Voxel){64, 68, 0}, BLIP_ANT);
        assert_area(changed(stage, empty), 140, 80, 40, 40);

        city_set_block(&stage->city, 64, 66, 0, true);
        g_autoptr(Picture) hidden = paint(stage);
        stage->crowd.count = 0;
        g_assert_true(area_is_empty(changed(stage, hidden)));
    }
}

TEST(picture, the_aim_lights_one_face)
{
    g_autofree Stage *stage = stage_new(GROUND_SOLID);
    for (int x = 60; x < 70; x++)
        stage->city.columns[69][x] = COLUMN_FULL;
    stage->scene.eye.at.y = 65;
    g_autoptr(Picture) plain = paint(stage);
    stage->scene.aim = &(Hit){{64, 69, 1}, {0, -1, 0}};
    assert_area(changed(stage, plain), 140, 40, 40, 40);
}

TEST(picture, the_wireframe_has_a_horizon_and_fades)
{
    g_autofree Stage *stage = stage_new(GROUND_WIREFRAME);
    g_autoptr(Picture) empty = paint(stage);
    for (int x = 0; x < WIDTH; x++) {
        g_assert_cmphex(picture_row(empty, HEIGHT / 2 - 1)[x], ==, COLOUR_INK);
        g_assert_cmpint(colour_lightness(picture_row(empty, HEIGHT / 2)[x]), >, 100);
    }
    int last = 256;
    for (int y = 70; y < CITY_SIDE; y += 19) {
        stage->city = (City){0};
        stage->city.columns[y][64] = COLUMN_FULL;
        g_autoptr(Picture) picture = paint(stage);
        int lightest = 0;
        for (int x = 0; x < WIDTH; x++)
            lightest = MAX(lightest, colour_lightness(picture_row(picture, HEIGHT / 2 - 3)[x]));
        g_assert_cmpint(lightest, >, 0);
        g_assert_cmpint(lightest, <, last);
        last = lightest;
    }
}

TEST(picture, the_radar_shows_ants_in_range_and_the_friend_from_anywhere)
{
    g_autofree Stage *stage = stage_new(GROUND_WIREFRAME);
    Dial dial = radar_dial(WIDTH, HEIGHT);
    stage->scene.radar = true;
    g_autoptr(Picture) empty = paint(stage);

    add_figure(stage, (Voxel){64, 64 - RADAR_RANGE - 1, 0}, BLIP_ANT);
    g_assert_true(area_is_empty(changed(stage, empty)));
    add_figure(stage, (Voxel){64, 64 - RADAR_RANGE, 0}, BLIP_ANT);
    assert_area(changed(stage, empty), dial.x - 1, dial.y + dial.radius - 1, 3, 3);

    stage->crowd.count = 0;
    add_figure(stage, (Voxel){127, 64, 0}, BLIP_FRIEND);
    assert_area(changed(stage, empty), dial.x - dial.radius - 3, dial.y - 3, 7, 7);

    stage->crowd.count = 0;
    stage->scene.sweep = 0.25;
    g_assert_false(area_is_empty(changed(stage, empty)));
}

TEST(picture, every_pixel_is_painted_at_any_size)
{
    g_autofree Stage *stage = stage_new(GROUND_WIREFRAME);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    test_random_city(&stage->city, random, 0.1);
    add_figure(stage, (Voxel){64, 65, 0}, BLIP_FRIEND);
    stage->scene.radar = true;
    static const int sides[] = {1, 2, 33, 64, 129};
    for (size_t i = 0; i < G_N_ELEMENTS(sides) * G_N_ELEMENTS(sides); i++) {
        g_autoptr(Picture) picture =
            picture_new(sides[i % G_N_ELEMENTS(sides)], sides[i / G_N_ELEMENTS(sides)]);
        ground_paint(&stage->scene, picture);
        for (int pixel = 0; pixel < picture->width * picture->height; pixel++)
            g_assert_cmphex(picture->pixels[pixel] >> 24, ==, 0xFF);
    }
}

TEST(picture, a_flip_is_striped_whether_full_or_empty_and_hides_behind_blocks)
{
    for (int round = 0; round < 4; round++) {
        g_autofree Stage *stage = stage_new(round % 2 ? GROUND_WIREFRAME : GROUND_SOLID);
        stage->scene.eye.at.y = 65;
        city_set_block(&stage->city, 64, 69, 0, round / 2);
        g_autoptr(Picture) plain = paint(stage);
        stage->crowd.flips[stage->crowd.flip_count++] = (CrowdFlip){{64, 64, 0}, 1};
        g_assert_true(area_is_empty(changed(stage, plain)));
        stage->crowd.flips[stage->crowd.flip_count++] = (CrowdFlip){{64, 69, 0}, 2};
        /* The wireframe's edges have the stripes' colour already. */
        const Area edges = {140, 80, 1, 1};
        assert_area(area_union(changed(stage, plain), edges), 140, 80, 40, 40);

        city_set_block(&stage->city, 64, 67, 0, true);
        g_autoptr(Picture) hidden = paint(stage);
        stage->crowd.flip_count = 0;
        g_assert_true(area_is_empty(changed(stage, hidden)));
    }
}
