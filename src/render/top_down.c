#include "render/top_down.h"

#include "render/column.h"

enum { DIGIT_WIDTH = 4, DIGIT_HEIGHT = 6, DIGIT_X = 6, DIGIT_Y = 5, DARKEST = TONE_COUNT - 1 };

/* The digits 1-6, a row to each hexadecimal digit. */
static const uint32_t digits[CITY_HEIGHT] = {0x262227, 0x69124F, 0xE1611E,
                                             0x99F111, 0xF8E11E, 0x68E996};

static bool has_overhang(uint8_t column)
{
    return column & (column + 1);
}

Shade top_down_shade(uint8_t column)
{
    return column ? SHADE_TONE(column_height(column) - 1, 1) : SHADE_FLOOR;
}

static Shade roof_shade(int height, bool overhang, int x, int y)
{
    const int digit_x = x - DIGIT_X, digit_y = y - DIGIT_Y;
    if (x == SPRITE_SIDE - 1 || y == SPRITE_SIDE - 1)
        return SHADE_TONE(height, 2);
    if (digit_x >= 0 && digit_x < DIGIT_WIDTH && digit_y >= 0 && digit_y < DIGIT_HEIGHT) {
        const int bit = DIGIT_WIDTH * DIGIT_HEIGHT - 1 - (digit_y * DIGIT_WIDTH + digit_x);
        return digits[height] >> bit & 1 ? SHADE_INK : SHADE_TONE(height, 0);
    }
    const bool near_digit =
        digit_x >= -2 && digit_x < DIGIT_WIDTH + 2 && digit_y >= -1 && digit_y <= DIGIT_HEIGHT;
    return SHADE_TONE(height, overhang && !near_digit && (x + y) % 4 < 2 ? DARKEST : 0);
}

static const Stamp *roof_stamp(uint8_t column, BlockStyle style)
{
    static Stamp stamps[CITY_HEIGHT][2][STYLE_COUNT];
    static gsize ready;
    if (g_once_init_enter(&ready)) {
        for (int i = 0; i < 2 * CITY_HEIGHT; i++) {
            Stamp *styles = stamps[i / 2][i % 2];
            for (int y = 0; y < SPRITE_SIDE; y++)
                for (int x = 0; x < SPRITE_SIDE; x++)
                    stamp_set(&styles[STYLE_PLAIN], x, y, 0, roof_shade(i / 2, i % 2, x, y));
            styles[STYLE_MARKED] = styles[STYLE_DOOMED] = styles[STYLE_PLAIN];
            stamp_wash(&styles[STYLE_MARKED], WASH_MARKED);
            stamp_wash(&styles[STYLE_DOOMED], WASH_DOOMED);
        }
        g_once_init_leave(&ready, true);
    }
    return &stamps[column_height(column) - 1][has_overhang(column)][style];
}

/* A square with lines along its left and top. */
static void square_stamp(Stamp *stamp, uint8_t mask, Shade inside, Shade left, Shade top)
{
    for (int y = 0; y < SPRITE_SIDE; y++) {
        stamp->mask[y] = (StampRow){0} + mask;
        stamp->data[y] = (StampRow){0} + (uint8_t)(y == 0 ? top : inside);
        stamp->data[y][0] = y == 0 ? MAX(left, top) : left;
    }
}

void top_down_paint(Sheet *sheet, const Scene *scene)
{
    const Shade lines[] = {scene->grid ? SHADE_GRID : SHADE_FLOOR,
                           scene->grid ? SHADE_MAJOR_GRID : SHADE_FLOOR};
    Stamp floors[2][2], ghost;
    for (int i = 0; i < 4; i++)
        square_stamp(&floors[i / 2][i % 2], 0, SHADE_FLOOR, lines[i / 2], lines[i % 2]);
    square_stamp(&ghost, (uint8_t)~WASH_BITS, WASH_GHOST, WASH_GHOST_EDGE, WASH_GHOST_EDGE);

    const uint8_t solid = scene_solid_heights(scene);
    const Area area = area_intersect(sheet->area, projection_area(VIEW_TOP, scene_reach(scene)));
    const int first_x = floor_divide(area.x, SPRITE_SIDE);
    for (int y = floor_divide(area.y, SPRITE_SIDE);
         !area_is_empty(area) && y * SPRITE_SIDE < area.y + area.height; y++)
        for (int x = first_x; x * SPRITE_SIDE < area.x + area.width; x++) {
            const uint8_t column = scene_column(scene, x, y);
            const Stamp *stamp = NULL;
            if (column & solid)
                stamp = roof_stamp(column & solid, scene_style(scene, x, y, solid));
            else if (city_contains(x, y) && scene_has_floor(scene))
                stamp = &floors[x % MAJOR_GRID_CELLS == 0][y % MAJOR_GRID_CELLS == 0];
            if (stamp)
                sheet_stamp(sheet, stamp, x * SPRITE_SIDE, y * SPRITE_SIDE);
            if (column & ~solid && scene->upper == UPPER_GHOSTED)
                sheet_stamp(sheet, &ghost, x * SPRITE_SIDE, y * SPRITE_SIDE);
        }
    for (int i = 0; i < scene->figure_count; i++)
        sheet_draw_figure(sheet, scene, &scene->figures[i]);
}

Hit top_down_pick(const Scene *scene, int x, int y)
{
    Voxel at = {floor_divide(x, SPRITE_SIDE), floor_divide(y, SPRITE_SIDE), 0};
    at.z = column_height(city_column(scene->city, at.x, at.y) & scene_solid_heights(scene)) - 1;
    return (Hit){at, {0, 0, 1}};
}
