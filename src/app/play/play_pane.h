/* The game in a small space, to stand beside an editing page. It runs only while it is on show. */
#pragma once

#include "app/play/player.h"
#include <adwaita.h>

#define FM_TYPE_PLAY_PANE fm_play_pane_get_type()
G_DECLARE_FINAL_TYPE(FmPlayPane, fm_play_pane, FM, PLAY_PANE, AdwBin)

GtkWidget *fm_play_pane_new(FmDocument *document);
