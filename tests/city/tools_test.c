#include "game/city_edit/lettering.h"
#include "game/city_edit/stamps.h"
#include "game/city_edit/tool.h"
#include "game/city_edit/wall.h"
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

    settings.options.size = 2;
    drag(&city, "stamp", settings, (Voxel){6, 5, 0}, 2, 8);
    assert_row(city, 0, 5, 1, 2, 3, 0, 0, 1, 2, 3, 0, 0, 0);
    assert_row(city, 0, 8, 1, 2, 3, 0, 0, 1, 2, 3, 0, 0, 0);
    g_assert_cmpint(city_count_blocks(&city), ==, 6 * 4);
}

TEST(tools, a_thick_outline_grows_inward_and_has_no_holes)
{
    for (int thickness = 1; thickness <= 7; thickness++)
        for (int round = 0; round < 2; round++) {
            const char *name = round ? "ellipse" : "rectangle";
            City ring = {0}, slab = {0};
            StrokeSettings settings = settings_of(name, 0);
            settings.options.size = thickness;
            drag(&ring, name, settings, (Voxel){0, 0, 0}, 20, 12);
            settings.options.filled = true;
            drag(&slab, name, settings, (Voxel){0, 0, 0}, 20, 12);
            for (int x = 0; x <= 20 && thickness < 7; x++)
                g_assert_cmpint(ring.columns[6][x], ==, x < thickness || x > 20 - thickness);
            if (thickness < 7)
                drag(&ring, "fill", settings_of("fill", 0), (Voxel){10, 6, 0}, 10, 6);
            g_assert_cmpmem(&ring, sizeof ring, &slab, sizeof slab);
        }
}

static int footing(const City *city, const char *name, int size, Voxel block, int x, int y)
{
    StrokeSettings settings = settings_of(name, 0);
    settings.options = (ToolOptions){size, 2};
    g_assert_true(wall_is_at(city, block, size));
    Stroke stroke;
    stroke_begin(&stroke, tools[tool_index(name)], &settings, block, true);
    stroke_extend(&stroke, (GridPoint){x, y});
    return wall_footing(&stroke, city, block);
}

TEST(tools, a_wall_goes_on_beside_another_unless_it_runs_along_it)
{
    for (int floor = 0; floor < 3; floor++)
        for (int size = 1; size <= 4; size++) {
            City city;
            memset(&city, column_span(0, floor - 1), sizeof city);
            StrokeSettings settings = settings_of("line", 0);
            settings.options = (ToolOptions){size, 2};
            drag(&city, "line", settings, (Voxel){10, 10, floor}, 30, 10);
            const Voxel end = {30, 10, floor + 1};
            g_assert_cmpint(footing(&city, "line", size, end, 30, 20), ==, floor);
            g_assert_cmpint(footing(&city, "line", size, end, 31, 10), ==, floor);
            g_assert_cmpint(footing(&city, "pencil", size, end, 35, 15), ==, floor);
            g_assert_cmpint(footing(&city, "rectangle", size, end, 10, 20), ==, floor);
            g_assert_cmpint(footing(&city, "line", size, end, 9, 10), ==, floor + 2);
            g_assert_cmpint(footing(&city, "pencil", size, end, 30, 10), ==, floor + 2);
            g_assert_false(wall_is_at(&city, (Voxel){50, 50, floor - 1}, size));
        }
    const City beam = {.columns[5] = {8, 8, 8}};
    g_assert_cmpint(footing(&beam, "line", 1, (Voxel){2, 5, 3}, 2, 9), ==, 3);
}

static const char *hindrance(const City *city, const char *name, uint8_t may_add, Voxel at)
{
    Clip stamp;
    ready_stamp_load(0, &stamp);
    StrokeSettings settings = settings_of(name, 0);
    settings.may_add = may_add;
    settings.stamp = &stamp;
    Stroke stroke;
    stroke_begin(&stroke, tools[tool_index(name)], &settings, at, false);
    stroke_extend(&stroke, (GridPoint){at.x + 6, at.y + 6});
    return stroke_hindrance(&stroke, city);
}

TEST(tools, every_tool_that_would_build_nothing_says_why)
{
    const City bare = {0};
    City full;
    memset(&full, COLUMN_FULL, sizeof full);
    for (int i = 0; i < TOOL_COUNT; i++) {
        const char *name = tools[i]->name;
        if (tools[i]->effects[0] != EFFECT_BUILD)
            continue;
        g_assert_null(hindrance(&bare, name, COLUMN_FULL, (Voxel){9, 9, 0}));
        g_assert_cmpstr(hindrance(&full, name, COLUMN_FULL, (Voxel){9, 9, 0}), ==,
                        "There are blocks there already");
        g_assert_cmpstr(hindrance(&full, name, COLUMN_FULL, (Voxel){9, 9, 6}), ==,
                        "Nothing can be built above layer 6");
        g_assert_cmpstr(hindrance(&bare, name, COLUMN_FULL, (Voxel){140, 9, 0}), ==,
                        "Nothing can be built outside the city");
        g_assert_cmpstr(hindrance(&bare, name, 3, (Voxel){9, 9, 2}), ==,
                        "Nothing is built in a hidden layer; press I to show it");
    }
    g_assert_cmpstr(hindrance(&full, "raise", COLUMN_FULL, (Voxel){9, 9, 5}), ==,
                    "Those columns can go no higher");
    g_assert_null(hindrance(&bare, "eraser", COLUMN_FULL, (Voxel){9, 9, 0}));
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
