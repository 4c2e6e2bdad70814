/* How much of which Spectrum a game takes. */
#pragma once

#include "formats/game_file.h"
#include "formats/open/room.h"

/* Quick enough to ask after every edit. False where there is no one budget: on the original, and
 * for a game that this release cannot edit. */
gboolean game_file_room(const GameFile *file, const Game *game, Room *room);

/* The machine that the tape of `game` needs. */
SpectrumModel game_file_machine(const GameFile *file, const Game *game);

/* For a game on the open engine: switches on that machine with `game` in its memory, about to
 * start. It takes no tape, and packs only what lies packed there. */
gboolean game_file_lay(const GameFile *file, const Game *game, const Rom *rom, Spectrum *spectrum,
                       GError **error);
