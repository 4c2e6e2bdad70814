#include "formats/tape/blocks.h"

#include "formats/disk.h"
#include "formats/little_endian.h"
#include <glib/gi18n.h>

static const uint8_t tzx_header[] = {'Z', 'X', 'T', 'a', 'p', 'e', '!', 0x1A, 1, 20};

enum { TZX_SIGNATURE_SIZE = 8, PAUSE_MILLISECONDS = 1000 };

typedef enum { HOLDS_OTHER, HOLDS_DATA, HOLDS_JUMP } Holds;

/* A record has `fixed` bytes, which end with a count of `count_size` bytes, and then that many
 * units. */
typedef struct {
    uint8_t fixed, count_size, unit;
    Holds holds;
} RecordShape;

static const RecordShape tap_shape = {2, 2, 1, HOLDS_DATA};

/* By TZX 1.20. Each `fixed` includes the ID. */
static const RecordShape tzx_shapes[] = {
    [0x10] = {5, 2, 1, HOLDS_DATA},  /* standard speed */
    [0x11] = {19, 3, 1, HOLDS_DATA}, /* turbo speed */
    [0x12] = {5},                    /* pure tone */
    [0x13] = {2, 1, 2},              /* pulses */
    [0x14] = {11, 3, 1, HOLDS_DATA}, /* pure data */
    [0x15] = {9, 3, 1},              /* direct recording */
    [0x19] = {5, 4, 1},              /* generalized data */
    [0x20] = {3},                    /* pause */
    [0x21] = {2, 1, 1},              /* group start */
    [0x22] = {1},                    /* group end */
    [0x23] = {3, 0, 0, HOLDS_JUMP},  /* jump */
    [0x24] = {3},                    /* loop start */
    [0x25] = {1},                    /* loop end */
    [0x26] = {3, 2, 2, HOLDS_JUMP},  /* calls */
    [0x27] = {1},                    /* return */
    [0x28] = {3, 2, 1, HOLDS_JUMP},  /* select */
    [0x30] = {2, 1, 1},              /* text */
    [0x31] = {3, 1, 1},              /* message */
    [0x32] = {3, 2, 1},              /* archive information */
    [0x33] = {2, 1, 3},              /* hardware */
    [0x34] = {9},                    /* emulation information */
    [0x35] = {21, 4, 1},             /* custom information */
    [0x40] = {5, 3, 1},              /* snapshot */
    [0x5A] = {10},                   /* glue */
};
static const RecordShape tzx_extension_shape = {5, 4, 1};

Tape tape_from_bytes(GBytes *bytes)
{
    size_t size;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    bool is_tzx = size >= TZX_SIGNATURE_SIZE && memcmp(data, tzx_header, TZX_SIGNATURE_SIZE) == 0;
    return (Tape){bytes, is_tzx ? TAPE_TZX : TAPE_TAP};
}

TapeReader tape_reader_new(const Tape *tape)
{
    return (TapeReader){.bytes = g_bytes_get_data(tape->bytes, NULL),
                        .size = g_bytes_get_size(tape->bytes),
                        .position = tape->format == TAPE_TZX ? sizeof tzx_header : 0,
                        .format = tape->format};
}

static const RecordShape *shape_at(const TapeReader *reader, size_t position)
{
    if (reader->format == TAPE_TAP)
        return &tap_shape;
    uint8_t id = reader->bytes[position];
    return id < G_N_ELEMENTS(tzx_shapes) && tzx_shapes[id].fixed ? &tzx_shapes[id]
                                                                 : &tzx_extension_shape;
}

bool tape_reader_next_record(TapeReader *reader, TapeRecord *record)
{
    if (reader->position >= reader->size || reader->cut_off)
        return false;
    const RecordShape *shape = shape_at(reader, reader->position);
    size_t start = reader->position, body = start + shape->fixed;
    uint64_t size = 0;
    reader->count++;
    if (body <= reader->size)
        size = (uint64_t)shape->unit *
               little_endian_get(reader->bytes + body - shape->count_size, shape->count_size);
    reader->cut_off = body + size > reader->size;
    if (reader->cut_off)
        return false;
    reader->position = body + size;
    reader->has_jumps |= shape->holds == HOLDS_JUMP;
    *record = (TapeRecord){start, body, reader->position, reader->count};
    return true;
}

