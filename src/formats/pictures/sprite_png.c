#include "formats/pictures/picture_file.h"
#include "formats/pictures/png_file.h"
#include "formats/pictures/sprite_files.h"
#include "formats/pictures/tones.h"
#include "game/sprite_edit/figure_edit.h"
#include "game/sprite_edit/frames.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

typedef struct {
    int across, down; /* in frames */
} Layout;

static const Layout layouts[] = {
    [SHEET_SPRITES] = {STRIP_LENGTH, STRIP_COUNT},
    [SHEET_BLOCKS] = {BLOCK_PICTURE_COUNT, 1},
    [SHEET_FRAME] = {1, 1},
};

static Colour colour_of_pixel(Pixel pixel)
{
    return pixel == PIXEL_CLEAR ? COLOUR_CLEAR : pixel == PIXEL_PAPER ? COLOUR_PAPER : COLOUR_INK;
}

/* Of a picture whose tones have been separated. */
static Pixel pixel_of_colour(Colour colour)
{
    return colour == COLOUR_CLEAR ? PIXEL_CLEAR : colour == COLOUR_PAPER ? PIXEL_PAPER : PIXEL_INK;
}

static int frame_at(SheetKind kind, int x, int y)
{
    return y / SPRITE_SIDE * layouts[kind].across + x / SPRITE_SIDE;
}

static GBytes *export_sheet(SheetKind kind, const Sprite *sprites)
{
    g_autoptr(Picture) sheet =
        picture_new(layouts[kind].across * SPRITE_SIDE, layouts[kind].down * SPRITE_SIDE);
    for (int y = 0; y < sheet->height; y++)
        for (int x = 0; x < sheet->width; x++)
            picture_row(sheet, y)[x] = colour_of_pixel(
                sprite_pixel(&sprites[frame_at(kind, x, y)], x % SPRITE_SIDE, y % SPRITE_SIDE));
    return png_file_encode(sheet);
}

/* 0 when the picture is no such sheet. */
static int scale_of(SheetKind kind, int width, int height)
{
    const int scale = width / (layouts[kind].across * SPRITE_SIDE), side = scale * SPRITE_SIDE;
    return width == side * layouts[kind].across && height == side * layouts[kind].down ? scale : 0;
}

static void clear_outside_hexagons(Picture *sheet)
{
    for (int y = 0; y < sheet->height; y++)
        for (int x = 0; x < sheet->width; x++)
            if (!block_hexagon_contains(x % SPRITE_SIDE, y))
                picture_row(sheet, y)[x] = COLOUR_CLEAR;
}

/* As ink, paper and clear. */
static Picture *read_tones(SheetKind kind, const PictureFile *file, int scale, GError **error)
{
    Picture *picture = picture_file_read(file, scale, error);
    if (!picture)
        return NULL;
    tones_clear_key(picture, SPRITE_SIDE, file->lossy);
    if (kind == SHEET_BLOCKS)
        clear_outside_hexagons(picture);
    tones_separate(picture, SPRITE_SIDE, file->lossy);
    return picture;
}

static Picture *decode_sheet(SheetKind kind, GBytes *bytes, GError **error)
{
    PictureFile file;
    if (!picture_file_open(&file, bytes, error))
        return NULL;
    const int scale = scale_of(kind, file.width, file.height);
    if (scale > 0)
        return read_tones(kind, &file, scale, error);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                _("the picture is %d×%d, but must be %d×%d or a whole multiple of that"),
                file.width, file.height, layouts[kind].across * SPRITE_SIDE,
                layouts[kind].down * SPRITE_SIDE);
    return NULL;
}

static void take_sheet(SheetKind kind, const Picture *sheet, Sprite *sprites)
{
    for (int y = 0; y < sheet->height; y++)
        for (int x = 0; x < sheet->width; x++) {
            Sprite *sprite = &sprites[frame_at(kind, x, y)];
            const int u = x % SPRITE_SIDE, v = y % SPRITE_SIDE;
            const Pixel pixel = pixel_of_colour(picture_row(sheet, y)[x]);
            if (colour_of_pixel(pixel) != colour_of_pixel(sprite_pixel(sprite, u, v)))
                sprite_set_pixel(sprite, u, v, pixel);
        }
}

