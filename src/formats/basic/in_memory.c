#include "formats/basic/in_memory.h"

#include "formats/little_endian.h"
#include "zx/system_variables.h"

enum { STACK_BOTTOM = 0x7FA0, END_OF_VARIABLES = 0x80 };

static size_t pointer(const Memory *memory, uint16_t address)
{
    return little_endian_get(memory->bytes + address, 2);
}

static void set_pointer(Memory *memory, uint16_t address, uint16_t value)
{
    little_endian_put(memory->bytes + address, 2, value);
}

/* The end of all that moves with the program; 0 when there is no program. In the middle of a LET
 * or a calculation the later pointers may be unsettled, so only PROG and VARS are relied on. */
static size_t used_end(const Memory *memory)
{
    size_t start = pointer(memory, SYSTEM_PROG), variables = pointer(memory, SYSTEM_VARS);
    if (start <= SYSTEM_STKEND || start > variables || variables >= STACK_BOTTOM)
        return 0;
    return CLAMP(pointer(memory, SYSTEM_STKEND), variables + 1, STACK_BOTTOM);
}

static GByteArray *fetch_up_to(const Memory *memory, size_t end)
{
    size_t start = pointer(memory, SYSTEM_PROG);
    GByteArray *bytes = g_byte_array_new();
    return used_end(memory) && end >= start && end < STACK_BOTTOM
               ? g_byte_array_append(bytes, memory->bytes + start, end - start)
               : bytes;
}

GByteArray *basic_fetch(const Memory *memory)
{
    return fetch_up_to(memory, pointer(memory, SYSTEM_VARS));
}

GByteArray *basic_fetch_with_variables(const Memory *memory)
{
    return fetch_up_to(memory, pointer(memory, SYSTEM_E_LINE) - 1);
}

size_t basic_capacity(const Memory *memory)
{
    size_t end = used_end(memory);
    return end ? pointer(memory, SYSTEM_VARS) - pointer(memory, SYSTEM_PROG) + STACK_BOTTOM - end
               : 0;
}

bool basic_store(Memory *memory, const GByteArray *program)
{
    size_t end = used_end(memory);
    if (!end || program->len > basic_capacity(memory))
        return false;
    size_t start = pointer(memory, SYSTEM_PROG), old_end = pointer(memory, SYSTEM_VARS);
    size_t new_end = start + program->len;
    memmove(memory->bytes + new_end, memory->bytes + old_end, end - old_end);
    if (program->len > 0)
        memcpy(memory->bytes + start, program->data, program->len);
    /* These are all of the ROM's pointers into BASIC's memory. */
    for (int address = SYSTEM_VARS; address <= SYSTEM_STKEND; address += 2) {
        size_t value = pointer(memory, address);
        if (address != SYSTEM_PROG && value >= old_end && value <= end)
            set_pointer(memory, address, value + new_end - old_end);
    }
    return true;
}

bool basic_load(Memory *memory, const uint8_t *saved, size_t size, size_t program_size)
{
    size_t end = ADDRESS_USUAL_PROGRAM + size;
    if (end >= STACK_BOTTOM)
        return false;
    memcpy(memory->bytes + ADDRESS_USUAL_PROGRAM, saved, size);
    memory->bytes[end] = END_OF_VARIABLES;
    set_pointer(memory, SYSTEM_PROG, ADDRESS_USUAL_PROGRAM);
    set_pointer(memory, SYSTEM_VARS, ADDRESS_USUAL_PROGRAM + MIN(program_size, size));
    set_pointer(memory, SYSTEM_E_LINE, end + 1);
    set_pointer(memory, SYSTEM_STKEND, end + 1);
    return true;
}
