/* The 240x116 pixels that the game shows, and sprites on their own. */
#pragma once

#include "game/game.h"
#include "render/scene.h"

enum { GAME_VIEW_X = 8, GAME_VIEW_Y = 12, GAME_VIEW_WIDTH = 240, GAME_VIEW_HEIGHT = 116 };

/* The area of the plane that the game shows for an origin, in the editor's coordinates. */
Area game_view_area(int view, Voxel origin);

/* The origin that puts `middle` where a view key puts the player. */
Voxel game_view_origin(int view, Voxel middle);

/* Gives a scene on BACKDROP_PAPER the pictures and colours of a rescue, or of SCENERY_OF_GAME, in a
 * view that begins where `area` does. It then points into `scenery`, which this fills in. The
 * original's look stays pure black and white, for files. */
void scene_show_as_game(Scene *scene, Scenery *scenery, const Game *game, int rescue, Area area);

/* Paints `area` so, at its actual size. */
Picture *scene_picture_as_game(Scene scene, const Game *game, int rescue, Area area);

/* The same for one of the game's four views, but with even the original's white as the screen has
 * it, which is not bright. */
Picture *scene_preview(Scene scene, const Game *game, int rescue, Area area);

/* The figure for an object. Its sprite is NULL when the object's frame has no picture. */
Figure figure_of_object(const Game *game, const Object *object, int view);

/* Draws a sprite with its top left at (x, y), clipped to the picture. */
void picture_draw_sprite(Picture *picture, const Sprite *sprite, int x, int y, Colour ink,
                         Colour paper);
