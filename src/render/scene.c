#include "render/scene.h"

#include "render/column.h"
#include "render/isometric.h"
#include "render/top_down.h"
#include <math.h>

uint8_t scene_solid_heights(const Scene *scene)
{
    return scene->upper == UPPER_SHOWN ? COLUMN_FULL : column_span(0, scene->ceiling);
}

Area scene_area(const Scene *scene)
{
    return projection_area(scene->view, BOX_CITY);
}

Area scene_tight_area(const Scene *scene)
{
    Area area = {0};
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++) {
            const uint8_t column = scene->city->columns[y][x];
            if (!column)
                continue;
            const Voxel lowest = {x, y, g_bit_nth_lsf(column, -1)};
            const Voxel highest = {x, y, column_height(column) - 1};
            area = area_union(area, projection_stamp(scene->view, lowest));
            area = area_union(area, projection_stamp(scene->view, highest));
        }
    for (int i = 0; i < scene->figure_count; i++)
        area = area_union(area, projection_stamp(scene->view, scene->figures[i].at));
    return area;
}

static void magnify_row(Colour *out, const uint8_t *shades, const Palette *palette, int width,
                        int factor, int skipped)
{
    if (factor == 1) {
#pragma GCC unroll 8
        for (int x = 0; x < width; x++)
            out[x] = palette->colours[shades[x]];
        return;
    }
    for (int x = 0, next = factor - skipped; x < width; next += factor) {
        const Colour colour = palette->colours[*shades++];
        for (const int end = MIN(next, width); x < end; x++)
            out[x] = colour;
    }
}

static void paint_magnified(const Scene *scene, const Palette *palette, int factor, int x, int y,
                            Picture *picture)
{
    const int left = floor_divide(x, factor), top = floor_divide(y, factor);
    g_autoptr(Sheet) sheet = sheet_new(
        scene, (Area){left, top, picture->width / factor + 2, picture->height / factor + 2});
    for (int row = 0; row < picture->height; row++) {
        Colour *out = picture_row(picture, row);
        if (row > 0 && (y + row) % factor != 0)
            memcpy(out, out - picture->width, picture->width * sizeof *out);
        else
            magnify_row(out, sheet_at(sheet, left, floor_divide(y + row, factor)), palette,
                        picture->width, factor, x - left * factor);
    }
}

/* A colour's four channels, 16 bits apart, so that 256 colours can be summed at once. */
static uint64_t spread(Colour colour)
{
    return (colour & 0x00FF00FF) | (uint64_t)(colour & 0xFF00FF00) << 24;
}

static inline Colour mean_of(uint64_t sum, unsigned count)
{
    /* Two channels at a time. Rounded up, so that a flat colour stays what it is. */
    const uint64_t reciprocal = ((1 << 16) + count - 1) / count, two = 0x0000FFFF0000FFFF;
    const uint64_t blue_green = (sum & two) * reciprocal >> 16 & two;
    const uint64_t red_alpha = (sum >> 16 & two) * reciprocal >> 16 & two;
    const uint64_t mean = blue_green | red_alpha << 16;
    return (Colour)(mean | mean >> 24);
}

/* Inlined, so that a constant factor unrolls. */
G_ALWAYS_INLINE static inline void shrink_row(Colour *out, int width, const uint8_t *square,
                                              size_t stride, const uint64_t *spreads, int factor)
{
    for (int x = 0; x < width; x++, square += factor) {
        uint64_t sum = 0;
#pragma GCC unroll 4
        for (int down = 0; down < factor; down++)
#pragma GCC unroll 4
            for (int across = 0; across < factor; across++)
                sum += spreads[square[down * stride + across]];
        out[x] = mean_of(sum, factor * factor);
    }
}

