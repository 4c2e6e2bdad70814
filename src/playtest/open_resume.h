/* Brings a fresh machine on the open engine to where another is: at the title, before a tick, or
 * waiting for a key. For this folder only. */
#pragma once

#include "playtest/playtest.h"

/* Fails with G_IO_ERROR_PENDING if a game with these levels cannot be brought to where `old` is. */
gboolean open_can_resume(const Playtest *old, const Levels *levels, GError **error);

/* `fresh` has just been switched on with `game`, and `old` runs `old_levels`. */
gboolean open_resume(Playtest *fresh, const Playtest *old, const Levels *old_levels,
                     const Game *game, GError **error);
