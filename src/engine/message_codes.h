/* SPDX-License-Identifier: 0BSD
 * The bytes of a message, which the host writes and message.s and printer.s obey. */
#pragma once

/* The control bytes. Those up to CODE_TAB are the ROM's. */
typedef enum {
    CODE_COMMA = 6,
    CODE_BACKSPACE = 8,
    CODE_RIGHT = 9,
    CODE_ENTER = 13,
    CODE_INK = 16,
    CODE_AT = 22,
    CODE_TAB = 23,
    CODE_ACCENTED = 31, /* the open engine's: a letter less ACCENTED_OFFSET, or a SoundShift */
    CODE_VIEW = 0x7D,
    CODE_COUNTER = 0x7E,
    CODE_FIRST_SOUND = 0x80
} MessageCode;

/* What the open engine does to the sound that follows. */
typedef enum { SHIFT_NONE, SHIFT_DOWN, SHIFT_UP, SHIFT_REST, SHIFT_COUNT } SoundShift;

enum { ACCENTED_OFFSET = 0x60, COUNTER_WIDTH = 4 };

/* A sound's low four bits are its note, or this. */
enum { PITCH_MASK = 0x0F, PITCH_NOISE = 15 };
