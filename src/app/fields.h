/* The pieces of a game that are typed as text, each to its text and back. */
#pragma once

#include "game/game.h"

typedef enum {
    FIELD_NUMBER,     /* index: a LevelNumber */
    FIELD_OWN_NUMBER, /* see field_of_own_number() */
    FIELD_WORDS,      /* a WordingKey */
    FIELD_PLACE,      /* a Marker */
    FIELD_STORY,      /* a rescue, from 0 */
    FIELD_MESSAGE,    /* a message's number less 1 */
    FIELD_KIND_COUNT
} FieldKind;

typedef struct {
    FieldKind kind;
    int index;
} FieldId;

/* A rescue's own time, say, which is blank while it has the game's. */
FieldId field_of_own_number(int rescue, LevelNumber number);

int field_count(FieldKind kind);
GameParts field_part(FieldKind kind);
const char *field_undo_label(FieldKind kind);

char *field_read(FieldId field, const Game *game);
gboolean field_write(FieldId field, Game *game, const char *text, GError **error);

/* How much `text` takes of the most that the field holds: a story's lines, or a word's letters. */
typedef struct {
    int used, most;
} FieldLength;

FieldLength field_length(FieldId field, const Game *game, const char *text);

/* Translated, for the user. */
char *field_name(FieldId field);

/* What a recovery file calls it. */
char *field_key(FieldId field);