static gboolean import_sheet(SheetKind kind, Sprite *sprites, GBytes *bytes, GError **error)
{
    g_autoptr(Picture) sheet = decode_sheet(kind, bytes, error);
    if (sheet)
        take_sheet(kind, sheet, sprites);
    return sheet != NULL;
}

static bool any_see_through(const Game *game)
{
    for (int i = 0; i < SPRITE_COUNT; i++)
        if (sprite_has_see_through(&game->sprites[i]))
            return true;
    return false;
}

GBytes *sprites_export_png(const Game *game, GError **error)
{
    return export_sheet(SHEET_SPRITES, game->sprites);
}

gboolean sprites_import_png(Game *game, GBytes *bytes, GError **error)
{
    Game changed = *game;
    if (!import_sheet(SHEET_SPRITES, changed.sprites, bytes, error))
        return FALSE;
    if (any_see_through(game) && !any_see_through(&changed)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            _("the sheet has no transparency, so every sprite would be a solid "
                              "square; save it with a transparent or magenta background"));
        return FALSE;
    }
    *game = changed;
    return TRUE;
}

GBytes *blocks_export_png(const Game *game, GError **error)
{
    return export_sheet(SHEET_BLOCKS, game->blocks);
}

gboolean blocks_import_png(Game *game, GBytes *bytes, GError **error)
{
    if (!import_sheet(SHEET_BLOCKS, game->blocks, bytes, error))
        return FALSE;
    for (int i = 0; i < BLOCK_PICTURE_COUNT; i++)
        sprite_hold_to_hexagon(&game->blocks[i]);
    return TRUE;
}

GBytes *frame_export_png(const Sprite *sprite)
{
    return export_sheet(SHEET_FRAME, sprite);
}

gboolean frame_import_png(Sprite *sprite, GBytes *bytes, GError **error)
{
    return import_sheet(SHEET_FRAME, sprite, bytes, error);
}

gboolean sheet_identify(GBytes *bytes, SheetKind *kind, GError **error)
{
    PictureFile file;
    if (!picture_file_open(&file, bytes, error))
        return FALSE;
    const int width = file.width, height = file.height;
    for (*kind = 0; *kind < G_N_ELEMENTS(layouts); ++*kind)
        if (scale_of(*kind, width, height) > 0)
            return TRUE;
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                _("the picture is %d×%d, but must be a frame (16×16), the blocks (32×16), a sprite "
                  "sheet (64×240) or a whole multiple of one of those"),
                width, height);
    return FALSE;
}

GBytes *clip_export_png(const SpriteClip *clip)
{
    g_autoptr(Picture) picture = picture_new(clip->width, clip->height);
    for (int y = 0; y < clip->height; y++)
        for (int x = 0; x < clip->width; x++)
            picture_row(picture, y)[x] = colour_of_pixel(clip->pixels[y][x]);
    return png_file_encode(picture);
}

gboolean clip_import_png(SpriteClip *clip, GBytes *bytes, GError **error)
{
    PictureFile file;
    if (!picture_file_open(&file, bytes, error))
        return FALSE;
    const int width = file.width, height = file.height;
    const int scale = MAX(scale_of(SHEET_FRAME, width, height), 1);
    if (MAX(width, height) > scale * SPRITE_SIDE) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("the picture is %d×%d, but must fit in 16×16 or be a whole multiple of that"),
                    width, height);
        return FALSE;
    }
    g_autoptr(Picture) picture = read_tones(SHEET_FRAME, &file, scale, error);
    if (!picture)
        return FALSE;
    *clip = (SpriteClip){picture->width, picture->height};
    for (int y = 0; y < clip->height; y++)
        for (int x = 0; x < clip->width; x++)
            clip->pixels[y][x] = pixel_of_colour(picture_row(picture, y)[x]);
    return TRUE;
}
