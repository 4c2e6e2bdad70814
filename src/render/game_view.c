#include "render/game_view.h"

#include "game/attempt.h"
#include "rules/place.h"

Area game_view_area(int view, Voxel origin)
{
    origin.z = 0;
    const Area corner = projection_stamp(view, voxel_of_cell(voxel_to_cell(origin)));
    return (Area){corner.x + GAME_VIEW_X, corner.y + GAME_VIEW_Y, GAME_VIEW_WIDTH,
                  GAME_VIEW_HEIGHT};
}

Voxel game_view_origin(int view, Voxel middle)
{
    return voxel_subtract(middle, projection_step(view, CENTRED_U, CENTRED_V));
}

void scene_show_as_game(Scene *scene, Scenery *scenery, const Game *game, int rescue, Area area)
{
    *scenery = scenery_of(game, rescue);
    scene->blocks = scenery->blocks;
    if (scene->look != LOOK_SPECTRUM || scene->view == VIEW_TOP || scene->upper == UPPER_GHOSTED)
        return;
    const bool is_plain = colours_equal(&scenery->colours, &(Colours){0}) &&
                          ground_picture_equal(&scenery->ground, &(GroundPicture){0});
    scene->scenery = is_plain ? NULL : scenery;
    scene->view_top = area.y;
    scene->outlines_figures = game_has_dark_ground(game);
}

Picture *scene_picture_as_game(Scene scene, const Game *game, int rescue, Area area)
{
    Scenery scenery;
    scene_show_as_game(&scene, &scenery, game, rescue, area);
    return scene_picture(&scene, area, ZOOM_ACTUAL);
}

Picture *scene_preview(Scene scene, const Game *game, int rescue, Area area)
{
    Scenery scenery;
    scene_show_as_game(&scene, &scenery, game, rescue, area);
    scene.scenery = &scenery;
    return scene_picture(&scene, area, ZOOM_ACTUAL);
}

Figure figure_of_object(const Game *game, const Object *object, int view)
{
    const int index = sprite_index_of_frame(sprite_frame_of_object(object, view % VIEW_COUNT));
    return (Figure){voxel_of_cell(object_cell(object)), index < 0 ? NULL : &game->sprites[index]};
}

void picture_draw_sprite(Picture *picture, const Sprite *sprite, int x, int y, Colour ink,
                         Colour paper)
{
    const Area area = area_intersect((Area){x, y, SPRITE_SIDE, SPRITE_SIDE},
                                     (Area){0, 0, picture->width, picture->height});
    for (int row = area.y; row < area.y + area.height; row++)
        for (int column = area.x; column < area.x + area.width; column++) {
            const Pixel pixel = sprite_pixel(sprite, column - x, row - y);
            if (pixel != PIXEL_CLEAR)
                picture_row(picture, row)[column] = pixel == PIXEL_PAPER ? paper : ink;
        }
}
