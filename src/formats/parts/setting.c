#include "formats/parts/setting.h"

#include "formats/parts/placed_text.h"
#include "formats/parts/scenery_text.h"
#include "formats/parts/values.h"
#include "formats/text_file.h"
#include "game/abilities.h"
#include "game/prose.h"
#include "game/rescues.h"
#include "game/tune_choices.h"
#include <glib/gi18n.h>

static const Setting game_settings[] = {
    {SETTING_START, 0, "game", "start", "x,y,height; the city is 0 to 127"},
    {SETTING_NUMBER, LEVEL_RESCUES, "game", "rescues"},
    {SETTING_NUMBER, LEVEL_TIME, "game", "time"},
    {SETTING_NUMBER, LEVEL_AMMO, "game", "ammo"},
    {SETTING_NUMBER, LEVEL_ENERGY, "game", "energy"},
    {SETTING_NUMBER, LEVEL_ANT_PERIOD, "game", "ant-period",
     "Ants 2 to 5 rest one tick in this many (0: in 256), until the fourth rescue is done"},
    {SETTING_TWEAKS, 0, "game", "tweaks", "Any of turn-keys, roof-jump, paralyse"},
    {SETTING_NUMBER, LEVEL_PACE, "game", "pace",
     "Open engine only: ticks a second; 0 is as fast as the Spectrum can; or turns"},
    {SETTING_CHOICE, LEVEL_CAMERA, "game", "camera", "Open engine only: follow or classic"},
    {SETTING_CHOICE, LEVEL_CONTROLS, "game", "controls",
     "Open engine only: the title starts with qaop, kempston, sinclair or original"},
    {SETTING_SCENERY, OWN_COLOURS, "game", "colours",
     "Open engine only: the ink, the ground's paper, then the paper of heights 0 to 5"},
    {SETTING_SCENERY, OWN_BRIGHT, "game", "bright"},
    {SETTING_SCENERY, OWN_BORDER, "game", "border"},
    {SETTING_TUNE, TUNE_FOR_TITLE, "game", "title-music", "Each is a tune's number, or none"},
    {SETTING_TUNE, TUNE_FOR_RESCUES, "game", "music"},
    {SETTING_TUNE, TUNE_FOR_ENDING, "game", "ending-music"},
};

static const Setting rescue_settings[] = {
    {SETTING_GOALS, .key = "goal"},
    {SETTING_CITY, .key = "city"},
    {SETTING_OWN_START, .key = "start"},
    {SETTING_OWN_NUMBER, LEVEL_TIME, .key = "time"},
    {SETTING_OWN_NUMBER, LEVEL_AMMO, .key = "ammo"},
    {SETTING_OWN_NUMBER, LEVEL_ENERGY, .key = "energy"},
    {SETTING_OWN_NUMBER, LEVEL_PACE, .key = "pace"},
    {SETTING_OWN_SCENERY, OWN_COLOURS, .key = "colours"},
    {SETTING_OWN_SCENERY, OWN_BRIGHT, .key = "bright"},
    {SETTING_OWN_SCENERY, OWN_BORDER, .key = "border"},
    {SETTING_OWN_SCENERY, OWN_GROUND, .key = "ground"},
    {SETTING_OWN_SCENERY, OWN_BLOCKS, .key = "blocks"},
    {SETTING_OWN_TUNE, .key = "music"},
    {SETTING_CHASERS, .key = "chasers"},
    {SETTING_THINGS, .key = "things"},
    {SETTING_SPOTS, .key = "spots"},
    {SETTING_STORY, .key = "story"},
};

static void add_numbered(GArray *settings, Setting setting, const char *section, int index)
{
    g_snprintf(setting.section, sizeof setting.section, "%s %d", section, index + 1);
    g_array_append_val(settings, setting);
}

GArray *setting_list(void)
{
    GArray *settings = g_array_new(FALSE, FALSE, sizeof(Setting));
    g_array_append_vals(settings, game_settings, G_N_ELEMENTS(game_settings));
    for (WordingKey key = 0; key < WORDING_COUNT; key++) {
        const Setting words = {SETTING_WORDS, key, "text", wording_key_name(key)};
        g_array_append_val(settings, words);
    }
    for (int ant = 0; ant < ANT_COUNT; ant++)
        add_numbered(settings, (Setting){SETTING_HOME, ant, .key = "home"}, "ant", ant);
    for (int rescue = 0; rescue < RESCUE_MAX_COUNT; rescue++)
        for (size_t i = 0; i < G_N_ELEMENTS(rescue_settings); i++) {
            Setting setting = rescue_settings[i];
            setting.rescue = rescue;
            add_numbered(settings, setting, "rescue", rescue);
        }
    return settings;
}

