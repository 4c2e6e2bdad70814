#include "game/abilities.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

const Abilities *engine_abilities(EngineKind engine)
{
    static const Abilities table[] = {
        [ENGINE_ORIGINAL] = {"original", N_("Original engine"), .can_move_to_open = true,
                             .alphabet = ALPHABET_SPECTRUM, .story_columns = STORY_COLUMNS - 4,
                             .rescue_limit = CLASSIC_RESCUE_COUNT, .first_rescue_spots = 1},
        [ENGINE_OPEN] = {"open", N_("Open engine"), .has_pace = true, .has_choices = true,
                         .runs_in_a_page = true, .has_all_words = true, .has_own_levels = true,
                         .has_colours = true, .has_look = true, .has_music = true,
                         .rescue_limit = RESCUE_MAX_COUNT, .alphabet = ALPHABET_WESTERN,
                         .story_columns = STORY_COLUMNS, .first_rescue_spots = SPOTS_PER_RESCUE},
    };
    return &table[engine];
}

LevelRange game_number_range(const Game *game, LevelNumber number)
{
    LevelRange range = level_number_range(number);
    if (number == LEVEL_RESCUES)
        range.highest = game_abilities(game)->rescue_limit;
    return range;
}

static char *find_lack(const Game *game)
{
    const Abilities *can = game_abilities(game);
    if (game->last_city && !can->has_own_levels)
        return g_strdup(_("only a game on the open engine has more than one city"));
    if (music_count(&game->music) > 0 && !can->has_music)
        return g_strdup(_("only a game on the open engine has music"));
    static const GameLook default_look;
    if (!can->has_look && memcmp(&game->look, &default_look, sizeof default_look) != 0)
        return g_strdup(_("only a game on the open engine has its own font, title, panel, ending "
                          "or layout"));
    for (int index = 0; index < RESCUE_MAX_COUNT; index++) {
        const Rescue *rescue = &game->levels.rescues[index];
        if (index >= can->rescue_limit && levels_has_rescue(&game->levels, index))
            return g_strdup_printf(_("only a game on the open engine has more than %d rescues"),
                                   can->rescue_limit);
        if (!can->has_own_levels && !rescue_is_classic(rescue))
            return g_strdup_printf(_("rescue %d has its own settings, goals, chasers or things, "
                                     "which only a game on the open engine can"),
                                   index + 1);
        if (rescue->city > game->last_city)
            return g_strdup_printf(_("rescue %d is played in city %d, which the game lacks; add "
                                     "that city first"),
                                   index + 1, rescue->city + 1);
    }
    return NULL;
}

gboolean game_check_abilities(const Game *game, GError **error)
{
    g_autofree char *lack = find_lack(game);
    if (lack)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, lack);
    return !lack;
}
