#include "formats/pictures/screen_files.h"

#include "formats/pictures/picture_file.h"
#include "formats/pictures/png_file.h"
#include "formats/pictures/scr_file.h"
#include "formats/pictures/screen_fit.h"
#include <gio/gio.h>
#include <glib/gi18n.h>

enum { DETAIL = 4 };

static gboolean has_screen(const Game *game, GError **error)
{
    if (!game->screen.present)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                            _("the game has no loading screen"));
    return game->screen.present;
}

GBytes *screen_export_scr(const Game *game, GError **error)
{
    return has_screen(game, error) ? g_bytes_new(game->screen.bytes, SCREEN_FILE_SIZE) : NULL;
}

gboolean screen_import_scr(Game *game, GBytes *bytes, GError **error)
{
    if (!scr_file_is_known(bytes)) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("a Spectrum screen has %d bytes, but this file has %zu"), SCREEN_FILE_SIZE,
                    g_bytes_get_size(bytes));
        return FALSE;
    }
    if (!scr_file_copy(bytes, game->screen.bytes)) {
        g_autoptr(Picture) picture = scr_file_draw(bytes);
        screen_fit_cells(picture, game->screen.bytes);
    }
    game->screen.present = true;
    return TRUE;
}

GBytes *screen_export_png(const Game *game, GError **error)
{
    if (!has_screen(game, error))
        return NULL;
    g_autoptr(Picture) picture = picture_new(SCREEN_WIDTH, SCREEN_HEIGHT);
    screen_draw(game->screen.bytes, false, picture, 0, 0);
    return png_file_encode(picture);
}

/* A screen that was scaled up by a whole number reduces exactly. Anything else keeps some pixels
 * for each of the screen's, for the smooth scaling that follows. */
static int reduction(const PictureFile *file)
{
    const int width = file->width, height = file->height;
    const int scale = MAX(width / SCREEN_WIDTH, height / SCREEN_HEIGHT);
    if (file->lossy && scale >= DETAIL)
        return 1 << g_bit_storage(scale / DETAIL);
    if (width == scale * SCREEN_WIDTH && height == scale * SCREEN_HEIGHT)
        return scale;
    return scale / DETAIL + 1;
}

gboolean screen_import_png(Game *game, GBytes *bytes, GError **error)
{
    PictureFile file;
    if (!picture_file_open(&file, bytes, error))
        return FALSE;
    g_autoptr(Picture) picture = picture_file_read(&file, reduction(&file), error);
    if (!picture)
        return FALSE;
    g_autoptr(Picture) framed = screen_frame_picture(picture);
    screen_fit_cells(framed, game->screen.bytes);
    game->screen.present = true;
    return TRUE;
}
