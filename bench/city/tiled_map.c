#include "tiled_map.h"

#include "formats/pictures/png_file.h"
#include "render/game_view.h"

static char *write_file(const char *folder, const char *name, const char *contents, gssize size)
{
    char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_mkdir_with_parents(parent, 0700);
    g_assert_true(g_file_set_contents(path, contents, size, NULL));
    return path;
}

char *tiled_map_write(const Game *game, const char *folder)
{
    g_autoptr(Picture) tile = picture_new(SPRITE_SIDE, SPRITE_SIDE);
    picture_draw_sprite(tile, &game->blocks[0], 0, 0, COLOUR_INK, COLOUR_PAPER);
    g_autoptr(GBytes) png = png_file_encode(tile);
    g_free(write_file(folder, "block.png", g_bytes_get_data(png, NULL), g_bytes_get_size(png)));

    g_autoptr(GString) map = g_string_new(
        "<?xml version='1.0' encoding='UTF-8'?>\n"
        "<map version='1.8' orientation='isometric' renderorder='right-down' width='128' "
        "height='128' tilewidth='16' tileheight='8'>\n"
        "<tileset firstgid='1' name='block' tilewidth='16' tileheight='16' tilecount='1' "
        "columns='1'><image source='block.png' width='16' height='16'/></tileset>\n");
    for (int z = 0; z < CITY_HEIGHT; z++) {
        g_string_append_printf(
            map,
            "<layer id='%d' name='%d' width='128' height='128' offsety='%d'><data encoding='csv'>",
            z + 1, z + 1, -8 * z);
        /* Tiled's x runs down to the right, and its y down to the left. */
        for (int i = 0; i < CITY_SIDE * CITY_SIDE; i++)
            g_string_append_printf(
                map, i ? ",%d" : "%d",
                city_has_block(&game->cities[0], CITY_SIDE - 1 - i / CITY_SIDE, i % CITY_SIDE, z));
        g_string_append(map, "</data></layer>\n");
    }
    g_string_append(map, "</map>\n");
    return write_file(folder, "city.tmx", map->str, map->len);
}

char **tiled_environment(const char *folder)
{
    g_free(write_file(folder, "mapeditor.org/tiled.conf",
                      "[Install]\nCheckForUpdates=false\nDisplayNews=false\n", -1));
    char **environment = g_get_environ();
    const char *const homes[] = {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME",
                                 "XDG_RUNTIME_DIR"};
    for (size_t i = 0; i < G_N_ELEMENTS(homes); i++)
        environment = g_environ_setenv(environment, homes[i], folder, TRUE);
    return environment;
}
