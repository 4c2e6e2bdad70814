/* The data blocks of a TAP or TZX file, found where they lie, so that one can be replaced and
 * every other byte kept. libspectrum would lose things in writing a TZX back. */
#pragma once

#include "formats/errors.h"
#include "formats/tape/format.h"

#include <stdbool.h>
#include <stdint.h>

enum { FLAG_HEADER = 0x00, FLAG_DATA = 0xFF, BLOCK_OVERHEAD = 2 /* the flag and the checksum */ };

typedef struct {
    GBytes *bytes;
    TapeFormat format; /* TAP or TZX */
} Tape;

typedef enum {
    TZX_STANDARD = 0x10,
    TZX_TURBO = 0x11,
    TZX_TONE = 0x12,
    TZX_PULSES = 0x13,
    TZX_PURE_DATA = 0x14,
    TZX_RECORDING = 0x15,
    TZX_CSW = 0x18,
    TZX_SYMBOLS = 0x19,
    TZX_PAUSE = 0x20,
    TZX_JUMP = 0x23,
    TZX_LOOP_START = 0x24,
    TZX_LOOP_END = 0x25,
    TZX_CALLS = 0x26,
    TZX_RETURN = 0x27,
    TZX_STOP_48K = 0x2A,
    TZX_LEVEL = 0x2B,
    TZX_DESCRIPTION = 0x30
} TzxId;

/* A block of any kind, as offsets into the file. `body` is past the fields of fixed size. */
typedef struct {
    size_t start, body, end;
    int number; /* from 1 */
} TapeRecord;

/* Offsets into the file. A block that is absent is all zeros. */
typedef struct {
    size_t start; /* of its record, which ends with a length just before `flag` */
    size_t flag;  /* then come the payload and the checksum */
    size_t end;
    size_t length_size; /* the bytes of that length */
    int number;         /* from 1, among blocks of every kind */
} TapeBlock;

typedef struct {
    const uint8_t *bytes;
    size_t size, position;
    TapeFormat format;
    int count;      /* of the blocks begun */
    bool cut_off;   /* the last one runs past the end */
    bool has_jumps; /* a block counts its way to another, so none may be added or removed */
} TapeReader;

/* Whatever is not a TZX is taken as a TAP. It borrows `bytes`. */
Tape tape_from_bytes(GBytes *bytes);

TapeReader tape_reader_new(const Tape *tape);

/* The next block of any kind that is whole. */
bool tape_reader_next_record(TapeReader *reader, TapeRecord *record);

/* The next block that has a flag and a checksum. */
bool tape_reader_next(TapeReader *reader, TapeBlock *block);

static inline bool tape_block_exists(const TapeBlock *block)
{
    return block->number > 0;
}

static inline size_t tape_block_payload_size(const TapeBlock *block)
{
    return block->end - block->flag - BLOCK_OVERHEAD;
}

uint8_t tape_block_flag(const Tape *tape, const TapeBlock *block);
const uint8_t *tape_block_payload(const Tape *tape, const TapeBlock *block);
bool tape_block_is_sound(const Tape *tape, const TapeBlock *block);

/* Zero for a whole block that is sound. */
uint8_t tape_parity(const uint8_t *bytes, size_t size);

/* A file of no blocks. */
GByteArray *tape_begin(TapeFormat format);

/* Adds a block at the ROM's speed. */
void tape_append_block(GByteArray *out, TapeFormat format, uint8_t flag, const uint8_t *payload,
                       size_t size);

/* Likewise, from bytes that have their flag and checksum already. */
void tape_append_raw(GByteArray *out, TapeFormat format, const uint8_t *block, size_t size);

/* Adds a block that keeps the speed and pause of `model`. */
void tape_append_like(GByteArray *out, const Tape *tape, const TapeBlock *model, uint8_t flag,
                      const uint8_t *payload, size_t size);

/* Whether all that makes a sound is as the ROM saves it. */
bool tape_is_at_rom_speed(const Tape *tape);

/* The data blocks alone, as a TAP or a TZX; or the same bytes, if it is one already. */
GBytes *tape_convert(const Tape *tape, TapeFormat format, GError **error);
