/* SPDX-License-Identifier: 0BSD
 * Where BASIC keeps its state, by the names in the Spectrum's manual. */
#pragma once

enum {
    SYSTEM_FLAGS = 0x5C3B,
    SYSTEM_ERR_SP = 0x5C3D,
    SYSTEM_VARS = 0x5C4B,
    SYSTEM_CHANS = 0x5C4F,
    SYSTEM_CURCHL = 0x5C51,
    SYSTEM_PROG = 0x5C53,
    SYSTEM_E_LINE = 0x5C59,
    SYSTEM_STKEND = 0x5C65
};
