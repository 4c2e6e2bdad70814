/* Files for the tests to open, and the checks that most of them end with. */
#pragma once

#include "formats/tape/files.h"
#include "formats/tape/pulses.h"

#include "support/games.h"

typedef enum {
    SAMPLE_OPEN,
    SAMPLE_VERSION_1,
    SAMPLE_TWO_FILE,
    SAMPLE_ONE_BLOCK,
    SAMPLE_FROM_SNAPSHOT,
    SAMPLE_COUNT
} Sample;

/* The starter game, the first release's arena, or a tape of the original. Without the original's
 * files this marks the test as skipped and returns NULL. The one-block tape is a TZX, and the
 * others are TAPs. */
GBytes *sample_tape(Sample sample);
GameFile *sample_file(Sample sample);

/* A program of our own with the original's line numbers, to read levels from without it. */
GByteArray *sample_program(void);

/* Writes `text` as BASIC stores it, with each #number in the usual spelling. */
void sample_append_line(GByteArray *program, int number, const char *text);

typedef struct {
    const char *name;
    GBytes *bytes;
    bool stored;
} SampleMember;

GBytes *sample_zip(const SampleMember *members, size_t count);

/* A small program and some code that are not the game. */
void sample_append_other_program(GByteArray *tape, TapeFormat format);

/* Takes `pulses`. A packed CSW is of version 2, with a header extension. */
GBytes *sample_csw(PulseSource *pulses, bool is_packed);

#define APPEND(array, text) g_byte_array_append(array, (const uint8_t *)(text), sizeof(text) - 1)
void append_bytes(GByteArray *array, GBytes *bytes);

GByteArray *bytes_copy(GBytes *bytes);
GBytes *bytes_of(const GByteArray *array);
GBytes *bytes_load(const char *path);
void bytes_save(GBytes *bytes, const char *path);
bool bytes_contain(GBytes *bytes, const void *part, size_t size);

GBytes *must_build(const GameFile *file, const Game *game, TapeFormat format);

/* Fails the test unless opening fails with `words` in the cause. Returns the error's code. */
int must_refuse(GBytes *bytes, const char *words);

Game *game_copy(const GameFile *file);

#define assert_same_game(a, b) g_assert_cmphex(game_diff(a, b), ==, 0)
#define assert_same_bytes(a, b) g_assert_true(g_bytes_equal(a, b))
#define assert_cause(error, words)                                                                 \
    g_assert_cmpstr((error) && strstr((error)->message, words) ? (words)                           \
                    : (error)                                  ? (error)->message                  \
                                                               : NULL,                                                              \
                    ==, words)
