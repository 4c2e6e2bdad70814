/* Tapes whose loader has a say in what the game is. */
#include "formats/audio/wav.h"
#include "formats/basic/program.h"
#include "formats/engines/recognise.h"
#include "formats/game_tape/layout.h"
#include "formats/little_endian.h"
#include "formats/original/original.h"
#include "formats/samples.h"
#include "formats/shared_parts.h"
#include "formats/tape/edit.h"
#include "support/machine.h"
#include "support/test.h"

#define LOAD_CODE BASIC_LOAD "\"\"" BASIC_CODE
#define CALL_REMARK BASIC_RANDOMIZE BASIC_USR "#23760"
#define READ "\xE3"
#define IF "\xFA"
#define THEN "\xCB"
#define INKEY "\xA6"
#define DIFFERS "\xC9"

enum { KEY = 0x5A, START_OPERAND = 2, CELL = 0xC123 };

/* Both run at 23760, on the bytes from their first operand up. */
static const uint8_t decipher[] = {
    0x00, 0x21, 0x00, 0x00,       /* NOP; LD HL,start */
    0x7E, 0xEE, KEY,  0x77, 0x23, /* LD A,(HL); XOR KEY; LD (HL),A; INC HL */
    0x7C, 0xB5, 0x20, 0xF7, 0xC9, /* until HL is 0; RET */
};

/* It counts in C. Its pilot pulses take 1500 T-states, and its bits' 400 or 800. */
static const uint8_t turbo_loader[] = {
    0xF3, 0x21, 0x00, 0x00,                                     /* DI; LD HL,start */
    0x16, 0x00, 0x0E, 0x00, 0xCD, 0x09, 0x5D,                   /* time a pulse */
    0x79, 0xFE, 0x14, 0x38, 0x08,                               /* if it is long, */
    0x7A, 0xFE, 0xC8, 0xCE, 0x00, 0x57, 0x18, 0xEE,             /* count it in D, and again */
    0x7A, 0xFE, 0xC8, 0x38, 0xE7, 0xCD, 0x09, 0x5D,             /* after 200, it was the sync */
    0x16, 0x01, 0x0E, 0x00, 0xCD, 0x09, 0x5D, 0xCD, 0x09, 0x5D, /* time two pulses */
    0x3E, 0x15, 0xB9, 0xCB, 0x12, 0x30, 0xF1,                   /* for each bit of D */
    0x72, 0x23, 0x7C, 0xB5, 0x20, 0xE9, 0xFB, 0xC9,             /* store it, until HL is 0 */
    0x0C, 0xAF, 0xDB, 0xFE, 0xAB, 0xE6, 0x40, 0x28, 0xF7, 0xAB, 0x5F, 0xC9, /* 5D09: an edge */
};

typedef struct {
    const char *loads;      /* BASIC, which the start of the game follows */
    const uint8_t *routine; /* for a remark on line 1 */
    size_t routine_size;
    bool is_enciphered, is_turbo;
} Recipe;

static const Recipe enciphered = {LOAD_CODE ":" CALL_REMARK, decipher, sizeof decipher, true};
static const Recipe turbo = {CALL_REMARK, turbo_loader, sizeof turbo_loader, .is_turbo = true};

static void append_loader(GByteArray *tape, const Recipe *recipe, const TapeLayout *layout)
{
    g_autoptr(GByteArray) program = g_byte_array_new();
    if (recipe->routine) {
        basic_append_line(program, 1, BASIC_REM);
        basic_replace(program, (BasicSpan){0, 5, 5}, recipe->routine, recipe->routine_size);
        little_endian_put(program->data + 5 + START_OPERAND, 2, layout->code_address);
    }
    g_autofree char *clear = g_strdup_printf(BASIC_CLEAR "#%d", layout->code_address - 1);
    sample_append_line(program, 10, clear);
    sample_append_line(program, 20, recipe->loads);
    sample_append_line(program, 30,
                       layout->engine->kind == ENGINE_OPEN ? BASIC_RANDOMIZE BASIC_USR "#32768"
                                                           : BASIC_LOAD "\"\"");
    TapeHeader header = tape_header_new(FILE_PROGRAM, "Ant Attack", 10, program->len);
    tape_append_file(tape, TAPE_TZX, &header, program->data, program->len);
}

