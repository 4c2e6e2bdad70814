/* The game's keys in the chosen layout, under the names that the user's keyboard gives them. */
#pragma once

#include "engine/layout.h"
#include "game/game.h"
#include <gtk/gtk.h>

#define FM_TYPE_KEY_LEGEND fm_key_legend_get_type()
G_DECLARE_FINAL_TYPE(FmKeyLegend, fm_key_legend, FM, KEY_LEGEND, GtkBox)

void fm_key_legend_set_keys(FmKeyLegend *self, const KeyChoice *choice, const Game *game);