bool setting_applies(const Setting *setting, const Game *game)
{
    if (setting->kind == SETTING_WORDS && setting->index != WORDING_TITLE)
        return game_abilities(game)->has_all_words;
    if (setting->rescue >= game_abilities(game)->rescue_limit)
        return false;
    if (setting->kind >= SETTING_GOALS)
        return game_abilities(game)->has_own_levels;
    if (setting->kind == SETTING_SCENERY)
        return game_abilities(game)->has_colours;
    if (setting->kind == SETTING_TUNE)
        return game_abilities(game)->has_music;
    if (setting->kind == SETTING_CHOICE)
        return game_abilities(game)->has_choices;
    return setting->kind != SETTING_NUMBER || setting->index != LEVEL_PACE ||
           game_abilities(game)->has_pace;
}

static const char *classic_value(const Setting *setting)
{
    switch (setting->kind) {
    case SETTING_GOALS: return "rescue";
    case SETTING_CITY: return "1";
    case SETTING_CHASERS: return "game";
    default: return "";
    }
}

bool setting_goes_without_saying(const Setting *setting, const Game *game)
{
    if (setting->kind == SETTING_TUNE)
        return music_count(&game->music) == 0;
    if (setting->kind < SETTING_GOALS)
        return setting->rescue >= CLASSIC_RESCUE_COUNT &&
               setting->rescue >= rescues_listed(&game->levels);
    g_autofree char *value = setting_format(setting, game);
    return g_str_equal(value, classic_value(setting));
}

void setting_reset(const Setting *setting, Game *game)
{
    setting_parse(setting, classic_value(setting), game, NULL);
}

static char *format_spots(const Levels *levels, int index)
{
    const Rescue *rescue = &levels->rescues[index];
    const bool has_any = levels_has_rescue(levels, index) && rescue_has_friend(rescue);
    return value_format_cells(rescue->spots, has_any ? rescue_spot_count(rescue) : 0,
                              HEIGHT_ALWAYS);
}

static const char no_tune[] = "none";

static char *format_tune(int choice)
{
    return choice > TUNE_NONE ? g_strdup_printf("%d", choice)
                              : g_strdup(choice == TUNE_NONE ? no_tune : "");
}

char *setting_format(const Setting *setting, const Game *game)
{
    const Levels *levels = &game->levels;
    const Rescue *rescue = &levels->rescues[setting->rescue];
    const int index = setting->index;
    switch (setting->kind) {
    case SETTING_NUMBER: return value_format_level_number(index, levels_number(levels, index));
    case SETTING_CHOICE: return g_strdup(level_choice_names(index)[levels_choice(levels, index)]);
    case SETTING_TWEAKS: return value_format_tweaks(levels->tweaks);
    case SETTING_START: return value_format_cells(&levels->start, 1, HEIGHT_ALWAYS);
    case SETTING_HOME:
        return value_format_cells(&levels->ant_homes[index], 1, HEIGHT_UNLESS_GROUND);
    case SETTING_SPOTS: return format_spots(levels, setting->rescue);
    case SETTING_STORY: return value_format_story(rescue->story);
    case SETTING_GOALS: return goals_format(rescue_goals(rescue));
    case SETTING_CITY: return g_strdup_printf("%d", rescue->city + 1);
    case SETTING_OWN_START:
        return value_format_cells(&rescue->start, rescue->own & OWN_START ? 1 : 0, HEIGHT_ALWAYS);
    case SETTING_OWN_NUMBER: return value_format_own_number(levels, setting->rescue, index);
    case SETTING_SCENERY: return scenery_format(game, SCENERY_OF_GAME, index);
    case SETTING_OWN_SCENERY: return scenery_format(game, setting->rescue, index);
    case SETTING_TUNE: return format_tune(levels->tunes[index]);
    case SETTING_OWN_TUNE: return format_tune(rescue_tune(rescue));
    case SETTING_CHASERS: return chasers_format(rescue);
    case SETTING_THINGS: return things_format(rescue);
    case SETTING_WORDS: return value_format_text(game->wording.text[index]);
    }
    g_assert_not_reached();
}

static bool is_text(const Setting *setting)
{
    return setting->kind == SETTING_STORY || setting->kind == SETTING_WORDS;
}

void setting_cut_comment(const Setting *setting, char *value)
{
    if (is_text(setting))
        return;
    value[strcspn(value, "#")] = '\0';
    char *mark = strchr(value, ';');
    if (setting->kind == SETTING_TWEAKS)
        mark = value_find_comment(value, value_is_like_tweak);
    else if (setting->kind == SETTING_SPOTS)
        mark = value_find_comment(value, value_is_like_cell);
    else if (setting->kind == SETTING_GOALS)
        mark = value_find_comment(value, goals_is_like_item);
    else if (setting->kind == SETTING_CHASERS || setting->kind == SETTING_THINGS)
        mark = value_find_comment(value, placed_is_like_item);
    else if ((setting->kind == SETTING_SCENERY || setting->kind == SETTING_OWN_SCENERY) &&
             setting->index == OWN_COLOURS)
        mark = value_find_comment(value, scenery_is_like_colour);
    if (mark && !g_ascii_isdigit(mark[1]))
        *mark = '\0';
}

