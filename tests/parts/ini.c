#include "parts/ini.h"

#include "formats/parts/levels_ini.h"
#include "formats/parts/templates.h"

void import_text(Game *game, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(GError) error = NULL;
    levels_ini_import(game, bytes, &error);
    g_assert_no_error(error);
}

void assert_refused(EngineKind engine, const char *text, const char *message)
{
    Game game;
    template_load(TEMPLATE_STARTER, &game);
    game.engine = engine;
    const Game before = game;
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(GError) error = NULL;
    g_assert_false(levels_ini_import(&game, bytes, &error));
    if (!g_str_has_prefix(error->message, message))
        g_assert_cmpstr(error->message, ==, message);
    g_assert_cmpint(game_diff(&game, &before), ==, 0);
}

char *export_text(const Game *game)
{
    g_autoptr(GBytes) bytes = levels_ini_export(game, NULL);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}