/* The game of `file` on a TZX with another loader, and no loading screen. */
static GBytes *remake(const GameFile *file, const Recipe *recipe)
{
    g_autofree TapeLayout *layout = g_new(TapeLayout, 1);
    const Tape plain = tape_from_bytes(game_file_tape(file));
    g_assert_true(tape_layout_find(layout, &plain, OPEN_STRICT, NULL));
    GByteArray *tape = tape_begin(TAPE_TZX);
    append_loader(tape, recipe, layout);
    g_autoptr(GByteArray) code = tape_layout_data(layout, ROLE_CODE);
    for (guint i = 0; recipe->is_enciphered && i < code->len; i++)
        code->data[i] ^= KEY;
    if (recipe->is_turbo) {
        APPEND(tape, "\x11\xDC\5\x90\1\x90\1\x90\1\x20\3\0\x08\x08\xE8\3");
        little_endian_append(tape, 3, code->len);
        g_byte_array_append(tape, code->data, code->len);
    } else {
        tape_append_file(tape, TAPE_TZX, &layout->files[ROLE_CODE].header, code->data, code->len);
    }
    if (tape_layout_has(layout, ROLE_PROGRAM)) {
        g_autoptr(GByteArray) program = tape_layout_data(layout, ROLE_PROGRAM);
        tape_append_file(tape, TAPE_TZX, &layout->files[ROLE_PROGRAM].header, program->data,
                         program->len);
    }
    return g_byte_array_free_to_bytes(tape);
}

static const Sample samples[] = {SAMPLE_VERSION_1, SAMPLE_FROM_SNAPSHOT};

#define assert_same_but_screen(a, b) g_assert_cmphex(game_diff(a, b) & ~PART_SCREEN, ==, 0)

/* What a Spectrum that loads the saved tape gets, with no help from how tapes are opened. */
static void assert_saves_and_loads(const GameFile *file, const Game *game, TapeFormat format)
{
    g_autoptr(GBytes) saved = must_build(file, game, format);
    g_autoptr(Spectrum) spectrum = test_spectrum_from_tape(
        TEST_ROM_OPENSE, saved, game->engine == ENGINE_OPEN ? 0x8000 : ORIGINAL_READS_KEY);
    const Memory *memory = (const Memory *)spectrum->memory;
    g_autofree Game *loaded = g_new(Game, 1);
    g_assert_true(engine_read_game(engine_recognise(memory), memory, loaded, &(Locks){0}, NULL));
    g_assert_cmphex(game_diff(game, loaded) & ~(PART_SCREEN | PART_WORDING), ==, 0);
    g_autoptr(GameFile) again = test_open(saved);
    assert_same_game(game_file_game(again), game);
}

/* Takes `bytes`. */
static void assert_gives_a_new_tape(GBytes *bytes, const GameFile *expected)
{
    g_autoptr(GBytes) owned = bytes;
    g_autoptr(GameFile) file = test_open(owned);
    assert_same_but_screen(game_file_game(file), game_file_game(expected));
    g_assert_false(game_file_is_tape(file));
    g_autofree Game *game = game_copy(file);
    game->cities[0].columns[40][3] ^= 8;
    assert_saves_and_loads(file, game, TAPE_TAP);
}

static GBytes *as_wav(GBytes *tzx)
{
    return wav_from_tape(&(Tape){tzx, TAPE_TZX}, NULL);
}

TEST(loader, an_enciphered_copy_opens)
{
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autoptr(GameFile) plain = sample_file(samples[i]);
        if (!plain)
            return;
        g_autoptr(GBytes) tzx = remake(plain, &enciphered);
        assert_gives_a_new_tape(g_bytes_ref(tzx), plain);
        assert_gives_a_new_tape(tape_convert(&(Tape){tzx, TAPE_TZX}, TAPE_TAP, NULL), plain);
        assert_gives_a_new_tape(sample_zip(&(SampleMember){"a.tzx", tzx}, 1), plain);
        if (samples[i] == SAMPLE_VERSION_1)
            assert_gives_a_new_tape(as_wav(tzx), plain);
    }
}

TEST(loader, a_turbo_copy_opens_also_as_sound_and_as_csw)
{
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autoptr(GameFile) plain = sample_file(samples[i]);
        if (!plain)
            return;
        g_autoptr(GBytes) tzx = remake(plain, &turbo);
        assert_gives_a_new_tape(samples[i] == SAMPLE_VERSION_1
                                    ? as_wav(tzx)
                                    : sample_csw(tape_pulses_new(tzx, NULL), true),
                                plain);
        assert_gives_a_new_tape(g_steal_pointer(&tzx), plain);
    }
}

