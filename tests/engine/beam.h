/* What a television shows of the open engine's view. */
#pragma once

#include "engine/rig.h"
#include "render/game_view.h"

/* On the screen, had the player gone so many cells the way that he faces. */
Area stamp_ahead(const Variables *variables, const Object *player, int cells);

/* In ticks. A change is torn if it does not all show in one frame. */
typedef struct {
    int player_changes, of_player, of_view;
} Tears;

Tears beam_watch_wandering(const Game *game, int ticks);
