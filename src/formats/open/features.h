/* What a game needs of the engine, going by the rescues that are played. */
#pragma once

#include "engine/builds.h"
#include "engine/screens.h"
#include "game/game.h"

/* Which build. */
Features features_of(const Game *game);

Traits traits_of(const Levels *levels, int rescue);

/* Whether any rescue has all of the Traits `with`, and none of those `without`. */
bool any_rescue_is(const Levels *levels, unsigned with, unsigned without);

bool any_rescue_has_thing(const Levels *levels, ThingKind kind);

/* False for an entry of the panel's that no rescue has. */
bool item_is_used(const Game *game, ItemId id);

/* 0 if all run flat out. */
uint8_t slowest_pace_of(const Levels *levels);
