#include "formats/pictures/screen_files.h"

#include "formats/pictures/png_file.h"
#include "formats/pictures/scr_file.h"
#include "formats/pictures/screen_source.h"
#include <gio/gio.h>
#include <glib/gi18n.h>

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
        screen_fit_cells(picture, SCREEN_AREA, DITHER_ORDERED, game->screen.bytes);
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

gboolean screen_import_png(Game *game, GBytes *bytes, GError **error)
{
    g_autoptr(ScreenSource) source = screen_source_read(bytes, error);
    if (!source)
        return FALSE;
    const ScreenFit fit = screen_source_plain_fit(source);
    if (!screen_source_fit(source, &fit, game->screen.bytes, error))
        return FALSE;
    game->screen.present = true;
    return TRUE;
}
