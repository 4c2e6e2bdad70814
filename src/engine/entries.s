; SPDX-License-Identifier: 0BSD
; The fixed addresses that layout.h promises.
        .area _CODE
        ret
        .area _DATA
