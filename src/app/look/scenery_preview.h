/* The real screen in play, from a place that shows off the city's heights. */
#pragma once

#include "app/document.h"
#include "app/live_screen.h"

typedef struct {
    int place; /* among the city's scenic cells and the start; it wraps round */
    int view;
} Vantage;

/* The level on show: with its own look, or else with the game's. */
void scenery_preview_show(FmLiveScreen *screen, FmDocument *document, bool has_own_look,
                          Vantage vantage);
