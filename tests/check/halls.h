/* A level of three halls in a row, with its things as the levels file spells them. */
#pragma once

#include "check/fixture.h"

/* The halls are x 11-19, 21-29 and 31-39 by y 11-19, with doorways at (20, 15) and (30, 15) and no
 * way out. The player starts at (12, 15), with no ammo, and any friend lies at (38, 18). */
Game *halls_game(const char *goals, const char *things, const char *chasers);
