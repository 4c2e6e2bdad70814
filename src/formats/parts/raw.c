#include "formats/parts/raw.h"

#include "formats/text_file.h"
#include "game/sprite_edit/frames.h"
#include <glib/gi18n.h>

GBytes *city_bin_export(const Game *game, GError **error)
{
    return g_bytes_new(&game->cities[0], sizeof game->cities[0]);
}

gboolean city_bin_import(Game *game, GBytes *bytes, GError **error)
{
    size_t size;
    const uint8_t *columns = g_bytes_get_data(bytes, &size);
    if (size != sizeof game->cities[0])
        return text_refuse(error, _("a city is %zu bytes, and this file has %zu"),
                           sizeof game->cities[0], size);
    for (size_t i = 0; i < size; i++)
        if (columns[i] > COLUMN_FULL)
            return text_refuse(error,
                               _("the cell %zu,%zu has bit 6 or 7 set, and a city is only six "
                                 "blocks high"),
                               i % CITY_SIDE, i / CITY_SIDE);
    memcpy(&game->cities[0], columns, size);
    return TRUE;
}

GBytes *sprites_bin_export(const Game *game, GError **error)
{
    return g_bytes_new(game->sprites, game_own_sprite_count(game) * sizeof(Sprite));
}

gboolean sprites_bin_import(Game *game, GBytes *bytes, GError **error)
{
    size_t size;
    const uint8_t *frames = g_bytes_get_data(bytes, &size);
    if (size != sizeof(Sprite[SPRITE_COUNT]) && size != sizeof game->sprites)
        return text_refuse(
            error,
            _("the sprites are %zu bytes, or %zu with the open engine’s, and this file has %zu"),
            sizeof(Sprite[SPRITE_COUNT]), sizeof game->sprites, size);
    memcpy(game->sprites, frames, MIN(size, game_sprite_count(game) * sizeof(Sprite)));
    return TRUE;
}
