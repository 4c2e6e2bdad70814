#include "render/level_scene.h"

#include "render/game_view.h"

int level_figures(const Game *game, int level, int view, Figure *figures)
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

static bool is_on_hexagons_edge(int x, int y)
{
    return block_hexagon_contains(x, y) &&
           !(block_hexagon_contains(x - 1, y) && block_hexagon_contains(x + 1, y) &&
             block_hexagon_contains(x, y - 1) && block_hexagon_contains(x, y + 1));
}

static Pixel outline_pixel(int x, int y)
{
    return is_on_hexagons_edge(x, y) && (x + y) % 2 ? PIXEL_INK : PIXEL_CLEAR;
}

static Pixel striped_pixel(int x, int y)
{
    if (!block_hexagon_contains(x, y))
        return PIXEL_CLEAR;
    return is_on_hexagons_edge(x, y) || (x + y) % 4 == 0 ? PIXEL_INK : PIXEL_PAPER;
}

static gpointer draw_flip_marks(gpointer unused)
{
    static Sprite marks[2];
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++) {
            sprite_set_pixel(&marks[false], x, y, outline_pixel(x, y));
            sprite_set_pixel(&marks[true], x, y, striped_pixel(x, y));
        }
    return marks;
}

int level_flip_marks(const Game *game, int level, Figure marks[THING_MAX_COUNT])
{
    static GOnce once = G_ONCE_INIT;
    const Sprite *sprites = g_once(&once, draw_flip_marks, NULL);
    const Rescue *rescue = &game->levels.rescues[level];
    int count = 0;
    for (int i = 0; i < rescue->thing_count; i++) {
        const Cell at = rescue->things[i].cell;
        if (rescue->things[i].kind == THING_FLIP)
            marks[count++] =
                (Figure){voxel_of_cell(at),
                         &sprites[city_has_block(game_city_of(game, level), at.x, at.y, at.z)]};
    }
    return count;
}

Colour link_colour(int number)
{
    static const Colour colours[LINK_COUNT] = {0xFFC64600, 0xFF1A5FB4, 0xFF1B7A4B, 0xFF813D9C};
    return colours[(number - 1) % LINK_COUNT];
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
        for (int x = SPRITE_SIDE / 2; x < SPRITE_SIDE; x++)
            sprite_set_pixel(&sprite, x, y, outline_pixel(x, y));
    Picture *picture = picture_new(SPRITE_SIDE, SPRITE_SIDE);
    picture_draw_sprite(picture, &sprite, 0, 0, COLOUR_INK, COLOUR_PAPER);
    return picture;
}