TEST(loader, a_csw_or_pzx_at_the_roms_speed_gives_its_tape)
{
    g_autoptr(GBytes) tap = sample_tape(SAMPLE_OPEN);
    GByteArray *pzx = APPEND(g_byte_array_new(), "PZXT\2\0\0\0\1\0");
    TapeReader reader = tape_reader_new(&(Tape){tap, TAPE_TAP});
    for (TapeBlock block; tape_reader_next(&reader, &block);) {
        APPEND(pzx, "PULS\x08\0\0\0\x97\x8C\x78\x08\x9B\2\xDF\2DATA");
        little_endian_append(pzx, 4, 16 + block.end - block.flag);
        little_endian_append(pzx, 4, 1u << 31 | 8 * (block.end - block.flag));
        APPEND(pzx, "\xB1\3\2\2\x57\3\x57\3\xAE\6\xAE\6");
        g_byte_array_append(pzx, reader.bytes + block.flag, block.end - block.flag);
        APPEND(pzx, "PAUS\4\0\0\0\xE0\x67\x35\0");
    }
    GBytes *files[] = {g_byte_array_free_to_bytes(pzx),
                       sample_csw(tape_pulses_new(tap, NULL), false),
                       sample_csw(tape_pulses_new(tap, NULL), true)};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(GBytes) bytes = files[i];
        g_autoptr(GameFile) file = test_open(bytes);
        assert_same_bytes(game_file_tape(file), tap);
        g_assert_false(game_file_is_tape(file));
    }
}

/* With a flag byte in front, the turbo block is found where it lies. */
TEST(loader, a_tap_of_a_turbo_tzx_still_loads)
{
    g_autoptr(GameFile) plain = sample_file(SAMPLE_VERSION_1);
    g_autoptr(GBytes) tzx = remake(plain, &turbo);
    const Tape tape = tape_from_bytes(tzx);
    TapeReader reader = tape_reader_new(&tape);
    TapeFile loader, code;
    g_assert_true(tape_next_file(&tape, &reader, &loader) && tape_next_file(&tape, &reader, &code));
    g_autoptr(GByteArray) program = tape_file_data(&tape, &loader);
    uint8_t *operand = program->data + 5 + START_OPERAND;
    little_endian_put(operand, 2, little_endian_get(operand, 2) - 1);
    g_autoptr(GByteArray) array = tape_begin(TAPE_TZX);
    tape_append_file(array, TAPE_TZX, &loader.header, program->data, program->len);
    tape_append_like(array, &tape, &code.data_block, 0x3E, reader.bytes + code.data_block.flag,
                     code.data_block.end - code.data_block.flag);
    g_autoptr(GBytes) flagged = bytes_of(array);
    g_autoptr(GameFile) file = test_open(flagged);
    g_assert_true(game_file_is_tape(file));
    g_autoptr(GBytes) same = must_build(file, NULL, TAPE_TZX);
    assert_same_bytes(same, flagged);
    assert_saves_and_loads(file, game_file_game(file), TAPE_TAP);
}

TEST(loader, the_game_is_found_after_another_program_and_a_question)
{
    g_autoptr(GameFile) plain = sample_file(SAMPLE_VERSION_1);
    Recipe asking = enciphered;
    asking.loads = IF INKEY DIFFERS "\"n\"" THEN BASIC_GO_TO "#20";
    g_autoptr(GBytes) never_loads = remake(plain, &asking);
    g_assert_cmpint(must_refuse(never_loads, "no Ant Attack"), ==, GAME_FILE_ERROR_NOT_THE_GAME);

    asking.loads = LOAD_CODE ":" CALL_REMARK ":\xF2#0:" IF INKEY DIFFERS "\"n\"" THEN "\xE2";
    g_autoptr(GBytes) game = remake(plain, &asking);
    GByteArray *tape = tape_begin(TAPE_TZX);
    sample_append_other_program(tape, TAPE_TZX);
    append_bytes(tape, game);
    assert_gives_a_new_tape(g_byte_array_free_to_bytes(tape), plain);
}

TEST(loader, the_loading_screen_is_kept)
{
    g_autoptr(GameFile) plain = sample_file(SAMPLE_VERSION_1);
    Recipe recipe = enciphered;
    recipe.loads = BASIC_LOAD "\"\"" BASIC_SCREEN ":" LOAD_CODE ":" CALL_REMARK;
    g_autoptr(GBytes) without = remake(plain, &recipe);
    const Tape tape = tape_from_bytes(without);
    TapeReader reader = tape_reader_new(&tape);
    TapeFile loader, code;
    g_assert_true(tape_next_file(&tape, &reader, &loader) && tape_next_file(&tape, &reader, &code));
    g_autoptr(TapeEdit) edit = tape_edit_new(&tape);
    const TapeHeader header = tape_header_new(FILE_CODE, "picture", RAM_START, SCREEN_FILE_SIZE);
    tape_edit_insert(edit, &code, &header, game_file_game(plain)->screen.bytes, SCREEN_FILE_SIZE);
    g_autoptr(GBytes) bytes = tape_edit_apply(edit);
    g_autoptr(GameFile) file = test_open(bytes);
    assert_same_game(game_file_game(file), game_file_game(plain));
}

