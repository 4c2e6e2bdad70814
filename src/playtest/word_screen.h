/* The screen that each of the game's words is on, from the game itself. */
#pragma once

#include "playtest/preview.h"

/* As slow as the other previews. On an engine with no other words, `key` is the title. */
gboolean preview_word(Launcher *launcher, GameFile *file, const Game *game, WordingKey key,
                      ScreenShot *shot, GError **error);

/* Likewise one that has this item of the layout. */
gboolean preview_item(Launcher *launcher, GameFile *file, const Game *game, ItemId id,
                      ScreenShot *shot, GError **error);
