#include "formats/pictures/png_file.h"
#include "formats/pictures/sprite_files.h"
#include "formats/pictures/sprite_grid.h"
#include "formats/pictures/tones.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

static Colour colour_of_pixel(Pixel pixel)
{
    return pixel == PIXEL_CLEAR ? COLOUR_CLEAR : pixel == PIXEL_PAPER ? COLOUR_PAPER : COLOUR_INK;
}

/* Of a picture whose tones have been separated. */
static Pixel pixel_of_colour(Colour colour)
{
    return colour == COLOUR_CLEAR ? PIXEL_CLEAR : colour == COLOUR_PAPER ? PIXEL_PAPER : PIXEL_INK;
}

GBytes *sheet_export_png(const FrameSheet *sheet)
{
    const int width = sheet->clips[0].width, height = sheet->clips[0].height;
    const bool in_strips = sheet->count % STRIP_LENGTH == 0 || sheet_is_whole(sheet);
    const int across = in_strips ? STRIP_LENGTH : sheet->count;
    g_autoptr(Picture) picture =
        picture_new(across * width, (sheet->count + across - 1) / across * height);
    picture_fill(picture, COLOUR_CLEAR);
    for (int i = 0; i < sheet->count; i++)
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++)
                picture_row(picture, i / across * height + y)[i % across * width + x] =
                    colour_of_pixel(sheet->clips[i].pixels[y][x]);
    return png_file_encode(picture);
}

static GBytes *export_run(const Game *game, int first, int count)
{
    FrameSet frames = {0};
    for (int i = 0; i < count; i++)
        frames.has[first + i] = true;
    FrameSheet sheet;
    sheet_from_frames(&sheet, game, &frames);
    return sheet_export_png(&sheet);
}

GBytes *sprites_export_png(const Game *game, GError **error)
{
    return export_run(game, 0, game_own_sprite_count(game));
}

GBytes *blocks_export_png(const Game *game, GError **error)
{
    const bool has_ground = !ground_picture_equal(&game->ground, &(GroundPicture){0});
    return export_run(game, FIRST_BLOCK_FRAME, BLOCK_PICTURE_COUNT + has_ground);
}

static void clear_outside_hexagons(Picture *picture)
{
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            if (!block_hexagon_contains(x % SPRITE_SIDE, y % SPRITE_SIDE))
                picture_row(picture, y)[x] = COLOUR_CLEAR;
}

/* Returns whether anything shows in it. */
static bool cut_cell(const Picture *picture, int across, int index, SpriteClip *clip)
{
    const int left = index % across * SPRITE_SIDE, top = index / across * SPRITE_SIDE;
    bool shows = false;
    *clip = (SpriteClip){MIN(picture->width, SPRITE_SIDE), MIN(picture->height, SPRITE_SIDE)};
    for (int y = 0; y < clip->height; y++)
        for (int x = 0; x < clip->width; x++) {
            clip->pixels[y][x] = pixel_of_colour(picture_row(picture, top + y)[left + x]);
            shows |= clip->pixels[y][x] != PIXEL_CLEAR;
        }
    return shows;
}

/* An editor fills up a grid's last row with empty cells, which are no frames. Ours, with a pose to
 * a row, have none such, but for the one after the open engine's last frame. */
static int count_frames(const Picture *picture, int across, int down, int at_least)
{
    int count = across * down;
    SpriteClip last;
    while (down > 1 && (across != STRIP_LENGTH || count > OPEN_SPRITE_COUNT) &&
           count > MAX(across * (down - 1) + 1, at_least) &&
           !cut_cell(picture, across, count - 1, &last))
        count--;
    return count;
}

static gboolean read_at_scale(FrameSheet *sheet, SheetKind kind, const PictureFile *file, int scale,
                              int at_least, GError **error)
{
    g_autoptr(Picture) picture = picture_file_read(file, scale, error);
    if (!picture)
        return FALSE;
    tones_clear_key(picture, SPRITE_SIDE, file->lossy);
    if (kind == SHEET_OF_BLOCKS)
        clear_outside_hexagons(picture);
    tones_separate(picture, SPRITE_SIDE, file->lossy);

    const int across = MAX(picture->width / SPRITE_SIDE, 1);
    const int count =
        count_frames(picture, across, MAX(picture->height / SPRITE_SIDE, 1), at_least);
    if (count > OPEN_SPRITE_COUNT)
        return sprite_grid_refuse_as_too_large(file, error);
    sheet->count = count;
    for (int i = 0; i < count; i++) {
        sheet->offsets[i] = i;
        cut_cell(picture, across, i, &sheet->clips[i]);
    }
    return TRUE;
}

static int scale_for(SheetKind kind, const PictureFile *file, GError **error)
{
    if (kind == SHEET_PASTED && MAX(file->width, file->height) <= SPRITE_SIDE)
        return 1;
    for (int across = 1; kind == SHEET_OF_BLOCKS && across <= SCENERY_ROW_LENGTH; across++)
        if (sprite_grid_scale_as(file, across, 1))
            return sprite_grid_scale_as(file, across, 1);
    return sprite_grid_scale(file, error);
}

