#include "app/sprites/sprite_pictures.h"

#include "game/sprite_edit/frames.h"
#include "render/game_view.h"

enum { MARGIN = 2, CELL = SPRITE_SIDE + 2 * MARGIN, GROUND_WIDTH = 28 };

Picture *sprite_thumbnail(const Sprite *sprite)
{
    Picture *picture = picture_new(SPRITE_SIDE, SPRITE_SIDE);
    picture_draw_sprite(picture, sprite, 0, 0, COLOUR_INK, COLOUR_PAPER);
    return picture;
}

Picture *sprite_strip_picture(const Game *game, int frame, bool walking, unsigned tick)
{
    Picture *picture = picture_new(STRIP_LENGTH * CELL, CELL);
    picture_fill(picture, COLOUR_PAPER);
    for (int i = 0; i < MIN(STRIP_LENGTH, figure_length(frame)); i++) {
        const int facing = frame - frame % STRIP_LENGTH + i;
        const int shown = walking ? frame_at_tick(facing, tick) : facing;
        picture_draw_sprite(picture, &game->sprites[shown], i * CELL + MARGIN, MARGIN, COLOUR_INK,
                            COLOUR_PAPER);
    }
    return picture;
}

Picture *sprite_cast_picture(const Game *game)
{
    int frames[2 + CHASER_KIND_COUNT] = {sprite_index_of_frame(FRAME_BOY),
                                         sprite_index_of_frame(FRAME_GIRL)};
    int count = 2;
    for (ChaserKind kind = 0; kind < CHASER_KIND_COUNT; kind++)
        if (sprite_index_of_chaser(kind) < game_sprite_count(game))
            frames[count++] = sprite_index_of_chaser(kind);
    Picture *picture = picture_new(count * CELL, CELL);
    picture_fill(picture, COLOUR_PAPER);
    for (int i = 0; i < count; i++)
        picture_draw_sprite(picture, &game->sprites[frames[i]], i * CELL + MARGIN, MARGIN,
                            COLOUR_INK, COLOUR_PAPER);
    return picture;
}

Picture *sprite_ground_picture(const Sprite *sprite, bool masked)
{
    Picture *picture = picture_new(GROUND_WIDTH, CELL + MARGIN);
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            picture_row(picture, y)[x] = (x + y) % 2 ? COLOUR_INK : COLOUR_PAPER;
    Sprite drawn = *sprite;
    for (int y = 0; y < SPRITE_SIDE && !masked; y++)
        drawn.rows[y][0].mask = drawn.rows[y][1].mask = 0xFF;
    picture_draw_sprite(picture, &drawn, (picture->width - SPRITE_SIDE) / 2,
                        (picture->height - SPRITE_SIDE) / 2, COLOUR_INK, COLOUR_PAPER);
    return picture;
}

Picture *sprite_city_picture(const Game *game, const Sprite *sprite, Viewpoint viewpoint, int width,
                             int height)
{
    const Levels *levels = &game->levels;
    const int place = viewpoint.number % (levels->rescue_count + 1);
    const int rescue = place < levels->rescue_count ? place : 0;
    const bool at_spot = rescue == place && rescue_has_friend(&levels->rescues[rescue]);
    const Cell cell = at_spot ? levels->rescues[rescue].spots[0] : levels_start_in(levels, rescue);
    const Figure figure = {voxel_of_cell(cell), sprite};
    const Scene scene = {game_city_of(game, rescue), game->blocks, viewpoint.view,
                         .figures = &figure, .figure_count = 1};
    const Area stamp = projection_stamp(viewpoint.view, figure.at);
    const Area area = {stamp.x - (width - SPRITE_SIDE) / 2, stamp.y - (height - SPRITE_SIDE) / 2,
                       width, height};
    const int look = viewpoint.block_frame ? frame_scenery(viewpoint.block_frame) : rescue;
    return scene_preview(scene, game, look, area);
}

/* Those that differ between a figure of paper and one of ink. */
static int visible_pixels(const Game *game, Viewpoint viewpoint)
{
    Sprite paper = {0}, ink;
    memset(&ink, 0xFF, sizeof ink);
    g_autoptr(Picture) light = sprite_city_picture(game, &paper, viewpoint, CELL, CELL);
    g_autoptr(Picture) dark = sprite_city_picture(game, &ink, viewpoint, CELL, CELL);
    int count = 0;
    for (int i = 0; i < CELL * CELL; i++)
        count += light->pixels[i] != dark->pixels[i];
    return count;
}

Viewpoint sprite_best_viewpoint(const Game *game, int number)
{
    Viewpoint best = {number, 0};
    for (Viewpoint other = {number, 1}; other.view < VIEW_COUNT; other.view++)
        if (visible_pixels(game, other) > visible_pixels(game, best))
            best = other;
    return best;
}
