/* Files on a tape, as the ROM saves them: a header block, then a block of data. */
#pragma once

#include "formats/tape/blocks.h"

enum { TAPE_NAME_LENGTH = 10, HEADER_SIZE = 17 };

/* Offsets in a header. */
enum { HEADER_NAME = 1, HEADER_DATA_SIZE = 11, HEADER_START = 13, HEADER_PROGRAM_SIZE = 15 };

typedef enum { FILE_PROGRAM = 0, FILE_CODE = 3, FILE_HEADERLESS = 0x100 } TapeFileType;

typedef struct {
    TapeFileType type;
    char name[TAPE_NAME_LENGTH + 1]; /* without trailing spaces */
    uint16_t start;                  /* a code's address, or a program's first line to run */
    uint16_t program_size;           /* without the variables; unused in code */
    uint16_t size;                   /* as read; what is written is the data's own */
} TapeHeader;

typedef struct {
    TapeHeader header;
    TapeBlock header_block, data_block;
} TapeFile;

TapeHeader tape_header_decode(const uint8_t bytes[HEADER_SIZE]);
void tape_header_encode(const TapeHeader *header, size_t size, uint8_t bytes[HEADER_SIZE]);
bool tape_next_file(const Tape *tape, TapeReader *reader, TapeFile *file);

static inline bool tape_file_exists(const TapeFile *file)
{
    return tape_block_exists(&file->data_block);
}

static inline size_t tape_file_size(const TapeFile *file)
{
    return tape_block_payload_size(&file->data_block);
}

/* A copy of the file's data. */
GByteArray *tape_file_data(const Tape *tape, const TapeFile *file);

TapeHeader tape_header_new(TapeFileType type, const char *name, uint16_t start, size_t size);
void tape_append_file(GByteArray *out, TapeFormat format, const TapeHeader *header,
                      const uint8_t *data, size_t size);
