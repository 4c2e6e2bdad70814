/* SPDX-License-Identifier: 0BSD */
#include "spectrum/z80/flags.h"

#define EACH_4(of, n) of(n), of((n) + 1), of((n) + 2), of((n) + 3)
#define EACH_16(of, n) EACH_4(of, n), EACH_4(of, (n) + 4), EACH_4(of, (n) + 8), EACH_4(of, (n) + 12)
#define EACH_64(of, n)                                                                             \
    EACH_16(of, n), EACH_16(of, (n) + 16), EACH_16(of, (n) + 32), EACH_16(of, (n) + 48)
#define EACH_BYTE(of) EACH_64(of, 0), EACH_64(of, 64), EACH_64(of, 128), EACH_64(of, 192)

#define PLAIN(n) (((n) & (Z80_SIGN | Z80_UNDOCUMENTED)) | ((n) ? 0 : Z80_ZERO))
#define CARRIED(n) (PLAIN(n) | Z80_CARRY)
#define PARITY(n) (PLAIN(n) | (__builtin_parity(n) ? 0 : Z80_PARITY))
#define INCREMENTED(n) (PLAIN(n) | ((n) % 16 == 0 ? Z80_HALF : 0) | ((n) == 0x80 ? Z80_PARITY : 0))
#define DECREMENTED(n)                                                                             \
    (PLAIN(n) | ((n) % 16 == 15 ? Z80_HALF : 0) | ((n) == 0x7F ? Z80_PARITY : 0) | Z80_SUBTRACT)

const FlagTables z80_flags = {
    .plain = {EACH_BYTE(PLAIN), EACH_BYTE(CARRIED)},
    .parity = {EACH_BYTE(PARITY)},
    .incremented = {EACH_BYTE(INCREMENTED)},
    .decremented = {EACH_BYTE(DECREMENTED)},
};

uint8_t z80_flags_of_cut_repeat(uint8_t opcode, uint8_t flags, uint8_t b, uint16_t pc)
{
    flags = (flags & ~Z80_UNDOCUMENTED) | (pc >> 8 & Z80_UNDOCUMENTED);
    bool uses_port = opcode & 2;
    if (!uses_port)
        return flags;
    uint8_t stepped = b;
    if (flags & Z80_CARRY) {
        stepped += flags & Z80_SUBTRACT ? -1 : 1;
        flags = (flags & ~Z80_HALF) | ((stepped ^ b) & Z80_HALF);
    }
    return flags ^ (~z80_flags.parity[stepped & 7] & Z80_PARITY);
}