static gboolean parse_spots(const char *value, Game *game, int rescue, GError **error)
{
    Cell spots[SPOTS_PER_RESCUE] = {0};
    const int room = rescues_spot_limit(game, rescue);
    int count = 1;
    if (*value && !value_parse_cells(value, spots, room, &count, HEIGHT_ALWAYS, error))
        return FALSE;
    rescue_set_spots(&game->levels.rescues[rescue], spots, count);
    return TRUE;
}

static gboolean parse_city(const char *value, const Game *game, Rescue *rescue, GError **error)
{
    int number;
    if (!value_parse_number(value, (LevelRange){1, CITY_MAX_COUNT}, &number, error))
        return FALSE;
    if (number > game_city_count(game))
        return text_refuse(error, _("the game has no city %d; add or import that city first"),
                           number);
    rescue->city = number - 1;
    return TRUE;
}

static gboolean parse_tune(const Setting *setting, const char *value, Game *game, GError **error)
{
    const int count = music_count(&game->music);
    int number = TUNE_NONE;
    if (*value && !value_names_match(value, no_tune) &&
        !value_parse_number(value, (LevelRange){TUNE_NONE, TUNE_MAX_COUNT}, &number, error))
        return FALSE;
    if (number > count)
        return text_refuse(error, _("the game has no tune %d; import that tune first"), number);
    if (setting->kind == SETTING_TUNE)
        game->levels.tunes[setting->index] = number;
    else
        rescue_set_tune(&game->levels.rescues[setting->rescue],
                        *value && count > 0 ? number : TUNE_OF_GAME);
    return TRUE;
}

static gboolean parse_own_start(const char *value, Rescue *rescue, GError **error)
{
    Cell start;
    if (*value && !value_parse_cells(value, &start, 1, &(int){0}, HEIGHT_UNLESS_GROUND, error))
        return FALSE;
    rescue_set_start(rescue, *value ? &start : NULL);
    return TRUE;
}

static gboolean parse_words(const char *text, Game *game, WordingKey key, GError **error)
{
    g_autofree char *spelled = game_spell(game, text);
    return wording_set(&game->wording, key, spelled, error);
}

gboolean setting_parse(const Setting *setting, const char *value, Game *game, GError **error)
{
    Levels *levels = &game->levels;
    Rescue *rescue = &levels->rescues[setting->rescue];
    const int index = setting->index;
    int number;
    uint8_t goals;
    g_autofree char *text = NULL;
    if (!is_text(setting) && (*value == '"' || *value == '\''))
        return text_refuse(error, _("write the value without quotation marks"));
    switch (setting->kind) {
    case SETTING_NUMBER:
        if (!value_parse_level_number(value, game, index, &number, error))
            return FALSE;
        levels_set_number(levels, index, number);
        return TRUE;
    case SETTING_CHOICE:
        if (!value_parse_name(value, level_choice_names(index), &number, error))
            return FALSE;
        levels_set_choice(levels, index, number);
        return TRUE;
    case SETTING_GOALS:
        if (!goals_parse(value, &goals, error))
            return FALSE;
        rescue_set_goals(rescue, goals);
        return TRUE;
    case SETTING_CITY: return parse_city(value, game, rescue, error);
    case SETTING_OWN_START: return parse_own_start(value, rescue, error);
    case SETTING_OWN_NUMBER:
        return value_parse_own_number(value, game, setting->rescue, index, error);
    case SETTING_SCENERY: return scenery_parse(value, game, SCENERY_OF_GAME, index, error);
    case SETTING_OWN_SCENERY: return scenery_parse(value, game, setting->rescue, index, error);
    case SETTING_TUNE:
    case SETTING_OWN_TUNE: return parse_tune(setting, value, game, error);
    case SETTING_CHASERS: return chasers_parse(value, rescue, error);
    case SETTING_THINGS: return things_parse(value, rescue, error);
    case SETTING_TWEAKS: return value_parse_tweaks(value, &levels->tweaks, error);
    case SETTING_START:
        return value_parse_cells(value, &levels->start, 1, &(int){0}, HEIGHT_UNLESS_GROUND, error);
    case SETTING_HOME:
        return value_parse_cells(value, &levels->ant_homes[index], 1, &(int){0},
                                 HEIGHT_UNLESS_GROUND, error);
    case SETTING_SPOTS: return parse_spots(value, game, setting->rescue, error);
    case SETTING_STORY:
        text = value_parse_text(value, error);
        return text && prose_import_story(game, setting->rescue, text, error);
    case SETTING_WORDS:
        text = value_parse_text(value, error);
        return text && parse_words(text, game, index, error);
    }
    g_assert_not_reached();
}
