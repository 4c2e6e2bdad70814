#include "game/abilities.h"

#include <glib/gi18n.h>

const Abilities *engine_abilities(EngineKind engine)
{
    static const Abilities table[] = {
        [ENGINE_ORIGINAL] = {"original", N_("Original engine"), .can_move_to_open = true,
                             .alphabet = ALPHABET_SPECTRUM, .story_columns = STORY_COLUMNS - 4,
                             .rescue_limit = CLASSIC_RESCUE_COUNT, .first_rescue_spots = 1},
        [ENGINE_OPEN] = {"open", N_("Open engine"), .has_pace = true, .has_choices = true,
                         .runs_in_a_page = true, .has_all_words = true, .has_own_levels = true,
                         .rescue_limit = RESCUE_MAX_COUNT, .alphabet = ALPHABET_WESTERN,
                         .story_columns = STORY_COLUMNS, .first_rescue_spots = SPOTS_PER_RESCUE},
    };
    return &table[engine];
}
