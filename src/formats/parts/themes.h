/* Whole looks to start from: the screens, the view's colours and the font. */
#pragma once

#include "game/game.h"

typedef enum { THEME_PLAIN, THEME_STATION, THEME_CASTLE, THEME_SEASIDE, THEME_COUNT } Theme;

/* Translated. */
const char *theme_label(Theme theme);

/* Rescues keep any colours of their own. */
void theme_apply(Theme theme, Game *game);
