#include "support/expected_view.h"

#include "game/attempt.h"
#include "rules/place.h"

static bool is_in_silhouette(const Sprite *sprite, int x, int y)
{
    return MIN(x, y) >= 0 && MAX(x, y) < SPRITE_SIDE && sprite_pixel(sprite, x, y) != PIXEL_CLEAR;
}

static bool is_inside_silhouette(const Sprite *sprite, int x, int y)
{
    return is_in_silhouette(sprite, x - 1, y) && is_in_silhouette(sprite, x + 1, y) &&
           is_in_silhouette(sprite, x, y - 1) && is_in_silhouette(sprite, x, y + 1);
}

/* The stamp of a figure's place, with a square of one kind of pixel there and no other figure. */
static Picture *paint_square(Scene scene, Voxel at, Pixel pixel)
{
    Sprite clear = {0}, square = {0};
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++) {
            sprite_set_pixel(&clear, x, y, PIXEL_CLEAR);
            sprite_set_pixel(&square, x, y, pixel);
        }
    Figure figures[OBJECT_COUNT + 1];
    for (int i = 0; i < scene.figure_count; i++)
        figures[i] = (Figure){scene.figures[i].at, &clear};
    figures[scene.figure_count++] = (Figure){at, &square};
    scene.figures = figures;
    return scene_picture(&scene, projection_stamp(scene.view, at), ZOOM_ACTUAL);
}

/* Where blocks hide the figure, draws its silhouette in paper with an edge of ink. */
static void draw_outline(Picture *picture, Area area, const Scene *scene, const Figure *figure)
{
    g_autoptr(Picture) dark = paint_square(*scene, figure->at, PIXEL_INK);
    g_autoptr(Picture) light = paint_square(*scene, figure->at, PIXEL_PAPER);
    Sprite outline = {0};
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++) {
            Pixel pixel = PIXEL_CLEAR;
            if (picture_row(dark, y)[x] == picture_row(light, y)[x] &&
                is_in_silhouette(figure->sprite, x, y))
                pixel = is_inside_silhouette(figure->sprite, x, y) ? PIXEL_PAPER : PIXEL_INK;
            sprite_set_pixel(&outline, x, y, pixel);
        }
    const Area stamp = projection_stamp(scene->view, figure->at);
    picture_draw_sprite(picture, &outline, stamp.x - area.x, stamp.y - area.y, COLOUR_INK,
                        COLOUR_PAPER);
}

Picture *game_view_picture(const Game *game, const Variables *variables,
                           const Object objects[OBJECT_COUNT])
{
    const Voxel origin = voxel_of_cell(
        (Cell){coordinate_swap(variables->origin_x), coordinate_swap(variables->origin_y), 0});
    const int highest = CITY_HEIGHT + (game->levels.tweaks & TWEAK_ROOF_JUMP ? 1 : 0);
    City city = game->cities[0];
    Figure figures[OBJECT_COUNT];
    int people = 0; /* the first figures, which have outlines */
    Scene scene = {.city = &city,
                   .blocks = game->blocks,
                   .view = variables->view % VIEW_COUNT,
                   .figures = figures};
    if (objects)
        city_flip_ants(&city, objects);
    for (int i = 0; objects && i < OBJECT_COUNT; i++) {
        Figure figure = figure_of_object(game, &objects[i], scene.view);
        /* The world wraps: take the copy that is nearest to the origin. */
        figure.at.x = origin.x + (int8_t)(figure.at.x - origin.x);
        figure.at.y = origin.y + (int8_t)(figure.at.y - origin.y);
        if (!figure.sprite || figure.at.z > highest)
            continue;
        figures[scene.figure_count++] = figure;
        people += i == OBJECT_PLAYER || (i == OBJECT_FRIEND && objects[i].state != FRIEND_LOST);
    }
    const Area area = game_view_area(scene.view, origin);
    Picture *picture = scene_picture(&scene, area, ZOOM_ACTUAL);
    while (game->levels.camera == CAMERA_FOLLOW && people)
        draw_outline(picture, area, &scene, &figures[--people]);
    return picture;
}
