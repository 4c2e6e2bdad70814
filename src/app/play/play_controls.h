/* What every widget that holds a play screen has: the "play" and "screen" actions. */
#pragma once

#include "app/commands.h"
#include "app/play/player.h"

extern const FmCommand fm_play_commands[];

/* The commands are left to the caller to install. */
void fm_play_controls_attach(GtkWidget *owner, FmPlayer *player);

/* Of a widget that has them. */
FmPlayer *fm_play_controls_get_player(GtkWidget *owner);
