/* A story as prose to type in. The game prints a story's letters 32 to a line, wherever that cuts
 * a word, so these put in and take out the spaces that keep words whole. */
#pragma once

#include "game/game.h"

enum { STORY_MAX_LINES = STORY_MAX_LENGTH / STORY_COLUMNS };

/* The letters of a line that lie inside the engine's frame. */
int prose_width(EngineKind engine);

/* UTF-8. Laid out again, it gives the same screen. */
char *prose_from_story(const Game *game, int rescue);

/* On the screen, however many. */
int prose_count_lines(const Game *game, const char *prose);

/* Fails as rescue_set_story() does, or on too many lines. */
gboolean prose_to_story(Game *game, int rescue, const char *prose, GError **error);

/* Wraps stories that were laid out for the engine `from` for the game's own. Fails, naming the
 * rescue, on one that cannot fit; those before it are then changed. */
gboolean prose_rewrap_stories(Game *game, EngineKind from, GError **error);

/* Whether `text` already says where each of the screen's lines ends, by newlines or by padding. */
bool prose_is_laid_out(const char *text);

/* A story from a file: kept as written if it is laid out and fits the engine's frame, or is the
 * story that the game has; otherwise wrapped. A failure may leave the story changed. */
gboolean prose_import_story(Game *game, int rescue, const char *text, GError **error);
