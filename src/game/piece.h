/* A thing or a chaser, as the editor handles both alike. */
#pragma once

#include "game/placed.h"
#include "game/sprite.h"

/* A piece's kind is a ThingKind, or PIECE_FIRST_CHASER and a ChaserKind. */
enum {
    PIECE_FIRST_CHASER = THING_KIND_COUNT,
    PIECE_GUARD = PIECE_FIRST_CHASER + CHASER_GUARD,
    PIECE_KIND_COUNT = PIECE_FIRST_CHASER + CHASER_KIND_COUNT
};

enum { PIECE_MAX_COUNT = CHASER_MAX_COUNT + THING_MAX_COUNT };

typedef struct {
    uint8_t kind;
    uint8_t number; /* a thing's number, or a chaser's period */
    uint8_t facing; /* a chaser's */
    Cell cell;
} Piece;

static inline bool piece_is_chaser(Piece piece)
{
    return piece.kind >= PIECE_FIRST_CHASER;
}

/* A door or a flip, which takes the place of a block and so stands on nothing. */
static inline bool piece_is_block(Piece piece)
{
    return thing_is_gate((Thing){piece.kind});
}

/* With the number 1 if it takes one, or its usual period. */
Piece piece_new(int kind, Cell cell);

Piece piece_of_thing(Thing thing);
Piece piece_of_chaser(Chaser chaser);
Thing piece_to_thing(Piece piece);
Chaser piece_to_chaser(Piece piece);

/* Both are 0 for a thing that has no number. */
int piece_lowest_number(Piece piece);
int piece_highest_number(Piece piece);

/* Whether its kind, number and facing are ones that a level can hold. */
bool piece_is_valid(Piece piece);

/* Translated; the second with a thing's number. */
const char *piece_kind_label(int kind);
char *piece_label(Piece piece);

/* NULL for a flip. */
const Sprite *piece_sprite(Piece piece, const Sprite sprites[OPEN_SPRITE_COUNT], int view);

/* Pieces of one family that have the same number work together. */
typedef enum { FAMILY_NONE, FAMILY_LOCK, FAMILY_SWITCH, FAMILY_PORTAL, FAMILY_COUNT } Family;

Family piece_family(Piece piece);

/* Whether `from` is a key and `to` its door, a switch and its flip, or a portal and its twin. */
bool piece_works(Piece from, Piece to);