gboolean sheet_read_again(FrameSheet *sheet, SheetKind kind, int count, GBytes *bytes,
                          GError **error)
{
    PictureFile file;
    if (!picture_file_open(&file, bytes, error))
        return FALSE;
    int scale = scale_for(kind, &file, error);
    for (int finer = 1; finer < scale; finer++) {
        const int across = file.width / finer / SPRITE_SIDE,
                  down = file.height / finer / SPRITE_SIDE;
        if (scale % finer == 0 && (count + across - 1) / across == down)
            scale = finer;
    }
    return scale && read_at_scale(sheet, kind, &file, scale, count, error);
}

gboolean sheet_read(FrameSheet *sheet, SheetKind kind, GBytes *bytes, GError **error)
{
    return sheet_read_again(sheet, kind, 0, bytes, error);
}

static bool is_row_of_blocks(const FrameSheet *sheet)
{
    return sheet->count == BLOCK_PICTURE_COUNT || sheet->count == SCENERY_ROW_LENGTH;
}

static bool is_solid_hexagons(const FrameSheet *sheet)
{
    if (!is_row_of_blocks(sheet))
        return false;
    for (int i = 0; i < sheet->count; i++)
        for (int y = 0; y < SPRITE_SIDE; y++)
            for (int x = 0; x < SPRITE_SIDE; x++)
                if (block_hexagon_contains(x, y) && sheet->clips[i].pixels[y][x] == PIXEL_CLEAR)
                    return false;
    return true;
}

gboolean sheet_read_for(FrameSheet *sheet, FrameSet *chosen, GBytes *bytes, GError **error)
{
    if (!sheet_read(sheet, SHEET_OF_FRAMES, bytes, error))
        return FALSE;
    if (sheet_is_whole(sheet))
        *chosen = frame_set_around(0, SCOPE_FRAME);
    const int first = frame_set_first(chosen);
    if (!frame_is_block(first) && !is_solid_hexagons(sheet))
        return TRUE;
    if (!sheet_read(sheet, SHEET_OF_BLOCKS, bytes, error))
        return FALSE;
    if (is_row_of_blocks(sheet))
        *chosen =
            frame_set_around(MAX(first - first % STRIP_LENGTH, FIRST_BLOCK_FRAME), SCOPE_FRAME);
    return TRUE;
}

static gboolean import_from(Game *game, const FrameSheet *sheet, int first, GError **error)
{
    const FrameSet start = frame_set_around(first, SCOPE_FRAME);
    Placement placement;
    if (!sheet_place(sheet, &start, &placement, error))
        return FALSE;
    if (sheet_loses_transparency(sheet, &placement, game)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            _("the sheet has no transparency, so every sprite would be a solid "
                              "square; save it with a transparent or magenta background"));
        return FALSE;
    }
    sheet_import_to(sheet, &placement, game);
    return TRUE;
}

gboolean sprites_import_png_from(Game *game, GBytes *bytes, int first, GError **error)
{
    if (first >= game_sprite_count(game)) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                    _("only the open engine has frames from %d on"), SPRITE_COUNT);
        return FALSE;
    }
    FrameSheet sheet;
    return sheet_read(&sheet, SHEET_OF_FRAMES, bytes, error) &&
           import_from(game, &sheet, first, error);
}

gboolean sprites_import_png(Game *game, GBytes *bytes, GError **error)
{
    PictureFile file;
    FrameSheet sheet;
    if (!picture_file_open(&file, bytes, error))
        return FALSE;
    const int scale = sprite_grid_scale(&file, error);
    if (!scale || !read_at_scale(&sheet, SHEET_OF_FRAMES, &file, scale, 0, error))
        return FALSE;
    if (sheet_is_whole(&sheet))
        return import_from(game, &sheet, 0, error);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                _("the picture is %d×%d, but must be 64×240 or another grid of all %d frames, or "
                  "of the open engine’s %d; for "
                  "fewer, give the first with --frame, or use Import Frames on the Sprites page"),
                file.width, file.height, SPRITE_COUNT, OPEN_SPRITE_COUNT);
    return FALSE;
}

gboolean blocks_import_png(Game *game, GBytes *bytes, GError **error)
{
    PictureFile file;
    FrameSheet sheet;
    if (!picture_file_open(&file, bytes, error))
        return FALSE;
    const int scale = MAX(sprite_grid_scale_as(&file, BLOCK_PICTURE_COUNT, 1),
                          sprite_grid_scale_as(&file, SCENERY_ROW_LENGTH, 1));
    if (scale)
        return read_at_scale(&sheet, SHEET_OF_BLOCKS, &file, scale, 0, error) &&
               import_from(game, &sheet, FIRST_BLOCK_FRAME, error);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                _("the picture is %d×%d, but must be 32×16 or a whole multiple of that, or 48×16 "
                  "with the ground"),
                file.width, file.height);
    return FALSE;
}
