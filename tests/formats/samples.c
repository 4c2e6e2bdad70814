#include "formats/samples.h"

#include "formats/basic/numbers.h"
#include "formats/little_endian.h"
#include "formats/parts/templates.h"
#include "spectrum/spectrum.h"
#include "support/test.h"
#include <zlib.h>

static GBytes *open_tape(void)
{
    g_autoptr(GameFile) file = test_starter_file();
    return g_bytes_ref(game_file_tape(file));
}

/* As the first release: a loader that enters the ROM past its usual entry, then all from 5C00. */
static GBytes *one_block_tape(GBytes *snapshot)
{
    enum { SNA_HEADER = 27, START = 0x5C00, SIZE = 0x10000 - START };
    static const uint8_t code[] = {
        0x31, 0xF0, 0x5B, 0x21, 0x00, 0x97, 0xE5, /* LD SP,5BF0; LD HL,9700; PUSH HL */
        0xDD, 0x21, 0x00, 0x5C, 0x11, 0x00, 0xA4, /* LD IX,5C00; LD DE,A400 */
        0x3E, 0xFF, 0x37, 0x14, 0x08, 0x15, 0xF3, /* LD A,FF; SCF; INC D; EX AF; DEC D; DI */
        0xC3, 0x62, 0x05,                         /* JP 0562 */
    };
    g_autoptr(GByteArray) loader = g_byte_array_new();
    basic_append_line(loader, 1, BASIC_REM);
    basic_replace(loader, (BasicSpan){0, 5, 5}, code, sizeof code);
    sample_append_line(loader, 2, BASIC_RANDOMIZE BASIC_USR "#23760");

    GByteArray *tape = tape_begin(TAPE_TZX);
    g_byte_array_append(tape, (const uint8_t *)"\x30\x06sample", 8);
    TapeHeader header = tape_header_new(FILE_PROGRAM, "Ant Attack", 1, loader->len);
    tape_append_file(tape, TAPE_TZX, &header, loader->data, loader->len);
    tape_append_block(tape, TAPE_TZX, FLAG_DATA,
                      g_bytes_get_region(snapshot, 1, SNA_HEADER + START - 0x4000, SIZE), SIZE);
    return g_byte_array_free_to_bytes(tape);
}

GBytes *sample_tape(Sample sample)
{
    if (sample == SAMPLE_OPEN)
        return open_tape();
    if (sample == SAMPLE_VERSION_1)
        return test_version_1_tape();
    if (sample == SAMPLE_TWO_FILE)
        return test_real_bytes("ANTATTCK.TAP");
    g_autoptr(GBytes) snapshot = test_real_bytes("antattac.sna");
    if (!snapshot)
        return NULL;
    if (sample == SAMPLE_ONE_BLOCK)
        return one_block_tape(snapshot);
    g_autoptr(GameFile) file = test_open(snapshot);
    return g_bytes_ref(game_file_tape(file));
}

GameFile *sample_file(Sample sample)
{
    g_autoptr(GBytes) tape = sample_tape(sample);
    return tape ? test_open(tape) : NULL;
}

void sample_append_line(GByteArray *program, int number, const char *text)
{
    size_t line = program->len;
    basic_append_line(program, number, "");
    for (char *rest = (char *)text; *rest;) {
        BasicSpan end = {line, program->len - 1, program->len - 1};
        if (*rest == '#')
            basic_write_number(program, end, strtoul(rest + 1, &rest, 10));
        else
            basic_replace(program, end, rest++, 1);
    }
}

GByteArray *sample_program(void)
{
    GByteArray *program = g_byte_array_new();
    sample_append_line(program, 10, BASIC_LET "sp=#3:" BASIC_LET "fin=" BASIC_VAL "\"9\"");
    for (int line = 60; line <= 105; line++)
        if (line % 5 == 0 || line == 99)
            sample_append_line(program, line, BASIC_PRINT "#1+#0*#3,a2");
    for (int line = 110; line <= 180; line += 10)
        sample_append_line(program, line,
                           BASIC_DATA "q,q,-#1,#3,#4,#5,#6,#7,#8,#9,#130,#140,#2,q,q,q");
    sample_append_line(program, 190, BASIC_REM "\"#1");
    sample_append_line(program, 210, BASIC_DATA "#130,#117,q,q,q,q,q,q,q,q,q,q,q,q");
    sample_append_line(program, 220, BASIC_DATA "q,q,#11,q,#12,q,#12,q,q,q,q");
    sample_append_line(program, 750, BASIC_POKE "#46134,#1:" BASIC_POKE "#46135,#44");
    for (int line = 1000; line < 1100; line += 10) {
        sample_append_line(program, line, BASIC_LET "c$=\"Say \"\"hi\"\": go\":" BASIC_RETURN);
        sample_append_line(program, line + 1,
                           line == 1000 ? BASIC_DATA "#129,#130,#3"
                                        : BASIC_DATA
                               "#131,#132,#1,#133,#134,#2,#135,#136,#3,#137,#138,#4");
    }
    sample_append_line(program, 2500, BASIC_PRINT "\"unused\"");
    return program;
}

static GBytes *zlib_packed(GBytes *bytes)
{
    uLongf size = compressBound(g_bytes_get_size(bytes));
    uint8_t *packed = g_malloc(size);
    compress2(packed, &size, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), 1);
    return g_bytes_new_take(packed, size);
}

static GBytes *deflated(GBytes *bytes)
{
    enum { ZLIB_HEADER = 2, ZLIB_FOOTER = 4 };
    g_autoptr(GBytes) packed = zlib_packed(bytes);
    return g_bytes_new_from_bytes(packed, ZLIB_HEADER,
                                  g_bytes_get_size(packed) - ZLIB_HEADER - ZLIB_FOOTER);
}

