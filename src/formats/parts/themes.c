#include "formats/parts/themes.h"

#include "config.h"
#include "formats/parts/parts.h"
#include "formats/pictures/fonts.h"
#include "game/scenery.h"
#include "theme_resources.h"
#include <glib/gi18n.h>

static const struct {
    const char *folder, *label;
    ColourSchemeId scheme;
    ReadyFont font;
} themes[THEME_COUNT] = {
    [THEME_PLAIN] = {NULL, N_("Plain"), SCHEME_CLASSIC, FONT_STANDARD},
    [THEME_STATION] = {"station", N_("Space Station"), SCHEME_NIGHT, FONT_CIRCUIT},
    [THEME_CASTLE] = {"castle", N_("Castle"), SCHEME_MEADOW, FONT_KEEP},
    [THEME_SEASIDE] = {"seaside", N_("Seaside"), SCHEME_HARBOUR, FONT_BUBBLE},
};

const char *theme_label(Theme theme)
{
    return _(themes[theme].label);
}

static void import_file(Game *game, const char *folder, const char *part_name, const char *ending)
{
    g_autofree char *path =
        g_strdup_printf(APP_RESOURCES "/themes/%s/%s.%s", folder, part_name, ending);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_resource_lookup_data(theme_get_resource(), path, 0, &error);
    if (!bytes || !part_import(game, part_name, path, bytes, &error))
        g_error("%s: %s", path, error->message);
}

void theme_apply(Theme theme, Game *game)
{
    const char *folder = themes[theme].folder;
    memset(&game->look, 0, sizeof game->look);
    scenery_set_scheme(game, SCENERY_OF_GAME, themes[theme].scheme);
    font_choose(&game->look.font, themes[theme].font);
    if (!folder)
        return;
    import_file(game, folder, "title", "scr");
    import_file(game, folder, "panel", "scr");
    import_file(game, folder, "ending", "scr");
    game->look.layout = (Layout){0};
    import_file(game, folder, "layout", "ini");
}
