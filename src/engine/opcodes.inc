; SPDX-License-Identifier: 0BSD
; For code that rewrites code.

OP_INC_D = 0x14
OP_INC_E = 0x1C
OP_LD_HL = 0x21
OP_ADD_C = 0x81
OP_ADD_L = 0x85
OP_SUB_L = 0x95
OP_JP = 0xC3
OP_CALL = 0xCD