/* What a member's own header and its entry in the directory have in common. */
static void append_zip_fields(GByteArray *out, const SampleMember *member, size_t packed_size)
{
    size_t size = g_bytes_get_size(member->bytes);
    little_endian_append(out, 4, 20);
    little_endian_append(out, 2, member->stored ? 0 : 8);
    little_endian_append(out, 4, 0);
    little_endian_append(out, 4, crc32(0, g_bytes_get_data(member->bytes, NULL), size));
    little_endian_append(out, 4, packed_size);
    little_endian_append(out, 4, size);
    little_endian_append(out, 4, strlen(member->name));
}

static void append_text(GByteArray *out, const char *text, size_t size)
{
    g_byte_array_append(out, (const uint8_t *)text, size);
}

GBytes *sample_zip(const SampleMember *members, size_t count)
{
    GByteArray *zip = g_byte_array_new();
    g_autoptr(GByteArray) directory = g_byte_array_new();
    for (const SampleMember *member = members; member < members + count; member++) {
        g_autoptr(GBytes) packed =
            member->stored ? g_bytes_ref(member->bytes) : deflated(member->bytes);
        append_text(directory, "PK\1\2\24", 6);
        append_zip_fields(directory, member, g_bytes_get_size(packed));
        append_text(directory, (char[10]){0}, 10);
        little_endian_append(directory, 4, zip->len);
        append_text(directory, member->name, strlen(member->name));
        append_text(zip, "PK\3\4", 4);
        append_zip_fields(zip, member, g_bytes_get_size(packed));
        append_text(zip, member->name, strlen(member->name));
        append_text(zip, g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
    }
    size_t directory_offset = zip->len;
    g_byte_array_append(zip, directory->data, directory->len);
    append_text(zip, "PK\5\6\0\0\0", 8);
    little_endian_append(zip, 4, count << 16 | count);
    little_endian_append(zip, 4, directory->len);
    little_endian_append(zip, 4, directory_offset);
    little_endian_append(zip, 2, 0);
    return g_byte_array_free_to_bytes(zip);
}

void sample_append_other_program(GByteArray *tape, TapeFormat format)
{
    g_autoptr(GByteArray) program = g_byte_array_new();
    sample_append_line(program, 10, BASIC_LOAD "\"\"" BASIC_CODE);
    TapeHeader header = tape_header_new(FILE_PROGRAM, "Marbles", 10, program->len);
    tape_append_file(tape, format, &header, program->data, program->len);
    const uint8_t code[100] = {1, 2, 3};
    header = tape_header_new(FILE_CODE, "marbles.c", 0x8000, sizeof code);
    tape_append_file(tape, format, &header, code, sizeof code);
}

GBytes *sample_csw(PulseSource *pulses, bool is_packed)
{
    enum { RATE = 44100 };
    g_autoptr(GByteArray) runs = g_byte_array_new();
    uint64_t time = 0, done = 0;
    for (Pulse pulse = {0}; pulses->next(pulses, &pulse);) {
        time += pulse.length;
        const uint64_t samples = time * RATE / SPECTRUM_HZ - done;
        if (samples > G_MAXUINT8)
            little_endian_append(runs, 1, 0);
        if (samples > 0)
            little_endian_append(runs, samples > G_MAXUINT8 ? 4 : 1, samples);
        done += samples;
    }
    pulse_source_free(pulses);
    GByteArray *csw = APPEND(g_byte_array_new(), "Compressed Square Wave\x1A");
    g_autoptr(GBytes) plain = bytes_of(runs), packed = is_packed ? zlib_packed(plain) : NULL;
    if (is_packed)
        APPEND(csw, "\2\0\x44\xAC\0\0\0\0\0\0\2\1\3sixteen letters.ext");
    else
        APPEND(csw, "\1\1\x44\xAC\1\1\0\0\0");
    append_bytes(csw, is_packed ? packed : plain);
    return g_byte_array_free_to_bytes(csw);
}

void append_bytes(GByteArray *array, GBytes *bytes)
{
    g_byte_array_append(array, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

GByteArray *bytes_copy(GBytes *bytes)
{
    return g_byte_array_append(g_byte_array_new(), g_bytes_get_data(bytes, NULL),
                               g_bytes_get_size(bytes));
}

GBytes *bytes_of(const GByteArray *array)
{
    return g_bytes_new(array->data, array->len);
}

GBytes *bytes_load(const char *path)
{
    char *data;
    size_t size;
    g_assert_true(g_file_get_contents(path, &data, &size, NULL));
    return g_bytes_new_take(data, size);
}

void bytes_save(GBytes *bytes, const char *path)
{
    g_assert_true(
        g_file_set_contents(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL));
}

bool bytes_contain(GBytes *bytes, const void *part, size_t size)
{
    size_t total;
    const uint8_t *data = g_bytes_get_data(bytes, &total);
    for (size_t i = 0; i + size <= total; i++)
        if (data[i] == *(const uint8_t *)part && memcmp(data + i, part, size) == 0)
            return true;
    return false;
}

GBytes *must_build(const GameFile *file, const Game *game, TapeFormat format)
{
    g_autoptr(GError) error = NULL;
    GBytes *bytes = game_file_build_tape(file, game ? game : game_file_game(file), format, &error);
    g_assert_no_error(error);
    return bytes;
}

int must_refuse(GBytes *bytes, const char *words)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(game_file_from_bytes(bytes, OPEN_STRICT, NULL, &error));
    assert_cause(error, words);
    return error->code;
}

Game *game_copy(const GameFile *file)
{
    return g_memdup2(game_file_game(file), sizeof(Game));
}
