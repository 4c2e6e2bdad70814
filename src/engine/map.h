/* SPDX-License-Identifier: 0BSD
 * Where this release's engine keeps what layout.h does not fix. describe_map.c passes it on to the
 * assembler and the linker, so no address is written anywhere else. */
#pragma once

#include "engine/layout.h"
#include "rules/memory_map.h"

#define MAP_PAGE 0x100u

/* The linker's areas, each from and up to. The ULA slows what is below 8000. */
#define MAP_FRONT 0x6D00u /* code that does not run in every tick */
#define MAP_FRONT_END MAP_TILE_PICTURES
#define MAP_CODE 0x8020u
#define MAP_CODE_END ADDRESS_MESSAGES
#define MAP_TILES 0x9700u /* a page of tile code for the view in use */
#define MAP_TILES_END (MAP_TILES + MAP_PAGE)
#define MAP_VIEW 0xAC00u
#define MAP_VIEW_END MAP_FRAME
#define MAP_FRAME 0xB2B2u /* the interrupt; both of its bytes are the vectors' one value */
#define MAP_FRAME_END MAP_VECTORS
#define MAP_DATA 0xB600u
#define MAP_DATA_END MAP_STACK_FLOOR

#define MAP_FONT 0x3D00u
#define MAP_TILE_PICTURES 0x7F70u /* the compiled tiles of both block pictures */

/* The renderer's three maps, its two lists of figures and its cell buffers. */
#define MAP_WANTED 0xA000u
#define MAP_LEVELS (MAP_WANTED + 4 * MAP_PAGE)
#define MAP_SHOWN (MAP_LEVELS + 4 * MAP_PAGE)
#define MAP_LISTS 0x9800u
#define MAP_BUFFERS 0xB500u

#define MAP_VECTORS 0xB300u /* 257 bytes */
#define MAP_STACK_FLOOR 0xB680u
#define MAP_STACK_TOP ADDRESS_HIGH_SPRITES

enum { DIGIT_COUNT = 7 };
