/* The open engine's tapes, as engine/packed_tape.h describes them: a machine's memory, packed. */
#pragma once

#include "engine/packed_tape.h"
#include "formats/open/ram.h"
#include "formats/tape/files.h"

enum { MOST_PACKED_FILES = RAM_BANK_COUNT + 2 };

/* NULL if it is not such a block. */
const BlockHeading *packed_heading(const Tape *tape, const TapeFile *file);

/* A TAP that loads `ram` and starts at ENGINE_START. `title` is in the game's letters. It fails
 * only if hardly any of the memory can be packed. */
GBytes *packed_tape_new(const Ram *ram, const char *title, const LoadingScreen *screen,
                        GError **error);

/* What `files` load, the game's own being last. A screen that is damaged is left out. */
Ram *packed_tape_read(const Tape *tape, const TapeFile *files, int count, LoadingScreen *screen,
                      GError **error);
