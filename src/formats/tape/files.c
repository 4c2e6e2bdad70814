#include "formats/tape/files.h"

#include "formats/little_endian.h"

enum {
    HEADER_NAME = 1,
    HEADER_DATA_SIZE = 11,
    HEADER_START = 13,
    HEADER_PROGRAM_SIZE = 15,
    CODE_UNUSED_WORD = 0x8000
};

TapeHeader tape_header_decode(const uint8_t bytes[HEADER_SIZE])
{
    TapeHeader header = {.type = bytes[0],
                         .size = little_endian_get(bytes + HEADER_DATA_SIZE, 2),
                         .start = little_endian_get(bytes + HEADER_START, 2),
                         .program_size = little_endian_get(bytes + HEADER_PROGRAM_SIZE, 2)};
    size_t length = strnlen((const char *)bytes + HEADER_NAME, TAPE_NAME_LENGTH);
    while (length > 0 && bytes[HEADER_NAME + length - 1] == ' ')
        length--;
    memcpy(header.name, bytes + HEADER_NAME, length);
    return header;
}

static void encode_header(const TapeHeader *header, size_t size, uint8_t bytes[HEADER_SIZE])
{
    bytes[0] = header->type;
    memset(bytes + HEADER_NAME, ' ', TAPE_NAME_LENGTH);
    for (size_t i = 0; header->name[i]; i++)
        bytes[HEADER_NAME + i] = header->name[i];
    little_endian_put(bytes + HEADER_DATA_SIZE, 2, size);
    little_endian_put(bytes + HEADER_START, 2, header->start);
    little_endian_put(bytes + HEADER_PROGRAM_SIZE, 2, header->program_size);
}

bool tape_next_file(const Tape *tape, TapeReader *reader, TapeFile *file)
{
    *file = (TapeFile){.header.type = FILE_HEADERLESS};
    for (TapeBlock block; tape_reader_next(reader, &block);) {
        bool is_header =
            tape_block_payload_size(&block) == HEADER_SIZE &&
            (tape_block_flag(tape, &block) == FLAG_HEADER || !tape_block_is_sound(tape, &block));
        if (!is_header) {
            file->data_block = block;
            return true;
        }
        file->header_block = block;
        file->header = tape_header_decode(tape_block_payload(tape, &block));
    }
    return false;
}

GByteArray *tape_file_data(const Tape *tape, const TapeFile *file)
{
    return g_byte_array_append(g_byte_array_new(), tape_block_payload(tape, &file->data_block),
                               tape_file_size(file));
}

static size_t tape_file_offset(const TapeFile *file)
{
    return tape_block_exists(&file->header_block) ? file->header_block.start
                                                  : file->data_block.start;
}

TapeHeader tape_header_new(TapeFileType type, const char *name, uint16_t start, size_t size)
{
    TapeHeader header = {type, "", start, type == FILE_PROGRAM ? size : CODE_UNUSED_WORD};
    g_strlcpy(header.name, name, sizeof header.name);
    return header;
}

void tape_append_file(GByteArray *out, TapeFormat format, const TapeHeader *header,
                      const uint8_t *data, size_t size)
{
    uint8_t bytes[HEADER_SIZE];
    encode_header(header, size, bytes);
    tape_append_block(out, format, FLAG_HEADER, bytes, sizeof bytes);
    tape_append_block(out, format, FLAG_DATA, data, size);
}

typedef struct {
    size_t start, end;
    GByteArray *bytes;
} Splice;

struct TapeEdit {
    Tape tape;
    GArray *splices;
};

TapeEdit *tape_edit_new(const Tape *tape)
{
    TapeEdit *edit = g_new(TapeEdit, 1);
    *edit = (TapeEdit){*tape, g_array_new(FALSE, FALSE, sizeof(Splice))};
    return edit;
}

void tape_edit_free(TapeEdit *edit)
{
    for (guint i = 0; i < edit->splices->len; i++)
        g_byte_array_unref(g_array_index(edit->splices, Splice, i).bytes);
    g_array_unref(edit->splices);
    g_free(edit);
}

/* Returns the array that takes the place of the bytes from `start` to `end`. */
static GByteArray *add_splice(TapeEdit *edit, size_t start, size_t end)
{
    Splice splice = {start, end, g_byte_array_new()};
    g_array_append_val(edit->splices, splice);
    return splice.bytes;
}

GByteArray *tape_edit_take_place(TapeEdit *edit, const TapeBlock *block)
{
    return add_splice(edit, block->start, block->end);
}

static void replace_block(TapeEdit *edit, const TapeBlock *block, uint8_t usual_flag,
                          const uint8_t *payload, size_t size)
{
    /* Where the checksum is bad, the flag may be the byte that is wrong. */
    uint8_t flag =
        tape_block_is_sound(&edit->tape, block) ? tape_block_flag(&edit->tape, block) : usual_flag;
    tape_append_like(tape_edit_take_place(edit, block), &edit->tape, block, flag, payload, size);
}

void tape_edit_replace(TapeEdit *edit, const TapeFile *file, const TapeHeader *header,
                       const uint8_t *data, size_t size)
{
    const TapeBlock *block = &file->header_block;
    if (tape_block_exists(block)) {
        const uint8_t *old = tape_block_payload(&edit->tape, block);
        uint8_t bytes[HEADER_SIZE];
        encode_header(header, size, bytes);
        if (g_str_equal(header->name, file->header.name))
            memcpy(bytes + HEADER_NAME, old + HEADER_NAME, TAPE_NAME_LENGTH);
        if (size == tape_file_size(file) && file->header.size <= size &&
            tape_block_is_sound(&edit->tape, block))
            memcpy(bytes + HEADER_DATA_SIZE, old + HEADER_DATA_SIZE, 2);
        replace_block(edit, block, FLAG_HEADER, bytes, sizeof bytes);
    }
    replace_block(edit, &file->data_block, FLAG_DATA, data, size);
}

void tape_edit_remove(TapeEdit *edit, const TapeFile *file)
{
    if (tape_block_exists(&file->header_block))
        tape_edit_take_place(edit, &file->header_block);
    tape_edit_take_place(edit, &file->data_block);
}

void tape_edit_insert(TapeEdit *edit, const TapeFile *before, const TapeHeader *header,
                      const uint8_t *data, size_t size)
{
    size_t offset = tape_file_offset(before);
    tape_append_file(add_splice(edit, offset, offset), edit->tape.format, header, data, size);
}

static int compare_splices(gconstpointer first, gconstpointer second)
{
    const Splice *a = first, *b = second;
    return a->end != b->end ? (a->end > b->end) - (a->end < b->end)
                            : (a->start > b->start) - (a->start < b->start);
}

GBytes *tape_edit_apply(TapeEdit *edit)
{
    size_t size, done = 0;
    const uint8_t *source = g_bytes_get_data(edit->tape.bytes, &size);
    GByteArray *out = g_byte_array_sized_new(size);
    g_array_sort(edit->splices, compare_splices);
    for (guint i = 0; i < edit->splices->len; i++) {
        const Splice *splice = &g_array_index(edit->splices, Splice, i);
        g_byte_array_append(out, source + done, splice->start - done);
        g_byte_array_append(out, splice->bytes->data, splice->bytes->len);
        done = splice->end;
    }
    return g_byte_array_free_to_bytes(g_byte_array_append(out, source + done, size - done));
}
