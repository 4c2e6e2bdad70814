/* The BASIC that loads a tape's other files. Loading screens come with a POKE that keeps the ROM
 * from printing the later files' names over them. */
#pragma once

#include "formats/basic/program.h"

enum { LOADER_LINE = 10 };

/* Clears memory from `start` and loads code there. Then calls `entry`, or with 0 loads a program.
 */
GByteArray *loader_new(uint16_t start, uint16_t entry);

/* Loads a screen and then the next program. */
GByteArray *loader_new_for_screen(void);

/* Has it load a screen just before its code. False if it loads no code by LOAD. */
bool loader_add_screen(GByteArray *program);

/* False if it loads no screen by LOAD. */
bool loader_remove_screen(GByteArray *program);

bool loader_loads_program(const GByteArray *program);
