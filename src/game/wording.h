/* Every word that the open engine prints. The original has only a title: its tape's name. */
#pragma once

#include "engine/words.h"
#include <glib.h>

enum { WORDING_MAX_LENGTH = 32 };

typedef struct {
    char text[WORDING_COUNT][WORDING_MAX_LENGTH + 1]; /* the Spectrum's letters, zero-padded */
} Wording;

/* Where a word shows. Keys of one group are consecutive. */
typedef enum {
    WORDING_GROUP_TITLE,
    WORDING_GROUP_KEYS,
    WORDING_GROUP_PANEL,
    WORDING_GROUP_RESCUES,
    WORDING_GROUP_ENDING,
    WORDING_GROUP_CHOICE,
    WORDING_GROUP_GOALS,
    WORDING_GROUP_COUNT
} WordingGroup;

/* Its key in the [text] section of a levels file. */
const char *wording_key_name(WordingKey key);

/* What it is, translated, for a form. */
const char *wording_label(WordingKey key);
WordingGroup wording_group(WordingKey key);
const char *wording_group_label(WordingGroup group);

int wording_max_length(WordingKey key);

void wording_set_defaults(Wording *wording);

/* Fails, changing nothing, on text that is too long or has a letter that no engine has. Accents are
 * kept: see game_spell(). */
gboolean wording_set(Wording *wording, WordingKey key, const char *utf8, GError **error);
