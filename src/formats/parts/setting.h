/* One `key=value` line of the levels file: where it goes, and its value to text and back. */
#pragma once

#include "game/game.h"
#include <glib.h>

typedef enum {
    SETTING_NUMBER,
    SETTING_CHOICE,
    SETTING_TWEAKS,
    SETTING_SCENERY,
    SETTING_TUNE,
    SETTING_START,
    SETTING_HOME,
    SETTING_WORDS,
    SETTING_SPOTS, /* a rescue's, from here on */
    SETTING_STORY,
    SETTING_GOALS, /* and from here on, those that the original lacks */
    SETTING_CITY,
    SETTING_OWN_START,
    SETTING_OWN_NUMBER,
    SETTING_OWN_SCENERY,
    SETTING_OWN_TUNE,
    SETTING_CHASERS,
    SETTING_THINGS
} SettingKind;

typedef struct {
    SettingKind kind;
    int index; /* the LevelNumber, LevelChoice, OwnSetting, TuneUse, ant or WordingKey */
    char section[sizeof "rescue 10"];
    const char *key;
    const char *comment; /* in English, so that a file is the same in every language; may be NULL */
    int rescue;
} Setting;

/* Every Setting, in the order of the file. */
GArray *setting_list(void);

/* Whether the game's engine has it. */
bool setting_applies(const Setting *setting, const Game *game);

/* Whether a file need not have it: a rescue's setting that is as the original plays, or any of a
 * rescue past both the tenth and the last. */
bool setting_goes_without_saying(const Setting *setting, const Game *game);

/* Sets one of a rescue's settings that the original lacks to how the original plays. */
void setting_reset(const Setting *setting, Game *game);

char *setting_format(const Setting *setting, const Game *game);

/* Ends `value` where a comment begins. Text has none. */
void setting_cut_comment(const Setting *setting, char *value);

/* `value` has no spaces at its ends. A failure may leave the setting half changed. */
gboolean setting_parse(const Setting *setting, const char *value, Game *game, GError **error);
