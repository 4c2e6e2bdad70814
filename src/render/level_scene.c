#include "render/level_scene.h"

#include "render/game_view.h"

int level_figures(const Game *game, int level, int view, Figure figures[PIECE_MAX_COUNT])
{
    const MarkerList shown =
        markers_on_show(&game->levels, showing_of_level(game, level), MARKER_NONE);
    int count = 0;
    for (const Marker *marker = shown.markers; marker < shown.markers + shown.count; marker++) {
        const Figure figure = {voxel_of_cell(marker_cell(&game->levels, *marker)),
                               marker_sprite(game, *marker, view % VIEW_COUNT)};
        if (marker_is_piece(*marker) && figure.sprite)
            figures[count++] = figure;
    }
    return count;
}

void level_open_city(City *city, const Game *game, Showing showing, uint8_t switches)
{
    const Rescue *level = &game->levels.rescues[showing.level];
    *city = game->cities[showing.city];
    for (int i = 0; i < level->thing_count && showing_has_level(showing, game); i++) {
        const Thing thing = level->things[i];
        const Cell at = thing.cell;
        if (thing.kind == THING_DOOR)
            city_set_block(city, at.x, at.y, at.z, false);
        else if (thing.kind == THING_FLIP && switches >> (thing.number - 1) & 1)
            city_set_block(city, at.x, at.y, at.z, !city_has_block(city, at.x, at.y, at.z));
    }
}

Picture *piece_picture(const Game *game, Piece piece, int view)
{
    const Sprite *own = piece_sprite(piece, game->sprites, view);
    Sprite sprite = own ? *own : game->blocks[view & 1];
    for (int y = 0; y < SPRITE_SIDE && !own; y++)
        for (int x = SPRITE_SIDE / 2; x < SPRITE_SIDE; x++) {
            const bool on_edge =
                block_hexagon_contains(x, y) &&
                !(block_hexagon_contains(x + 1, y) && block_hexagon_contains(x, y - 1) &&
                  block_hexagon_contains(x, y + 1));
            sprite_set_pixel(&sprite, x, y, on_edge && (x + y) % 2 ? PIXEL_INK : PIXEL_CLEAR);
        }
    Picture *picture = picture_new(SPRITE_SIDE, SPRITE_SIDE);
    picture_draw_sprite(picture, &sprite, 0, 0, COLOUR_INK, COLOUR_PAPER);
    return picture;
}
