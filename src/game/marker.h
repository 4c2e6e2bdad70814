/* The places that the levels name, numbered: the game's start, its ants' homes, the rescue spots,
 * the rescues' own starts, and then each rescue's pieces: its chasers and its things. */
#pragma once

#include "game/piece.h"
#include "game/showing.h"
#include "game/spot.h"

typedef int Marker;

enum {
    MARKER_NONE = -1,
    MARKER_START,
    MARKER_FIRST_HOME,
    MARKER_FIRST_SPOT = MARKER_FIRST_HOME + ANT_COUNT,
    MARKER_FIRST_OWN_START = MARKER_FIRST_SPOT + SPOT_MAX_COUNT,
    MARKER_FIRST_PIECE = MARKER_FIRST_OWN_START + RESCUE_MAX_COUNT,
    MARKER_COUNT = MARKER_FIRST_PIECE + RESCUE_MAX_COUNT * PIECE_MAX_COUNT
};

typedef enum {
    MARKER_KIND_NONE,
    MARKER_KIND_START, /* the game's or a rescue's */
    MARKER_KIND_HOME,
    MARKER_KIND_SPOT,
    MARKER_KIND_CHASER,
    MARKER_KIND_THING
} MarkerKind;

MarkerKind marker_kind(Marker marker);

static inline bool marker_is_piece(Marker marker)
{
    return marker >= MARKER_FIRST_PIECE;
}

/* All count from 0. One that is the whole game's has the rescue -1. */
Marker marker_of_spot(int rescue, int spot);
Marker marker_of_own_start(int rescue);
Marker marker_of_chaser(int rescue, int index);
Marker marker_of_thing(int rescue, int index);
int marker_rescue(Marker marker);
int marker_spot(Marker marker);
int marker_index(Marker marker); /* among its rescue's chasers, or things */

/* False for one that its rescue lacks, or that of a vacant rescue: its cell must stay zero. */
bool marker_exists(const Levels *levels, Marker marker);

/* False also for those of a rescue that is kept for later. */
bool marker_is_played(const Levels *levels, Marker marker);

/* Where it stands. One of the game's own is in the city of the first level that uses it. */
int marker_city(const Levels *levels, Marker marker);

/* Whether only the levels of that city have a use for it. */
bool marker_belongs_to_city(const Levels *levels, Marker marker, int city);

typedef struct {
    int count;
    Marker markers[MARKER_FIRST_OWN_START + 1 + PIECE_MAX_COUNT];
} MarkerList;

/* What a map shows: the level's start, chasers and things, and the spots that are played in the
 * city. Also the spots of the rescue of `focus`, or with one of the game's own, all of those. */
MarkerList markers_on_show(const Levels *levels, Showing showing, Marker focus);

Cell marker_cell(const Levels *levels, Marker marker);
void marker_set_cell(Levels *levels, Marker marker, Cell cell);

/* A thing's marker takes only things, and a chaser's only chasers. */
Piece marker_piece(const Levels *levels, Marker marker);
void marker_set_piece(Levels *levels, Marker marker, Piece piece);

/* Who or what is there when an attempt starts, as it looks in `view`. NULL for a flip. */
const Sprite *marker_sprite(const Game *game, Marker marker, int view);

/* Translated: a name in full, and a few letters for a map. A piece has piece_label(). */
char *marker_name(Marker marker);
char *marker_tag(Marker marker);
