/* Buttons that show the ready-made schemes and grounds, with a game's own blocks and player. */
#pragma once

#include "app/pixel_view.h"
#include "game/scenery.h"

typedef struct {
    FmPixelView *schemes[COLOUR_SCHEME_COUNT], *grounds[GROUND_PRESET_COUNT];
} SceneryTiles;

/* They activate colours.scheme and colours.ground. */
void scenery_tiles_fill(SceneryTiles *tiles, GtkFlowBox *schemes, GtkBox *grounds);

/* As each would look if it were chosen for that rescue, or for SCENERY_OF_GAME. */
void scenery_tiles_show(const SceneryTiles *tiles, const Game *game, int rescue);
