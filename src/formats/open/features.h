/* Which build of the engine a game needs. */
#pragma once

#include "engine/builds.h"
#include "game/game.h"

Features features_of(const Game *game);
