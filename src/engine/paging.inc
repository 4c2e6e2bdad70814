; SPDX-License-Identifier: 0BSD

; Has a 128K show the bank A at C000, and keep the ROM with 48 BASIC. Changes A and BC.
        .macro PAGE_IN
        or #0x10
        ld bc,#0x7FFD
        out (c),a
        .endm
