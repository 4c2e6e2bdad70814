#include "formats/tape/files.h"

#include "formats/little_endian.h"

enum { CODE_UNUSED_WORD = 0x8000 };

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

void tape_header_encode(const TapeHeader *header, size_t size, uint8_t bytes[HEADER_SIZE])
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
    tape_header_encode(header, size, bytes);
    tape_append_block(out, format, FLAG_HEADER, bytes, sizeof bytes);
    tape_append_block(out, format, FLAG_DATA, data, size);
}
