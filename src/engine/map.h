/* SPDX-License-Identifier: 0BSD
 * Where this release's engine keeps what layout.h and chunks.h do not fix. describe_map.c passes it
 * on to the assembler and the linker, so no address is written anywhere else. */
#pragma once

#include "engine/builds.h"
#include "engine/chunks.h"
#include "engine/layout.h"
#include "rules/memory_map.h"

#define MAP_PAGE 0x100u

/* The ULA slows what is below 8000. */
#define MAP_FONT 0x5B00u          /* the letters 20 to 7F */
#define MAP_TILE_PICTURES 0x5E00u /* the compiled tiles of both block pictures */
#define MAP_TILE_PICTURES_SIZE 160u

#define MAP_FRAME_TABLE (ENGINE_HEADER + sizeof(EngineHeader))
#define MAP_STAMP (MAP_FRAME_TABLE + sizeof(FrameTable)) /* four bytes that tell builds apart */

/* The spans in which link.py lays code and variables, each from and up to. What a build leaves of
 * them is the room for a game's chunks. */
#define MAP_FRONT (MAP_STAMP + 4)
#define MAP_FRONT_END ENGINE_START
#define MAP_CODE 0x8020u
#define MAP_CODE_END MAP_WORK
#define MAP_HIGH MAP_STACK_TOP
#define MAP_HIGH_END ADDRESS_CITY
#define MAP_TILES 0xAF00u /* begins with the renderer's tables */
#define MAP_TILES_END MAP_FRAME
#define MAP_FRAME 0xB2B2u /* the interrupt; both of its bytes are the vectors' one value */
#define MAP_FRAME_END MAP_VECTORS

/* The renderer's three maps, its two lists of figures and its cell buffers. */
#define MAP_WANTED 0xA000u
#define MAP_LEVELS (MAP_WANTED + 4 * MAP_PAGE)
#define MAP_TILE_CODE (MAP_LEVELS + 4 * MAP_PAGE) /* runs on into a row that SHOWN does not use */
#define MAP_SHOWN (MAP_TILE_CODE + 2 * MAP_PAGE)
#define MAP_LISTS (MAP_SHOWN + 2 * MAP_PAGE)
#define MAP_BUFFERS (MAP_LISTS + 2 * MAP_PAGE)

/* Chunks are unpacked over all that, and the renderer then starts afresh. */
#define MAP_WORK MAP_WANTED
#define MAP_WORK_END (MAP_BUFFERS + MAP_PAGE)
#define MAP_WORDS MAP_WORK
#define MAP_SCREENS (MAP_WORDS + 3 * MAP_PAGE)

#define MAP_VECTORS 0xB300u     /* 257 bytes */
#define MAP_STACK_FLOOR 0xB600u /* the objects may reach up to it */
#define MAP_STACK_TOP 0xB700u

/* The most that a slice may unpack to at MAP_WORK, whatever is in it. */
#define MAP_MOST_UNPACKED (MAP_WORK_END - MAP_WORK - 3 * MAP_PAGE)

enum { OWN_FRAME_COUNT = 47, FRAME_TABLE_SIZE = OWN_FRAME_COUNT + 60 };

/* The poses are the girl's frames and then the boy's. A 48K with things has too little plain memory
 * for them, so they lie in a chunk of their own, and each is fetched into a slot to be drawn. Each
 * person has two slots, which are enough for a walk. */
enum { FIRST_POSE_ENTRY = OWN_FRAME_COUNT + 4, POSE_FRAME_COUNT = 40, POSE_SLOT_COUNT = 4 };
#define MAP_POSE_SLOTS (MAP_FRONT_END - MAP_PAGE)

/* The entry of a fetched pose has its offset in the chunk for an address, and perhaps this bit. */
enum { POSE_IS_MIRRORED = 0x20, NO_POSE = 0xFF };

/* Where frames 00-2E, 68-7F and DC-FF are. All that are ready lie in the same 16 KB. */
typedef struct {
    uint8_t entries[FRAME_TABLE_SIZE];   /* bits 8-13 of the address, and its bits 6 and 7 */
    uint8_t window;                      /* bits 14 and 15, as they are in the high byte */
    uint8_t bank;                        /* or 0 for plain memory */
    uint8_t poses_chunk;                 /* its index, or 0 if the poses are ready like the rest */
    uint8_t poses_held[POSE_SLOT_COUNT]; /* the entry of the one in each slot, or NO_POSE */
} FrameTable;

/* The first chunks of the directory, which is how the code finds them. */
typedef enum {
    CHUNK_MESSAGES,
    CHUNK_MESSAGE_INDEX, /* for each message, two bytes that say where in that its body begins */
    CHUNK_LETTERS, /* for each letter from 80 that the game uses, its code and rows; then a zero */
    CHUNK_TOUR,    /* how many stops the title has, and the origin of each */
    CHUNK_PROMPTS,
    CHUNK_LEVELS,
    CHUNK_WORDS,
    CHUNK_SCREENS,
    CHUNK_BLOCKS,
    CHUNK_TILES,
    CHUNK_FRAME_LIST,
    CHUNK_FRAMES,
    CHUNK_CITIES, /* or, in a game that has one, the city where it lies */
    CHUNK_COUNT
} ChunkId;

/* With FEATURE_SCREENS it comes next. */
#define CHUNK_LOOK CHUNK_COUNT

enum { DIGIT_COUNT = 7 };