bool tape_reader_next(TapeReader *reader, TapeBlock *block)
{
    for (TapeRecord record; tape_reader_next_record(reader, &record);) {
        const RecordShape *shape = shape_at(reader, record.start);
        if (shape->holds == HOLDS_DATA && record.end - record.body >= BLOCK_OVERHEAD) {
            *block = (TapeBlock){record.start, record.body, record.end, shape->count_size,
                                 record.number};
            return true;
        }
    }
    return false;
}

static const uint8_t *tape_data(const Tape *tape)
{
    return g_bytes_get_data(tape->bytes, NULL);
}

uint8_t tape_block_flag(const Tape *tape, const TapeBlock *block)
{
    return tape_data(tape)[block->flag];
}

const uint8_t *tape_block_payload(const Tape *tape, const TapeBlock *block)
{
    return tape_data(tape) + block->flag + 1;
}

uint8_t tape_parity(const uint8_t *bytes, size_t size)
{
    uint8_t sum = 0;
    for (size_t i = 0; i < size; i++)
        sum ^= bytes[i];
    return sum;
}

bool tape_block_is_sound(const Tape *tape, const TapeBlock *block)
{
    return tape_parity(tape_data(tape) + block->flag, block->end - block->flag) == 0;
}

GByteArray *tape_begin(TapeFormat format)
{
    GByteArray *out = g_byte_array_new();
    return format == TAPE_TZX ? g_byte_array_append(out, tzx_header, sizeof tzx_header) : out;
}

static void append_record_start(GByteArray *out, TapeFormat format, size_t size)
{
    if (format == TAPE_TZX) {
        little_endian_append(out, 1, TZX_STANDARD);
        little_endian_append(out, 2, PAUSE_MILLISECONDS);
    }
    little_endian_append(out, 2, size);
}

static void append_contents(GByteArray *out, uint8_t flag, const uint8_t *payload, size_t size)
{
    little_endian_append(out, 1, flag);
    g_byte_array_append(out, payload, size);
    little_endian_append(out, 1, flag ^ tape_parity(payload, size));
}

void tape_append_block(GByteArray *out, TapeFormat format, uint8_t flag, const uint8_t *payload,
                       size_t size)
{
    append_record_start(out, format, size + BLOCK_OVERHEAD);
    append_contents(out, flag, payload, size);
}

void tape_append_raw(GByteArray *out, TapeFormat format, const uint8_t *block, size_t size)
{
    append_record_start(out, format, size);
    g_byte_array_append(out, block, size);
}

void tape_append_like(GByteArray *out, const Tape *tape, const TapeBlock *model, uint8_t flag,
                      const uint8_t *payload, size_t size)
{
    g_byte_array_append(out, tape_data(tape) + model->start,
                        model->flag - model->length_size - model->start);
    little_endian_append(out, model->length_size, size + BLOCK_OVERHEAD);
    append_contents(out, flag, payload, size);
}

bool tape_is_at_rom_speed(const Tape *tape)
{
    TapeReader reader = tape_reader_new(tape);
    for (TapeRecord record; tape->format == TAPE_TZX && tape_reader_next_record(&reader, &record);)
        if (reader.bytes[record.start] >= TZX_TURBO && reader.bytes[record.start] <= TZX_SYMBOLS)
            return false;
    return true;
}

GBytes *tape_convert(const Tape *tape, TapeFormat format, GError **error)
{
    if (format == tape->format)
        return g_bytes_ref(tape->bytes);
    g_autoptr(GByteArray) out = tape_begin(format);
    TapeReader reader = tape_reader_new(tape);
    for (TapeBlock block; tape_reader_next(&reader, &block);) {
        size_t size = block.end - block.flag;
        if (size > G_MAXUINT16) {
            g_set_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NO_ROOM,
                        _("block %d is too long for a TAP file"), block.number);
            return NULL;
        }
        tape_append_raw(out, format, reader.bytes + block.flag, size);
        if (out->len > TAPE_SIZE_LIMIT)
            return disk_fail_too_large(TAPE_SIZE_LIMIT, error);
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&out));
}
