/* Makes a combo row one that chooses among a game's tunes. Choices are those of tune_choices.h. */
#pragma once

#include "game/tune_choices.h"
#include <adwaita.h>

/* With `is_for_rescue` it offers TUNE_OF_GAME too. It may emit "notify::selected". */
void fm_tune_choice_show(AdwComboRow *row, const Game *game, bool is_for_rescue, int choice);
int fm_tune_choice_get(AdwComboRow *row, bool is_for_rescue);

/* Such as "2. Lamps Out". `tune` is from 0. */
char *fm_tune_label(const Music *music, int tune);
