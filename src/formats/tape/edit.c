#include "formats/tape/edit.h"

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
        tape_header_encode(header, size, bytes);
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

static size_t tape_file_offset(const TapeFile *file)
{
    return tape_block_exists(&file->header_block) ? file->header_block.start
                                                  : file->data_block.start;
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
