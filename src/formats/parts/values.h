/* How the levels file spells numbers, cells, tweaks, text and names. */
#pragma once

#include "game/game.h"

typedef enum { HEIGHT_ALWAYS, HEIGHT_UNLESS_GROUND } HeightSpelling;

/* Whether two names are the same but for letter case, spaces, hyphens and underscores. */
bool value_names_match(const char *a, const char *b);

/* Which of `names` it is. They end with NULL. */
gboolean value_parse_name(const char *value, const char *const *names, int *index, GError **error);

/* Cuts the next item that is not blank off `*list`, or returns NULL. */
char *value_next_item(char **list, const char *separators);

/* Spaces round it, and a comma, space or apostrophe after the thousands, do not count. */
gboolean value_parse_number(const char *value, LevelRange range, int *number, GError **error);

/* A pace may also be "turns". */
char *value_format_level_number(LevelNumber which, int number);
gboolean value_parse_level_number(const char *value, const Game *game, LevelNumber which,
                                  int *number, GError **error);

/* A rescue's own number, which is blank while it has the game's. */
char *value_format_own_number(const Levels *levels, int rescue, LevelNumber which);
gboolean value_parse_own_number(const char *value, Game *game, int rescue, LevelNumber which,
                                GError **error);

/* x,y,height */
gboolean value_parse_cell(const char *value, Cell *cell, HeightSpelling height, GError **error);

/* x,y,height;x,y,height;... */
char *value_format_cells(const Cell *cells, int count, HeightSpelling height);
gboolean value_parse_cells(const char *value, Cell *cells, int room, int *count,
                           HeightSpelling height, GError **error);

char *value_format_tweaks(uint8_t tweaks);
gboolean value_parse_tweaks(const char *value, uint8_t *tweaks, GError **error);

/* The ';' that begins a comment in a list: one with a space before it and no item after. Or NULL.
 */
char *value_find_comment(char *list, bool (*is_item)(const char *item));

/* A pattern for two numbers or more, with only spaces or stops between them, that end a text. */
#define VALUE_LOOSE_NUMBERS "[0-9]+[\\s.]+[0-9][0-9\\s.]*$"

bool value_is_like_tweak(const char *item);
bool value_is_like_cell(const char *item);

/* From the Spectrum's letters, and to UTF-8, with a key file's escapes: \s, \n and \\. */
char *value_format_text(const char *letters);
char *value_format_story(const char *letters);
char *value_parse_text(const char *value, GError **error);
