/* What the painter's tests share. */
#pragma once

#include "render/game_view.h"

/* A game with nothing but a random city, sprites and block pictures. */
Game *painting_game(GRand *random, double density);
