#include "render/attributes.h"

#include "render/isometric.h"
#include "rules/place.h"

enum { CHARACTER_HEIGHT = 2 * PLACE_HEIGHT };

/* A block shows three triangles down each column of cells: its top, and two of a side. */
enum { TRIANGLES = 3, FOOT = TRIANGLES - 1 };

/* `level` is that of the place in the triangle's own row. Gives how many rows before that lies the
 * block that the triangle shows. */
static int rows_to_block(const uint8_t *level)
{
    int found = 0;
    for (int back = 1; back < TRIANGLES; back++)
        found = level[-back] > level[-found] ? back : found;
    return found;
}

static int level_of_triangle(const uint8_t *level)
{
    return level[-rows_to_block(level)];
}

/* Half of a character is its middle triangle, and a quarter each the one above and the one below.
 */
static int level_of_character(const uint8_t *level, bool has_dark_ground)
{
    const int middle = level_of_triangle(level), below = level_of_triangle(level + 1);
    if (middle)
        return below && rows_to_block(level) == FOOT ? below : middle;
    if (!has_dark_ground)
        return 0;
    return below ? below : level_of_triangle(level - 1);
}

static void paint_character(Sheet *sheet, Area area, int level)
{
    const Shade paper = level ? SHADE_TONE(level - 1, 0) : SHADE_FLOOR;
    area = area_intersect(area, sheet->area);
    for (int y = area.y; y < area.y + area.height; y++) {
        uint8_t *shades = sheet_at(sheet, area.x, y);
        for (int x = 0; x < area.width; x++)
            shades[x] = shades[x] == SHADE_INK ? SHADE_INK : paper;
    }
}

void attributes_paint(Sheet *sheet, const Scene *scene)
{
    const Area area = sheet->area;
    const bool has_dark_ground = ground_picture_is_dark(&scene->scenery->ground);
    /* The view begins half way down a character. */
    const int top_row = floor_divide(scene->view_top, PLACE_HEIGHT);
    const int rows_down = floor_divide(area.y, PLACE_HEIGHT) - top_row + 1;
    const int first_row = top_row - 1 + 2 * floor_divide(rows_down, 2);
    const int row_count = floor_divide(area.y + area.height - 1, PLACE_HEIGHT) - first_row + 1;
    g_autofree uint8_t *levels = g_malloc(TRIANGLES + row_count + 2);
    for (int column = floor_divide(area.x, PLACE_WIDTH); column * PLACE_WIDTH < area.x + area.width;
         column++) {
        for (int i = -TRIANGLES; i < row_count + 2; i++)
            levels[TRIANGLES + i] = isometric_level(scene, first_row + i, column);
        for (int i = 0; i < row_count; i += 2) {
            const int row = first_row + i;
            const uint8_t *level = &levels[TRIANGLES + i + (row + 1 == top_row)];
            paint_character(
                sheet,
                (Area){column * PLACE_WIDTH, row * PLACE_HEIGHT, PLACE_WIDTH, CHARACTER_HEIGHT},
                level_of_character(level, has_dark_ground));
        }
    }
}
