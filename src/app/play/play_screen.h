/* The Spectrum's picture, which takes the keyboard for the game while it has the focus. */
#pragma once

#include "app/play/player.h"
#include <adwaita.h>

#define FM_TYPE_PLAY_SCREEN fm_play_screen_get_type()
G_DECLARE_FINAL_TYPE(FmPlayScreen, fm_play_screen, FM, PLAY_SCREEN, AdwBin)

void fm_play_screen_bind(FmPlayScreen *self, FmPlayer *player);
