/* The BASIC program in a Spectrum's memory, below 8000, where the system variables say that it is.
 */
#pragma once

#include "formats/basic/program.h"
#include "formats/engine_ops.h"

enum { ADDRESS_SYSTEM_VARIABLES = 0x5C00, ADDRESS_USUAL_PROGRAM = 0x5CCB };

/* Empty when the system variables make no sense. */
GByteArray *basic_fetch(const Memory *memory);

/* The program and then its variables, as SAVE writes them. */
GByteArray *basic_fetch_with_variables(const Memory *memory);

/* How long the program could be with what follows it still clear of the stack. */
size_t basic_capacity(const Memory *memory);

/* Moves what follows the program as the ROM would. False past the capacity. */
bool basic_store(Memory *memory, const GByteArray *program);

/* Does as LOAD does, to a memory that holds no program. False if it would not fit. */
bool basic_load(Memory *memory, const uint8_t *saved, size_t size, size_t program_size);
