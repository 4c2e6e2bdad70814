/* How the levels file spells a rescue's goals, chasers and things: as lists with ";" between. */
#pragma once

#include "game/levels.h"

/* collect;escape */
char *goals_format(uint8_t goals);
gboolean goals_parse(const char *value, uint8_t *goals, GError **error);
bool goals_is_like_item(const char *item);

/* zombie 30,12,1;guard 58,40 facing x+ period 3. The word "game" stands for the game's ants. */
char *chasers_format(const Rescue *rescue);
gboolean chasers_parse(const char *value, Rescue *rescue, GError **error);

/* key 1 10,12,0;treasure 22,20,0 */
char *things_format(const Rescue *rescue);
gboolean things_parse(const char *value, Rescue *rescue, GError **error);

/* Whether it is blank, or has a place in it as a chaser or a thing does. */
bool placed_is_like_item(const char *item);
