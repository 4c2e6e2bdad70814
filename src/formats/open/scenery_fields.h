/* The fields for colours, and for a rescue's own pictures. A game in the original's look has none.
 */
#pragma once

#include "formats/open/field.h"
#include "game/scenery.h"

/* For a rescue, or for SCENERY_OF_GAME. */
void scenery_fields_write(GByteArray *fields, const Game *game, int rescue);

/* False if it is no such field, or has a value that none can have. */
bool scenery_fields_read(Field field, Levels *levels, int rescue);
