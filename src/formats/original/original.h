/* Where the 1983 game keeps what engine_ops.h leaves to an engine. */
#pragma once

#include "formats/basic/program.h"
#include "formats/engine_ops.h"

enum {
    ORIGINAL_CODE_START = 0x8000,
    ORIGINAL_TICK = 0x8014,
    ORIGINAL_LEAVES_PLAY = 0x802C,
    ORIGINAL_READS_KEY = 0x8090, /* at the title */
    ORIGINAL_WAITS_FOR_KEY = 0x8097,
    /* What fits under the score card as it comes. More would scroll the screen, which hangs. */
    ORIGINAL_SHORT_STORY_LENGTH = 160
};

extern const EngineOps original_engine_ops;

/* The block pictures are operands in two routines. False if those are not as expected. */
bool original_read_blocks(const Memory *memory, Sprite blocks[BLOCK_PICTURE_COUNT]);
void original_write_blocks(Memory *memory, const Sprite blocks[BLOCK_PICTURE_COUNT]);

/* Whether this is the game's own BASIC program, however edited, rather than a loader. */
bool original_is_program(const GByteArray *program);

/* Reads all that it can but the tweaks. Returns NULL, or why the levels cannot be changed. */
const char *original_read_levels(const GByteArray *program, Levels *levels);

/* Rewrites only the numbers and stories that differ. The levels must be readable. */
void original_write_levels(GByteArray *program, const Levels *levels);

/* The medal says how many were saved. */
void original_write_medal(GByteArray *program, int old_count, int count);

/* Stories after the first are printed under the score card, which closes up for a long one. The
 * limit is lower when the card has been changed, and so cannot. */
void original_arrange_score_card(GByteArray *program, const Levels *levels);
size_t original_later_story_limit(const GByteArray *program);

/* Shortens `program`, as little as will do, until the game has the memory that it needs to play to
 * its end. Returns the bytes to spare, which are below zero when that cannot be done. */
int original_make_room(GByteArray *program, const Levels *levels, size_t capacity);

/* The bytes that `levels` would leave to spare if all were shortened. */
int original_levels_room(const Memory *memory, const Levels *levels);
