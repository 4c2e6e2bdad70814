/* SPDX-License-Identifier: 0BSD */
#include "spectrum/ay.h"

enum {
    PORT_A_IS_OUTPUT = 0x40,
    PORT_B_IS_OUTPUT = 0x80,
    /* With nothing in the keypad and serial sockets. */
    PORT_A_PINS = 0xBF,
    NO_ANSWER = 0xFF
};

void ay_write(Ay *ay, uint8_t value, uint64_t time)
{
    static const uint8_t bits[AY_REGISTERS] = {0xFF, 0x0F, 0xFF, 0x0F, 0xFF, 0x0F, 0x1F, 0xFF,
                                               0x1F, 0x1F, 0x1F, 0xFF, 0xFF, 0x0F, 0xFF, 0xFF};
    if (ay->selected >= AY_REGISTERS)
        return;
    ay->registers[ay->selected] = value & bits[ay->selected];
    if (ay->selected == AY_ENVELOPE_SHAPE)
        ay->envelope_began = time;
}

uint8_t ay_read(const Ay *ay)
{
    if (ay->selected >= AY_REGISTERS)
        return NO_ANSWER;
    const uint8_t value = ay->registers[ay->selected], mixer = ay->registers[AY_MIXER];
    if (ay->selected == AY_PORT_A)
        return mixer & PORT_A_IS_OUTPUT ? value & PORT_A_PINS : PORT_A_PINS;
    return ay->selected != AY_PORT_B || (mixer & PORT_B_IS_OUTPUT) ? value : NO_ANSWER;
}
