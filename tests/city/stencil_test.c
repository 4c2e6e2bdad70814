#include "game/stencil.h"
#include "support/test.h"

static void assert_shape(const Stencil *stencil, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int y = 0; y < stencil->height; y++) {
        for (int x = 0; x < stencil->width; x++)
            g_string_append_c(text, stencil->cells[y][x] ? '#' : '.');
        g_string_append_c(text, ' ');
    }
    g_assert_cmpstr(text->str, ==, expected);
}

TEST(stencil, line_is_unbroken_and_the_same_both_ways)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 500; round++) {
        const GridPoint a = {g_rand_int_range(random, -20, 60), g_rand_int_range(random, -20, 60)};
        const GridPoint b = {g_rand_int_range(random, -20, 60), g_rand_int_range(random, -20, 60)};
        const int steps = grid_line_steps(a, b);
        GridPoint last = a;
        for (int step = 0; step <= steps; step++) {
            const GridPoint point = grid_line_point(a, b, step);
            g_assert_cmpint(grid_line_steps(last, point), ==, step > 0);
            g_assert_cmpint(grid_line_steps(point, grid_line_point(b, a, steps - step)), ==, 0);
            last = point;
        }
        g_assert_cmpint(grid_line_steps(last, b), ==, 0);
    }
}

TEST(stencil, rectangle_is_clipped_without_a_new_side)
{
    Stencil stencil = {.width = 4, .height = 4};
    stencil_rectangle(&stencil, (GridPoint){9, 3}, (GridPoint){1, 0}, false);
    assert_shape(&stencil, ".### .#.. .#.. .### ");
}

TEST(stencil, small_circles_are_round)
{
    Stencil three = {.width = 3, .height = 3}, five = {.width = 5, .height = 5};
    stencil_ellipse(&three, (GridPoint){0, 0}, (GridPoint){2, 2}, true);
    assert_shape(&three, ".#. ### .#. ");
    stencil_ellipse(&five, (GridPoint){0, 0}, (GridPoint){4, 4}, false);
    assert_shape(&five, ".###. #...# #...# #...# .###. ");
}

TEST(stencil, a_hollow_ellipse_holds_a_flood)
{
    for (int width = 3; width < 24; width++)
        for (int height = 3; height < 24; height++) {
            const GridPoint corner = {0, 0}, opposite = {width - 1, height - 1};
            Stencil ring = {.width = width, .height = height}, disc = ring;
            const uint8_t values[24 * 24] = {0};
            stencil_ellipse(&ring, corner, opposite, false);
            stencil_ellipse(&disc, corner, opposite, true);
            stencil_flood(&ring, values, (GridPoint){width / 2, height / 2});
            g_assert_cmpmem(&ring, sizeof ring, &disc, sizeof disc);
        }
}

TEST(stencil, flood_does_not_cross_corners)
{
    const uint8_t values[] = {0, 0, 1, 0, 1, 0, 1, 0, 0};
    Stencil stencil = {.width = 3, .height = 3};
    stencil_flood(&stencil, values, (GridPoint){0, 0});
    assert_shape(&stencil, "##. #.. ... ");
}