static void paint_shrunk(const Scene *scene, const Palette *palette, int factor, int x, int y,
                         Picture *picture)
{
    uint64_t spreads[PALETTE_SIZE];
    for (int shade = 0; shade < PALETTE_SIZE; shade++)
        spreads[shade] = spread(palette->colours[shade]);
    const int width = picture->width;
    g_autoptr(Sheet) sheet =
        sheet_new(scene, (Area){x * factor, y * factor, width * factor, picture->height * factor});
    for (int row = 0; row < picture->height; row++) {
        const uint8_t *squares = sheet_at(sheet, x * factor, (y + row) * factor);
        Colour *out = picture_row(picture, row);
        switch (factor) {
        case 2: shrink_row(out, width, squares, sheet->stride, spreads, 2); break;
        case 3: shrink_row(out, width, squares, sheet->stride, spreads, 3); break;
        case 4: shrink_row(out, width, squares, sheet->stride, spreads, 4); break;
        default: shrink_row(out, width, squares, sheet->stride, spreads, factor);
        }
    }
}

/* Whether anything can be drawn in `area`. The city's corners leave much of its own area bare. */
static bool may_show_in(const Scene *scene, Area area)
{
    for (int i = 0; i < scene->figure_count; i++)
        if (!area_is_empty(
                area_intersect(area, projection_stamp(scene->view, scene->figures[i].at))))
            return true;
    Box cells = BOX_EMPTY;
    for (int corner = 0; corner < 8; corner++) {
        const Point point = {area.x + (corner & 1 ? area.width : 0),
                             area.y + (corner & 2 ? area.height : 0)};
        const Point cell = projection_locate(scene->view, point, corner & 4 ? CITY_HEIGHT + 1 : -1);
        const Voxel at = {floor(cell.x), floor(cell.y), 0};
        cells = box_union(cells, (Box){at, at});
    }
    return !box_is_empty(box_intersect(cells, scene_reach(scene)));
}

void scene_paint(const Scene *scene, Zoom zoom, int x, int y, Picture *picture)
{
    Palette own;
    const Palette *palette = palette_of_scene(scene, &own);
    if (!scene->scenery &&
        !may_show_in(scene, zoom_area((Zoom){zoom.shrink, zoom.magnify},
                                      (Area){x, y, picture->width, picture->height})))
        picture_fill(picture, palette->colours[SHADE_OUTSIDE]);
    else if (zoom.shrink > 1)
        paint_shrunk(scene, palette, zoom.shrink, x, y, picture);
    else
        paint_magnified(scene, palette, zoom.magnify, x, y, picture);
}

Area zoom_area(Zoom zoom, Area area)
{
    const int x = floor_divide(area.x * zoom.magnify, zoom.shrink);
    const int y = floor_divide(area.y * zoom.magnify, zoom.shrink);
    return (Area){x, y, -floor_divide(-(area.x + area.width) * zoom.magnify, zoom.shrink) - x,
                  -floor_divide(-(area.y + area.height) * zoom.magnify, zoom.shrink) - y};
}

Picture *scene_picture(const Scene *scene, Area area, Zoom zoom)
{
    const Area zoomed = zoom_area(zoom, area);
    Picture *picture = picture_new(zoomed.width, zoomed.height);
    scene_paint(scene, zoom, zoomed.x, zoomed.y, picture);
    return picture;
}

Picture *scene_minimap(const Scene *scene)
{
    const Palette *palette = palette_for(scene->look, scene->backdrop);
    Colour colours[COLUMN_FULL + 1];
    for (int column = 0; column <= COLUMN_FULL; column++)
        colours[column] = palette->colours[top_down_shade(column)];

    Picture *picture = picture_new(CITY_SIDE, CITY_SIDE);
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            picture_row(picture, y)[x] = colours[scene->city->columns[y][x] & COLUMN_FULL];
    return picture;
}

Hit scene_pick(const Scene *scene, int x, int y)
{
    return scene->view == VIEW_TOP ? top_down_pick(scene, x, y) : isometric_pick(scene, x, y);
}
