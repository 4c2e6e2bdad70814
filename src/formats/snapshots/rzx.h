/* An RZX file is a header and a row of blocks. A snapshot's block has a kind, a length, flags, a
 * file extension and the unpacked length before its data. */
#pragma once

enum {
    RZX_HEADER = 10,
    RZX_BLOCK_HEADER = 5,
    RZX_SNAPSHOT = 0x30,
    RZX_SNAPSHOT_HEADER = 17,
    RZX_EXTERNAL = 1,
    RZX_PACKED = 2
};
