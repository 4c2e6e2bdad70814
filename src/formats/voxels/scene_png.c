#include "formats/voxels/scene_png.h"

#include "formats/pictures/png_file.h"
#include "render/sheet.h"
#include <gio/gio.h>
#include <glib/gi18n.h>

/* Small enough to stay in the processor's cache. */
enum { BAND_HEIGHT = 96 };

/* Such a scene has only SHADE_OUTSIDE, SHADE_INK and SHADE_PAPER, and the ink is the odd one. */
static bool is_ink_and_paper(const Scene *scene)
{
    return scene->look == LOOK_SPECTRUM && scene->view != VIEW_TOP &&
           scene->backdrop == BACKDROP_PAPER && !scene->grid && scene->upper != UPPER_GHOSTED &&
           !scene->marked && !scene->doomed && !scene->floating && !scene->scenery;
}

/* How shades become the file's indices. Most of the time goes to deflate, so each bit counts. */
typedef struct {
    int shift, count;
    Colour colours[PALETTE_SIZE];
} Indexing;

/* A scene with scenery has only SHADE_INK, SHADE_FLOOR and each height's first tone, which still
 * differ when they are halved. */
static Indexing indexing_for(const Scene *scene)
{
    Palette own;
    const Colour *colours = palette_of_scene(scene, &own)->colours;
    Indexing indexing = {0, is_ink_and_paper(scene) ? 2 : PALETTE_SIZE};
    memcpy(indexing.colours, colours, sizeof indexing.colours);
    if (!scene->scenery)
        return indexing;
    indexing.shift = 1;
    indexing.count = (SHADE_BITS + 1) / 2;
    indexing.colours[SHADE_INK / 2] = colours[SHADE_INK];
    indexing.colours[SHADE_FLOOR / 2] = colours[SHADE_FLOOR];
    for (int height = 0; height < CITY_HEIGHT; height++)
        indexing.colours[SHADE_TONE(height, 0) / 2] = colours[SHADE_TONE(height, 0)];
    return indexing;
}

/* Reads and writes up to a StampRow past the ends. */
static void copy_row(uint8_t *out, const uint8_t *shades, int width, int scale,
                     const Indexing *indexing)
{
    const uint8_t shift = indexing->shift, bits = indexing->count - 1;
    if (scale == 1)
        for (int x = 0; x < width; x += sizeof(StampRow))
            *(StampRow *)(out + x) = *(const StampRow *)(shades + x) >> shift & bits;
    else
        for (int x = 0; x < width; x++)
            memset(out + x * scale, shades[x] >> shift & bits, scale);
}

GBytes *scene_png(const Scene *scene, Area area, int scale, GError **error)
{
    const int largest_scale = SCENE_PNG_MAX_SIDE / MAX(area.width, area.height);
    if (scale < 1 || scale > largest_scale) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                    _("the scale must be from 1 to %d, as a side may have at most %d pixels"),
                    largest_scale, SCENE_PNG_MAX_SIDE);
        return NULL;
    }

    const Indexing indexing = indexing_for(scene);
    const int width = area.width * scale;
    g_autofree uint8_t *indices = g_malloc(width + sizeof(StampRow));
    PngRows *rows = png_rows_open(width, area.height * scale, indexing.colours, indexing.count);
    for (int top = area.y; top < area.y + area.height; top += BAND_HEIGHT) {
        const Area band = area_intersect(area, (Area){area.x, top, area.width, BAND_HEIGHT});
        g_autoptr(Sheet) sheet = sheet_new(scene, band);
        for (int y = top; y < top + band.height; y++) {
            copy_row(indices, sheet_at(sheet, area.x, y), area.width, scale, &indexing);
            png_rows_add(rows, indices, scale);
        }
    }
    return png_rows_close(rows);
}