TEST(loader, a_bad_block_that_it_ignores_is_not_hidden)
{
    static const uint8_t careless[] = {
        0xDD, 0x21, 0x00, 0x00, 0xDD, 0xE5, 0x11, 0x00, 0xA1, /* LD IX,start; PUSH IX; LD DE,A100 */
        0x3E, 0xFF, 0x37, 0xCD, 0x56, 0x05, 0x38, 0x04,       /* load; past the header, again */
        0x7A, 0xB3, 0x20, 0xF4, 0xE1,                         /* POP HL */
        0x7E, 0xEE, KEY,  0x77, 0x23, 0x7C, 0xB5, 0x20, 0xF7, 0xC9, /* decipher */
    };
    g_autoptr(GameFile) plain = sample_file(SAMPLE_VERSION_1);
    g_autoptr(GBytes) good = remake(plain, &(Recipe){CALL_REMARK, careless, sizeof careless, true});
    assert_gives_a_new_tape(g_bytes_ref(good), plain);
    g_autoptr(GByteArray) array = bytes_copy(good);
    array->data[array->len - 100] ^= 1;
    g_autoptr(GBytes) bad = bytes_of(array);
    g_assert_cmpint(must_refuse(bad, "bad checksum"), ==, GAME_FILE_ERROR_CHECKSUM);
    g_autoptr(GameFile) forced = game_file_from_bytes(bad, OPEN_FORCE, NULL, NULL);
    g_assert_nonnull(forced);
}

static uint8_t *cell_of(Game *game)
{
    return (uint8_t *)&game->cities[0] + CELL - 0xC000;
}

/* Opens the game with a loader that POKEs the cell, whose operands `format` has as @. */
static GameFile *open_poked(const GameFile *plain, const char *format, uint8_t value)
{
    g_autoptr(GString) loads = g_string_new(format);
    g_autofree char *operands = g_strdup_printf("#%d,#%d", CELL, value);
    g_string_replace(loads, "@", operands, 0);
    g_autoptr(GBytes) tape = remake(plain, &(Recipe){loads->str});
    GameFile *file = test_open(tape);
    g_autofree Game *expected = game_copy(plain);
    *cell_of(expected) = value;
    assert_same_but_screen(game_file_game(file), expected);
    g_assert_true(game_file_is_tape(file));
    g_autoptr(GBytes) same = must_build(file, NULL, TAPE_TZX);
    assert_same_bytes(same, tape);
    return file;
}

/* A POKE of what is there already would undo an edit too. */
TEST(loader, its_pokes_are_seen_and_never_undo_an_edit)
{
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(samples); i++) {
        g_autoptr(GameFile) plain = sample_file(samples[i / 2]);
        if (!plain)
            return;
        g_autofree Game *game = game_copy(plain);
        const uint8_t value = *cell_of(game) ^ i % 2;
        g_autoptr(GameFile) literal = open_poked(plain, LOAD_CODE ":" BASIC_POKE "@", value);
        *game = *game_file_game(literal);
        *cell_of(game) ^= 0x20;
        assert_saves_and_loads(literal, game, TAPE_TZX);

        g_autoptr(GameFile) from_data =
            open_poked(plain, LOAD_CODE ":" READ "a,v:" BASIC_POKE "a,v:" BASIC_DATA "@", value);
        g_autoptr(GError) error = NULL;
        /* On the open engine an edited game gets a new loader. */
        if (game->engine == ENGINE_OPEN) {
            assert_saves_and_loads(from_data, game, TAPE_TZX);
            continue;
        }
        g_assert_false(game_file_accepts(from_data, game, &error));
        assert_cause(error, "POKEs address 49443");
        *cell_of(game) = value;
        cell_of(game)[1] ^= 1;
        assert_saves_and_loads(from_data, game, TAPE_TZX);
    }
}

TEST(loader, one_that_loads_over_the_game_gives_a_new_tape)
{
    g_autoptr(GameFile) plain = sample_file(SAMPLE_VERSION_1);
    g_autoptr(GBytes) base = remake(plain, &(Recipe){LOAD_CODE ":" LOAD_CODE});
    GByteArray *tape = bytes_copy(base);
    g_autofree Game *game = game_copy(plain);
    memset(cell_of(game), 1, 300);
    const TapeHeader header = tape_header_new(FILE_CODE, "wall", CELL, 300);
    tape_append_file(tape, TAPE_TZX, &header, cell_of(game), 300);
    g_autoptr(GameFile) expected = game_file_new_open(game, NULL);
    assert_gives_a_new_tape(g_byte_array_free_to_bytes(tape), expected);
}

TEST(loader, can_be_cancelled)
{
    g_autoptr(GameFile) plain = sample_file(SAMPLE_VERSION_1);
    g_autoptr(GBytes) tzx = remake(plain, &turbo);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_autoptr(GError) error = NULL;
    g_assert_null(game_file_from_bytes(tzx, OPEN_STRICT, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}
