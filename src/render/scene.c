#include "render/scene.h"

#include "render/isometric.h"
#include "render/top_down.h"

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

/* A colour's four channels, each with room to be summed 256 times. */
typedef uint16_t WideColour __attribute__((vector_size(8)));
typedef uint8_t NarrowColour __attribute__((vector_size(4)));
typedef uint32_t WiderColour __attribute__((vector_size(16)));

static void paint_shrunk(const Scene *scene, const Palette *palette, int factor, int x, int y,
                         Picture *picture)
{
    WideColour wide[PALETTE_SIZE];
    for (int shade = 0; shade < PALETTE_SIZE; shade++)
        wide[shade] = __builtin_convertvector((NarrowColour)palette->colours[shade], WideColour);
    /* Rounded up, so that a flat colour stays what it is. */
    const uint32_t reciprocal = ((1 << 16) + factor * factor - 1) / (factor * factor);

    g_autoptr(Sheet) sheet = sheet_new(
        scene, (Area){x * factor, y * factor, picture->width * factor, picture->height * factor});
    for (int row = 0; row < picture->height; row++) {
        const uint8_t *square = sheet_at(sheet, x * factor, (y + row) * factor);
        Colour *out = picture_row(picture, row);
        for (int column = 0; column < picture->width; column++, square += factor) {
            WideColour sum = {0};
            for (int down = 0; down < factor; down++)
                for (int across = 0; across < factor; across++)
                    sum += wide[square[down * sheet->stride + across]];
            const WiderColour mean = __builtin_convertvector(sum, WiderColour) * reciprocal >> 16;
            out[column] = (Colour) __builtin_convertvector(mean, NarrowColour);
        }
    }
}

void scene_paint(const Scene *scene, Zoom zoom, int x, int y, Picture *picture)
{
    Palette palette;
    palette_init(&palette, scene->look, scene->backdrop);
    if (zoom.shrink > 1)
        paint_shrunk(scene, &palette, zoom.shrink, x, y, picture);
    else
        paint_magnified(scene, &palette, zoom.magnify, x, y, picture);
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
    Palette palette;
    palette_init(&palette, scene->look, scene->backdrop);
    Colour colours[COLUMN_FULL + 1];
    for (int column = 0; column <= COLUMN_FULL; column++)
        colours[column] = palette.colours[top_down_shade(column)];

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
