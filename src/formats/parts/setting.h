/* One `key=value` line of the levels file: where it goes, and its value to text and back. */
#pragma once

#include "game/game.h"
#include <glib.h>

typedef enum {
    SETTING_NUMBER,
    SETTING_CHOICE,
    SETTING_TWEAKS,
    SETTING_START,
    SETTING_HOME,
    SETTING_SPOTS,
    SETTING_STORY,
    SETTING_WORDS
} SettingKind;

typedef struct {
    SettingKind kind;
    int index; /* the LevelNumber, LevelChoice, ant, rescue or WordingKey */
    char section[sizeof "rescue 10"];
    const char *key;
    const char *comment; /* in English, so that a file is the same in every language; may be NULL */
} Setting;

/* Every Setting, in the order of the file. */
GArray *setting_list(void);

/* Whether the game's engine has it. */
bool setting_applies(const Setting *setting, const Game *game);

char *setting_format(const Setting *setting, const Game *game);

/* Ends `value` where a comment begins. Text has none. */
void setting_cut_comment(const Setting *setting, char *value);

/* `value` has no spaces at its ends. A failure may leave the setting half changed. */
gboolean setting_parse(const Setting *setting, const char *value, Game *game, GError **error);
