#include "game/city_edit/lettering.h"
#include "game/city_edit/stamps.h"
#include "game/city_edit/tool.h"
#include "support/test.h"

static StrokeSettings settings_of(const char *name, int button)
{
    const Tool *tool = tools[tool_index(name)];
    return (StrokeSettings){tool->defaults, tool->effects[button], .mirror.sum = MIRROR_CENTRED,
                            .may_add = COLUMN_FULL, .may_remove = COLUMN_FULL};
}

static void drag(City *city, const char *name, StrokeSettings settings, Voxel from, int x, int y)
{
    Stroke stroke;
    stroke_begin(&stroke, tools[tool_index(name)], &settings, from, true);
    stroke_extend(&stroke, (GridPoint){x, y});
    stroke_apply(&stroke, city);
}

#define assert_row(city, x, y, ...)                                                                \
    do {                                                                                           \
        const uint8_t expected[] = {__VA_ARGS__};                                                  \
        g_assert_cmpmem(&(city).columns[y][x], sizeof expected, expected, sizeof expected);        \
    } while (0)

TEST(tools, a_fast_drag_is_unbroken_and_stops_at_the_edge)
{
    City city = {0};
    drag(&city, "pencil", settings_of("pencil", 0), (Voxel){100, 127, 5}, 300, 127);
    g_assert_cmpint(city_count_blocks(&city), ==, 28);
    g_assert_true(city_has_block(&city, 127, 127, 5));
}

TEST(tools, a_hollow_box_has_walls_and_a_roof)
{
    City city = {0};
    drag(&city, "box", settings_of("box", 0), (Voxel){4, 4, 0}, 1, 1);
    assert_row(city, 0, 1, 0, 7, 7, 7, 7, 0);
    assert_row(city, 0, 2, 0, 7, 4, 4, 7, 0);
    StrokeSettings filled = settings_of("box", 1);
    filled.options.filled = true;
    drag(&city, "box", filled, (Voxel){4, 4, 2}, 1, 1);
    g_assert_cmpint(city_count_blocks(&city), ==, 0);
}

TEST(tools, fill_stops_at_walls_and_at_the_eaves)
{
    City city = {0};
    drag(&city, "rectangle", settings_of("rectangle", 0), (Voxel){1, 1, 0}, 5, 5);
    drag(&city, "fill", settings_of("fill", 0), (Voxel){2, 2, 0}, 2, 2);
    g_assert_cmpint(city_count_blocks(&city), ==, 25);
    drag(&city, "fill", settings_of("fill", 0), (Voxel){2, 2, 1}, 2, 2);
    g_assert_cmpint(city_count_blocks(&city), ==, 50);
    city.columns[9][9] = 3;
    drag(&city, "fill", settings_of("fill", 1), (Voxel){2, 2, 1}, 2, 2);
    g_assert_cmpint(city_count_blocks(&city), ==, 25 + 2);
}

TEST(tools, raise_and_lower_change_each_column_once)
{
    City city = {.columns[5] = {0, 1, 4, 63}};
    StrokeSettings settings = settings_of("raise", 0);
    drag(&city, "raise", settings, (Voxel){0, 5, 0}, 2, 5);
    assert_row(city, 0, 5, 1, 3, 12, 63, 0);
    drag(&city, "lower", settings_of("lower", 0), (Voxel){0, 5, 0}, 3, 5);
    assert_row(city, 0, 5, 0, 1, 4, 31, 0);
}

TEST(tools, stairs_can_be_climbed)
{
    City city = {0};
    StrokeSettings settings = settings_of("stairs", 0);
    drag(&city, "stairs", settings, (Voxel){3, 0, 0}, 0, 1);
    assert_row(city, 0, 0, 15, 7, 3, 1, 0);
    settings.options = (ToolOptions){1, 3, false};
    drag(&city, "stairs", settings, (Voxel){0, 5, 1}, 5, 5);
    assert_row(city, 0, 5, 2, 2, 4, 4, 8, 8, 0);
}

TEST(tools, the_column_brush_sets_every_pattern)
{
    City city;
    memset(&city, 0x2A, sizeof city);
    StrokeSettings settings = settings_of("column", 0);
    for (settings.pattern = 0; settings.pattern <= COLUMN_FULL; settings.pattern++) {
        drag(&city, "column", settings, (Voxel){7, 7, 0}, 7, 7);
        assert_row(city, 6, 7, 0x2A, settings.pattern, 0x2A);
    }
}

TEST(tools, hidden_layers_are_safe_from_every_tool)
{
    Clip stamp;
    ready_stamp_load(0, &stamp);
    for (int i = 0; i < 2 * TOOL_COUNT; i++) {
        City city;
        memset(&city, 0x2A, sizeof city);
        StrokeSettings settings = settings_of(tools[i / 2]->name, i % 2);
        settings.may_add = settings.may_remove = 3;
        settings.stamp = &stamp;
        settings.pattern = 0x15;
        drag(&city, tools[i / 2]->name, settings, (Voxel){5, 5, 1}, 12, 9);
        for (int cell = 0; cell < 20 * 20; cell++)
            g_assert_cmphex(city.columns[cell / 20][cell % 20] & ~3, ==, 0x28);
    }
}

TEST(tools, mirroring_repeats_the_stroke_not_its_result)
{
    City city = {0};
    city.columns[2][126] = 1;
    StrokeSettings settings = settings_of("raise", 0);
    settings.options.size = 1;
    settings.mirror.x = settings.mirror.y = true;
    drag(&city, "raise", settings, (Voxel){1, 2, 0}, 1, 2);
    g_assert_cmpint(city_count_blocks(&city), ==, 5);
    g_assert_cmpint(city.columns[2][126], ==, 3);
    g_assert_true(city.columns[125][1] && city.columns[125][126]);
}

TEST(tools, a_dragged_stamp_repeats_whole)
{
    Clip stamp = {{{0, 0, 0}, {2, 0, 1}}, {.columns[0] = {1, 2, 3}}};
    City city = {0};
    StrokeSettings settings = settings_of("stamp", 0);
    settings.stamp = &stamp;
    drag(&city, "stamp", settings, (Voxel){5, 0, 1}, 1, 0);
    assert_row(city, 0, 0, 0, 2, 4, 6, 2, 4, 6, 0);
}

TEST(tools, every_ready_stamp_fills_its_box)
{
    for (int i = 0; i < ready_stamp_count(); i++) {
        Clip stamp;
        ready_stamp_load(i, &stamp);
        const Box bounds = city_bounds(&stamp.blocks);
        g_assert_cmpmem(&bounds, sizeof bounds, &stamp.box, sizeof bounds);
    }
}

TEST(tools, lettering_stands_or_lies_and_names_what_it_lacks)
{
    Clip clip;
    g_assert_true(lettering_make(&clip, "lé", true, NULL));
    assert_row(clip.blocks, 0, 0, 31, 1, 1, 0, 31, 21, 17, 0);
    g_assert_true(lettering_make(&clip, "T", false, NULL));
    assert_row(clip.blocks, 0, 0, 1, 1, 1);
    assert_row(clip.blocks, 0, 4, 0, 1, 0);

    g_autoptr(GError) error = NULL;
    g_assert_false(lettering_make(&clip, "aЖ", true, &error));
    g_assert_cmpstr(error->message, ==, "“Ж” cannot be made of blocks");
    g_autofree char *too_long = g_strnfill(33, 'A');
    g_assert_false(lettering_make(&clip, too_long, true, NULL));
}
