/* The rows of the music view's two lists. Their buttons have its actions, with the row's index. */
#pragma once

#include "formats/music/own_tunes.h"
#include "game/game.h"
#include <adwaita.h>

/* What is being heard: one of the game's tunes from 0, or one of these. */
enum { FM_HEARING_NOTHING = -1, FM_HEARING_FIRST_OWN = TUNE_MAX_COUNT };

typedef struct {
    AdwActionRow *row;
    GtkButton *play;
    GtkWidget *add;
} FmTuneRow;

/* Adds a row to `list` for such an index. */
FmTuneRow fm_tune_row_new(GtkListBox *list, int index);

void fm_tune_row_show(FmTuneRow row, int index, const Game *game);
void fm_tune_row_show_heard(FmTuneRow row, bool is_heard);
