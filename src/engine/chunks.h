/* SPDX-License-Identifier: 0BSD
 * Format 2: how a game lies in the Spectrum's memory. docs/developers/engine.md describes it. Every
 * release keeps these forms. They are all bytes, so that they have no padding. */
#pragma once

#include <stdint.h>

/* An EngineHeader. Version 1 has the same magic and version there. */
#define ENGINE_HEADER 0x5F00u
#define ENGINE_MAGIC "FORMICARY"

enum { ENGINE_FORMAT_VERSION = 2, TAG_SIZE = 4, MOST_PLAIN_REGIONS = 6 };

typedef struct {
    uint8_t low, high;
} TwoBytes;

typedef struct {
    char magic[sizeof ENGINE_MAGIC - 1];
    uint8_t version;
} EngineSignature;

#ifndef __SDCC
/* The version of the format, or 0 if this is not the signature. A web page has no memcmp. */
static inline int engine_version(const EngineSignature *signature)
{
    for (unsigned i = 0; i < sizeof signature->magic; i++)
        if (signature->magic[i] != ENGINE_MAGIC[i])
            return 0;
    return signature->version;
}

/* The same for the program in a Spectrum's 64 KB. */
static inline int engine_version_in(const uint8_t *memory)
{
    return engine_version((const EngineSignature *)(memory + ENGINE_HEADER));
}
#endif

/* Any other place is one of the 128K's banks, as it is seen at C000. */
enum {
    PLACE_PLAIN = 0,     /* what a 48K has */
    PLACE_SPARE_BITS = 8 /* byte n is the top two bits of the city's columns 4n to 4n + 3 */
};

typedef struct {
    uint8_t place;
    TwoBytes address, size;
} StoreRegion;

typedef struct {
    EngineSignature signature;
    TwoBytes directory; /* the address of the first ChunkPiece */
    TwoBytes piece_count;
    StoreRegion
        room[MOST_PLAIN_REGIONS]; /* where this code lets chunks lie on a 48K; unused are zero */
} EngineHeader;

typedef enum {
    PIECE_CONTINUES = 1, /* the next piece is more of this chunk */
    CHUNK_PACKED = 2,
    CHUNK_WHOLE = 4,     /* the code reads it where it lies, so it is one piece of plain memory */
    CHUNK_FIXED = 8,     /* the code expects it at this address */
    CHUNK_DERIVED = 16,  /* made for this code from other chunks, and dropped with it */
    CHUNK_OPTIONAL = 32, /* code that does not know it still plays the game as it was meant */
    CHUNK_SLICED = 64    /* a CHUNK_PACKED one that is several packings, each after its length */
} ChunkFlag;

typedef struct {
    uint8_t flags;
    StoreRegion region;
    char tag[TAG_SIZE];
} ChunkPiece;

/* The levels are a list of fields: a key, a length in two bytes, and the value. Those before the
 * first FIELD_RESCUE are for the whole game, and the rest for the rescue that it began. A later
 * field overrides an earlier one. Each slice ends with FIELD_END, and no rescue is in two. A new
 * key goes at the end. */
typedef enum {
    FIELD_END,
    FIELD_RESCUE,
    FIELD_STORY, /* ends with a zero */
    FIELD_SPOTS, /* one to four Positions */
    FIELD_RESCUE_COUNT,
    FIELD_TIME, /* a Counter */
    FIELD_AMMO,
    FIELD_ENERGY,
    FIELD_ANT_PERIOD,
    FIELD_PACE,
    FIELD_TWEAKS,
    FIELD_START,
    FIELD_ANT_HOMES,
    FIELD_CAMERA,       /* a CameraMode */
    FIELD_CONTROLS,     /* a KeyScheme */
    FIELD_VIEW_COLOURS, /* a ViewColours; this and the next are made from others, for the code */
    FIELD_TILES,
    FIELD_GOALS,   /* an Attempt's */
    FIELD_CHASERS, /* how many, and then LevelChasers */
    FIELD_THINGS,  /* how many, and then LevelThings */
    FIELD_CITY,    /* from 1, in a game that has several */
    /* These two are made from the others, for the code. */
    FIELD_GAME_CHASERS, /* the game's ants, for a rescue that has goals and no FIELD_CHASERS */
    FIELD_TRAITS,
    /* The code passes over these. */
    FIELD_COLOURS = 0x80, /* the ink, and the papers of the ground and of each height */
    FIELD_BRIGHT,
    FIELD_BORDER,
    FIELD_GROUND, /* a rescue's own pictures, laid out as in the chunk of blocks */
    FIELD_BLOCKS
} FieldKey;

typedef struct {
    uint8_t border;
    uint8_t dark_ground;   /* FF or 0 */
    uint8_t attributes[7]; /* the ground's, and each height's */
} ViewColours;

enum { FIELD_HEADING_SIZE = 3, MOST_SPOTS = 4 };

/* Several cities are kept one after another, each in so many slices. */
enum { CITY_SLICES = 8, CITY_SLICE_SIZE = 2048 };

/* The list of frames has one of these for each, in the order of their indices. */
typedef enum {
    FRAME_IS_DEFAULT,
    FRAME_IS_RESIDENT, /* the next in the chunk of those that the game shows, or in that of poses */
    FRAME_IS_LISTED,   /* the next of those that follow the list */
    FRAME_IS_OUTLINED, /* listed, and resident with an outline for dark ground */
    FRAME_IS_MIRRORED, /* a pose that is its earlier twin, flipped */
    FRAME_IS_COPY      /* plus the index of an earlier, resident one */
} FrameSource;
