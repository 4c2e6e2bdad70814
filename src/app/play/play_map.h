/* A small map with the people and the ants on it. A click on it plays from there. */
#pragma once

#include "app/play/player.h"
#include <adwaita.h>

#define FM_TYPE_PLAY_MAP fm_play_map_get_type()
G_DECLARE_FINAL_TYPE(FmPlayMap, fm_play_map, FM, PLAY_MAP, GtkWidget)

void fm_play_map_bind(FmPlayMap *self, FmPlayer *player);
