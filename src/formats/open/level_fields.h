/* The levels, to and from the fields that engine/chunks.h lists. */
#pragma once

#include "game/levels.h"

GBytes *level_fields_write(const Levels *levels);

/* Takes any bytes at all. False if they hold anything that Levels cannot. */
bool level_fields_read(GBytes *fields, Levels *levels);
