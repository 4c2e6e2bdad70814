#include "render/sheet.h"

#include "game/sprite_edit/figure_edit.h"
#include "render/attributes.h"
#include "render/isometric.h"
#include "render/top_down.h"

void stamp_from_sprite(Stamp *stamp, const Sprite *sprite)
{
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++) {
            const Pixel pixel = sprite_pixel(sprite, x, y);
            if (pixel == PIXEL_CLEAR)
                stamp_set(stamp, x, y, 0xFF, 0);
            else
                stamp_set(stamp, x, y, 0, pixel == PIXEL_PAPER ? SHADE_PAPER : SHADE_INK);
        }
}

void stamp_wash(Stamp *stamp, Shade wash)
{
    static const StampRow columns = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    for (int y = 0; y < SPRITE_SIDE; y++) {
        StampRow covered = (StampRow)(stamp->mask[y] == 0);
        if (wash == WASH_DOOMED)
            covered &= (StampRow)((columns + (uint8_t)y) % 4 != 0);
        stamp->data[y] |= covered & (uint8_t)wash;
    }
}

static void draw_ground(Sheet *sheet, const GroundPicture *ground)
{
    const Area area = sheet->area;
    for (int y = area.y; y < area.y + area.height; y++) {
        uint8_t *shades = sheet_at(sheet, area.x, y);
        if (y - area.y >= 2 * GROUND_LINES) {
            memcpy(shades, sheet_at(sheet, area.x, y - 2 * GROUND_LINES), area.width);
            continue;
        }
        for (int x = 0; x < area.width; x++)
            shades[x] = ground_picture_is_ink(ground, area.x + x, y) ? SHADE_INK : SHADE_PAPER;
    }
}

Sheet *sheet_new(const Scene *scene, Area area)
{
    const Area padded = area_grow(area, SPRITE_SIDE);
    Sheet *sheet = g_new(Sheet, 1);
    *sheet = (Sheet){area, padded.width, g_malloc0_n(padded.height, padded.width)};
    if (scene->scenery)
        draw_ground(sheet, &scene->scenery->ground);
    if (scene->view == VIEW_TOP)
        top_down_paint(sheet, scene);
    else
        isometric_paint(sheet, scene);
    if (scene->scenery)
        attributes_paint(sheet, scene);
    return sheet;
}

void sheet_free(Sheet *sheet)
{
    g_free(sheet->memory);
    g_free(sheet);
}

void sheet_draw_figure(Sheet *sheet, const Scene *scene, const Figure *figure)
{
    const Area area = projection_stamp(scene->view, figure->at);
    if (area_is_empty(area_intersect(area, sheet->area)))
        return;
    const Sprite sprite = scene->outlines_figures || scene->backdrop == BACKDROP_DARK
                              ? sprite_with_outline(figure->sprite)
                              : *figure->sprite;
    Stamp stamp;
    stamp_from_sprite(&stamp, &sprite);
    sheet_stamp(sheet, &stamp, area.x, area.y);
}
