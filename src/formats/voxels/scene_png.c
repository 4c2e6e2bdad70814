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

/* Reads and writes up to a StampRow past the ends. */
static void copy_row(uint8_t *out, const uint8_t *shades, int width, int scale, uint8_t bits)
{
    if (scale == 1)
        for (int x = 0; x < width; x += sizeof(StampRow))
            *(StampRow *)(out + x) = *(const StampRow *)(shades + x) & bits;
    else
        for (int x = 0; x < width; x++)
            memset(out + x * scale, shades[x] & bits, scale);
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

    const int colour_count = is_ink_and_paper(scene) ? 2 : PALETTE_SIZE;
    const int width = area.width * scale;
    g_autofree uint8_t *indices = g_malloc(width + sizeof(StampRow));
    Palette own;
    PngRows *rows = png_rows_open(width, area.height * scale,
                                  palette_of_scene(scene, &own)->colours, colour_count);
    for (int top = area.y; top < area.y + area.height; top += BAND_HEIGHT) {
        const Area band = area_intersect(area, (Area){area.x, top, area.width, BAND_HEIGHT});
        g_autoptr(Sheet) sheet = sheet_new(scene, band);
        for (int y = top; y < top + band.height; y++) {
            copy_row(indices, sheet_at(sheet, area.x, y), area.width, scale, colour_count - 1);
            png_rows_add(rows, indices, scale);
        }
    }
    return png_rows_close(rows);
}
