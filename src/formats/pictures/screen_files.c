#include "formats/pictures/screen_files.h"

#include "formats/pictures/decoders.h"
#include "formats/pictures/png_file.h"
#include "formats/pictures/scr_file.h"
#include "formats/pictures/screen_source.h"
#include "game/look/backdrop.h"
#include <gio/gio.h>
#include <glib/gi18n.h>

static GBytes *export_scr(const Game *game, GameParts part, GError **error)
{
    const ScreenPicture *screen = game_picture(game, part);
    if (screen->present)
        return g_bytes_new(screen->bytes, SCREEN_FILE_SIZE);
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                        part == PART_SCREEN ? _("the game has no loading screen")
                                            : _("the game has no picture on that screen"));
    return NULL;
}

static gboolean import_scr(Game *game, GameParts part, GBytes *bytes, GError **error)
{
    if (!scr_file_is_known(bytes)) {
        if (g_bytes_get_size(bytes) == SCREEN_FILE_SIZE) /* with a disk's header */
            return picture_file_fail_cut_off(error);
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("a Spectrum screen has %d bytes, but this file has %zu"), SCREEN_FILE_SIZE,
                    g_bytes_get_size(bytes));
        return FALSE;
    }
    ScreenPicture screen = *game_picture(game, part);
    if (!scr_file_copy(bytes, screen.bytes)) {
        g_autoptr(Picture) picture = scr_file_draw(bytes);
        screen_fit_cells(picture, SCREEN_AREA, DITHER_ORDERED, screen.bytes);
    }
    game_set_picture(game, part, screen.bytes);
    return TRUE;
}

static GBytes *export_png(const Game *game, GameParts part, GError **error)
{
    g_autoptr(GBytes) screen = export_scr(game, part, error);
    if (!screen)
        return NULL;
    g_autoptr(Picture) picture = picture_new(SCREEN_WIDTH, SCREEN_HEIGHT);
    screen_draw(g_bytes_get_data(screen, NULL), false, picture, 0, 0);
    return png_file_encode(picture);
}

static gboolean import_png(Game *game, GameParts part, GBytes *bytes, GError **error)
{
    g_autoptr(ScreenSource) source = screen_source_read(bytes, error);
    if (!source)
        return FALSE;
    const ScreenFit fit = screen_source_plain_fit(source);
    return screen_source_give(source, &fit, game, part, error);
}

#define DEFINE_FORMAT(name, part, format)                                                          \
    GBytes *name##_export_##format(const Game *game, GError **error)                               \
    {                                                                                              \
        return export_##format(game, part, error);                                                 \
    }                                                                                              \
    gboolean name##_import_##format(Game *game, GBytes *bytes, GError **error)                     \
    {                                                                                              \
        return import_##format(game, part, bytes, error);                                          \
    }

DEFINE_FORMAT(screen, PART_SCREEN, scr)
DEFINE_FORMAT(screen, PART_SCREEN, png)
DEFINE_FORMAT(title, PART_TITLE_PICTURE, scr)
DEFINE_FORMAT(title, PART_TITLE_PICTURE, png)
DEFINE_FORMAT(panel, PART_PANEL_PICTURE, scr)
DEFINE_FORMAT(panel, PART_PANEL_PICTURE, png)
DEFINE_FORMAT(ending, PART_ENDING_PICTURE, scr)
DEFINE_FORMAT(ending, PART_ENDING_PICTURE, png)
