#include "formats/original/original.h"

enum {
    LD_A_FROM_HL = 0x7E,
    LD_HL_FROM_A = 0x77,
    LD_HL_WITH = 0x36,
    AND_WITH = 0xE6,
    OR_WITH = 0xF6,
    CALL = 0xCD,
    CALL_SIZE = 3,
    INC_H = 0x24,
    INC_L = 0x2C,
    DEC_H = 0x25,
    ADD_HL_DE = 0x19,
    WRITE_COUNT = 2 * SPRITE_SIDE
};

static const uint16_t routines[BLOCK_PICTURE_COUNT] = {0x8203, 0x8703};

/* Each routine goes round a square of four bytes, eight times. */
static const struct {
    uint8_t row, half, then;
} square[] = {{0, 0, INC_H}, {8, 0, INC_L}, {8, 1, DEC_H}, {0, 1, ADD_HL_DE}};

/* The code that writes one byte of the picture: the addresses of its opcodes, or 0. */
typedef struct {
    int row, half;
    uint16_t store, clear, set;
} Write;

static uint8_t hexagon_bits(const Write *write)
{
    uint8_t bits = 0;
    for (int x = 0; x < 8; x++)
        bits = bits << 1 | block_hexagon_contains(8 * write->half + x, write->row);
    return bits;
}

static uint8_t ink_bits(const Memory *memory, const Write *write)
{
    uint16_t opcode = write->store ? write->store : write->set;
    return opcode ? memory->bytes[opcode + 1] : 0;
}

/* Whether it paints just its part of the hexagon, and could be made to in any pattern. */
static bool paints_hexagon(const Memory *memory, const Write *write)
{
    uint8_t inside = hexagon_bits(write);
    if (write->store)
        return inside == 0xFF;
    uint8_t cleared = write->clear ? ~memory->bytes[write->clear + 1] : 0;
    return (cleared | ink_bits(memory, write)) == inside &&
           ((write->clear && write->set) || __builtin_popcount(inside) == 1);
}

static uint16_t take_operation(const Memory *memory, uint16_t *address, uint8_t opcode)
{
    if (memory->bytes[*address] != opcode)
        return 0;
    *address += 2;
    return *address - 2;
}

static bool find_writes(const Memory *memory, uint16_t address, Write writes[WRITE_COUNT])
{
    const uint8_t *code = memory->bytes;
    if (code[address] != CALL)
        return false;
    address += CALL_SIZE;
    for (int i = 0; i < WRITE_COUNT; i++) {
        Write *write = &writes[i];
        *write = (Write){square[i % 4].row + i / 4, square[i % 4].half,
                         take_operation(memory, &address, LD_HL_WITH)};
        if (!write->store) {
            if (code[address++] != LD_A_FROM_HL)
                return false;
            write->clear = take_operation(memory, &address, AND_WITH);
            write->set = take_operation(memory, &address, OR_WITH);
            if (code[address++] != LD_HL_FROM_A)
                return false;
        }
        if (!paints_hexagon(memory, write) ||
            (i + 1 < WRITE_COUNT && code[address++] != square[i % 4].then))
            return false;
    }
    return true;
}

bool original_read_blocks(const Memory *memory, Sprite blocks[BLOCK_PICTURE_COUNT])
{
    bool understood = true;
    for (int picture = 0; picture < BLOCK_PICTURE_COUNT; picture++) {
        Write writes[WRITE_COUNT];
        bool found = find_writes(memory, routines[picture], writes);
        for (int i = 0; i < WRITE_COUNT; i++) {
            /* A chequered block stands in for one that cannot be read. */
            Write write = found ? writes[i] : (Write){i / 2, i % 2};
            uint8_t ink = found ? ink_bits(memory, &write) : 0xAA >> write.row % 2;
            blocks[picture].rows[write.row][write.half].mask = ~hexagon_bits(&write);
            blocks[picture].rows[write.row][write.half].data = ink & hexagon_bits(&write);
        }
        understood &= found;
    }
    return understood;
}

static void rewrite(Memory *memory, const Write *write, uint8_t ink)
{
    uint8_t *code = memory->bytes, inside = hexagon_bits(write);
    if (write->store) {
        code[write->store + 1] = ink;
    } else if (write->clear && write->set) {
        code[write->clear + 1] = ~inside;
        code[write->set + 1] = ink;
    } else {
        uint16_t only = write->clear ? write->clear : write->set;
        code[only] = ink ? OR_WITH : AND_WITH;
        code[only + 1] = ink ? inside : ~inside;
    }
}

void original_write_blocks(Memory *memory, const Sprite blocks[BLOCK_PICTURE_COUNT])
{
    for (int picture = 0; picture < BLOCK_PICTURE_COUNT; picture++) {
        Write writes[WRITE_COUNT];
        if (!find_writes(memory, routines[picture], writes))
            continue;
        for (const Write *write = writes; write < writes + WRITE_COUNT; write++) {
            uint8_t ink = blocks[picture].rows[write->row][write->half].data & hexagon_bits(write);
            if (ink != ink_bits(memory, write))
                rewrite(memory, write, ink);
        }
    }
}
