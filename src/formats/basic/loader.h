/* The BASIC that loads a tape's other files. Loading screens come with a POKE that keeps the ROM
 * from printing the later files' names over them. */
#pragma once

#include "formats/basic/program.h"

enum { LOADER_LINE = 10, LOADER_ALL_LINES = -1 };

/* Clears memory from `start` and loads code there, and then a program. */
GByteArray *loader_new(uint16_t start);

/* Clears memory from `start` and calls `code`, which it holds. If that returns, it prints
 * `apology`, which may be NULL. */
GByteArray *loader_new_with_code(const GByteArray *code, uint16_t start, const char *apology);

/* Loads a screen and then the next program. */
GByteArray *loader_new_for_screen(void);

/* Has it load a screen just before its code. False if it loads no code by LOAD. */
bool loader_add_screen(GByteArray *program);

/* False if it loads no screen by LOAD. */
bool loader_remove_screen(GByteArray *program);

bool loader_loads_program(const GByteArray *program);

/* Whether all that it does can be read from it: it loads one block of code at most, POKEs only
 * plain addresses, and calls no machine code but the game's. Given the line that it starts at, this
 * looks from there to a RUN, which starts a game that is in the same program. */
bool loader_is_simple(const GByteArray *program, int first_line);

/* The ints of all its POKEs that have a plain address. */
GArray *loader_poked_addresses(const GByteArray *program);

/* False if no POKE has that plain address. */
bool loader_change_poke(GByteArray *program, uint16_t address, uint8_t value);
