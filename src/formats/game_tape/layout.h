/* Which of a tape's files are the game's. Other programs may come before and after them. */
#pragma once

#include "formats/engine_ops.h"
#include "formats/game_tape/packed.h"

/* In their order on the tape. Only the code is always there, and one file may have two roles. A
 * packed game has at most a loader. */
typedef enum {
    ROLE_SCREEN_LOADER,
    ROLE_SCREEN,
    ROLE_LOADER, /* the last program before the code */
    ROLE_CODE,
    ROLE_PROGRAM, /* the original's BASIC, unless the code's block holds that too */
    ROLE_COUNT
} Role;

enum { LEADING_PROGRAM_COUNT = 2, MOST_POKES = 256 };

/* A byte of the code's block that the loader writes before the game starts. */
typedef struct {
    uint16_t address;
    uint8_t value, on_tape;
} Poke;

typedef struct {
    Poke list[MOST_POKES];
    int count;
} Pokes;

typedef struct {
    Tape tape;
    TapeFile files[ROLE_COUNT];
    TapeFile leading[LEADING_PROGRAM_COUNT]; /* the last programs before the code, nearest first */
    TapeFile packed[MOST_PACKED_FILES];      /* the blocks of a game in format 2 */
    int packed_count;
    bool is_damaged; /* a packed game that only OPEN_FORCE opens */
    uint16_t code_address;
    bool has_jumps; /* no block may be added or removed */
    const EngineOps *engine;
    Pokes pokes;   /* pokes.h finds them */
    Memory memory; /* as loaded, with the POKEs */
} TapeLayout;

/* Fails with GAME_FILE_ERROR_NOT_THE_GAME, or _DAMAGED if the tape is cut off before the game is
 * whole, or _CHECKSUM. */
gboolean tape_layout_find(TapeLayout *layout, const Tape *tape, OpenMode mode, GError **error);

static inline bool tape_layout_has(const TapeLayout *layout, Role role)
{
    return tape_file_exists(&layout->files[role]);
}

static inline bool tape_layout_same_file(const TapeLayout *layout, Role a, Role b)
{
    return layout->files[a].data_block.number == layout->files[b].data_block.number;
}

/* Whether the loader goes on to load another program. */
bool tape_layout_loads_program_last(const TapeLayout *layout);

/* The first of the game's files, which gives the tape its name. */
Role tape_layout_first(const TapeLayout *layout);

/* The loading screen's bytes, or NULL. */
const uint8_t *tape_layout_screen(const TapeLayout *layout);

/* A copy of the file's data. */
GByteArray *tape_layout_data(const TapeLayout *layout, Role role);
