/* A machine whose BASIC was started on another ROM than the one that it has now. Its machine code
 * runs, but its stack leads into the middle of the wrong routines. */
#pragma once

#include "spectrum/spectrum.h"

/* Where machine code that USR has called returns to, on both ROMs. */
enum { ROM_USR_RETURN = 0x2D2B };

typedef enum { FOREIGN_NONE, FOREIGN_SINCLAIR, FOREIGN_OPENSE, FOREIGN_SINCLAIR_128K } ForeignBasic;

/* From the stack of a snapshot that has just been read. */
ForeignBasic foreign_basic_of(const Spectrum *spectrum);

/* Whether that snapshot was taken in the ROM, and so cannot go on at all. */
bool foreign_basic_is_running(ForeignBasic basic, const Spectrum *spectrum);

/* Whether the machine code has just returned to it. Stop at ROM_USR_RETURN to ask. */
bool foreign_basic_resumes(ForeignBasic basic, const Spectrum *spectrum);

/* Whether a tape of the original has loaded the system variables of Sinclair's ROM under another.
 * The first release does. */
bool foreign_basic_variables_loaded(const Spectrum *spectrum);
