/* What each engine can do. Code asks this table, or EngineOps or PlayEngine, and never which engine
 * a game is on; build-aux/check-layers holds it to that. */
#pragma once

#include "game/charset.h"
#include "game/game.h"

typedef struct {
    const char *name;  /* for scripts */
    const char *label; /* for people; untranslated */
    bool can_move_to_open;
    bool has_pace;
    bool has_choices; /* each LevelChoice */
    bool runs_in_a_page;
    bool has_all_words;  /* and not just a title */
    bool has_own_levels; /* all that rescue_is_classic() asks about, and several cities */
    bool has_colours;    /* and a picture for the ground */
    bool has_look;       /* all of GameLook */
    bool has_music;
    Alphabet alphabet;
    int rescue_limit;
    int story_columns;      /* the letters of a story's line that lie inside its frame */
    int first_rescue_spots; /* the most that it may have */
} Abilities;

const Abilities *engine_abilities(EngineKind engine);

static inline const Abilities *game_abilities(const Game *game)
{
    return engine_abilities(game->engine);
}

/* level_number_range(), within what the game's engine can hold. */
LevelRange game_number_range(const Game *game, LevelNumber number);

/* Fails, saying why, on levels, cities or a look that the engine lacks, or on a level with no city.
 */
gboolean game_check_abilities(const Game *game, GError **error);

/* UTF-8 in the nearest letters that the game's engine can print. Whatever people type or import
 * goes through this on its way into a game. */
static inline char *game_spell(const Game *game, const char *utf8)
{
    return charset_nearest_in(game_abilities(game)->alphabet, utf8);
}
