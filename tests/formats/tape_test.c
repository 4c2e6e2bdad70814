#include "formats/disk.h"
#include "formats/game_tape/rewrite.h"
#include "formats/little_endian.h"
#include "formats/samples.h"
#include "game/message/check.h"
#include "support/test.h"

/* All of a tape but the data blocks of the game in it. */
static GBytes *without_game(GBytes *bytes)
{
    g_autofree TapeLayout *layout = g_new0(TapeLayout, 1);
    const Tape tape = tape_from_bytes(bytes);
    g_assert_true(tape_layout_find(layout, &tape, OPEN_STRICT, NULL));
    g_autoptr(GBytes) nothing = g_bytes_new(NULL, 0);
    return tape_replace_game(layout, nothing);
}

/* It opens as `expected` and saves unchanged. On the original a block in the city changes just that
 * byte and its checksum, and on the open engine just the game's blocks. */
static void assert_kept_whole(const GByteArray *array, const GameFile *expected)
{
    g_autoptr(GBytes) bytes = bytes_of(array);
    g_autoptr(GameFile) file = test_open(bytes);
    assert_same_game(game_file_game(file), game_file_game(expected));
    g_autoptr(GBytes) same = must_build(file, NULL, game_file_format(file));
    assert_same_bytes(same, bytes);

    g_autofree Game *game = game_copy(file);
    game->cities[0].columns[40][3] ^= 8;
    g_autoptr(GBytes) edited = must_build(file, game, game_file_format(file));
    if (game->engine == ENGINE_OPEN) {
        g_autoptr(GameFile) again = test_open(edited);
        assert_same_game(game_file_game(again), game);
        g_autoptr(GBytes) rest = without_game(edited), old_rest = without_game(bytes),
                          alone = must_build(expected, game, TAPE_TAP);
        assert_same_bytes(rest, old_rest);
        g_autoptr(GBytes) blocks = game_file_build_bare_tape(again, game, NULL);
        assert_same_bytes(blocks, alone);
        return;
    }
    g_assert_cmpuint(g_bytes_get_size(edited), ==, array->len);
    const uint8_t *after = g_bytes_get_data(edited, NULL);
    int changed = 0;
    for (guint i = 0; i < array->len; i++)
        changed += after[i] != array->data[i];
    g_assert_cmpint(changed, ==, 2);
}

TEST(tape, other_programs_and_stray_bytes_are_kept)
{
    static const struct {
        const char *bytes;
        size_t size;
    } endings[] = {
        {"", 0},        {"\x1A", 1}, {"\0\0", 2}, {"\0\0\0", 3}, {"\x1A\x1A\x1A\x1A\x1A", 5},
        {"\1\0\xFF", 3}};
    for (Sample sample = 0; sample < SAMPLE_COUNT; sample++) {
        g_autoptr(GameFile) file = sample_file(sample);
        for (size_t i = 0; file && i < G_N_ELEMENTS(endings); i++) {
            g_autoptr(GBytes) game = must_build(file, NULL, TAPE_TAP);
            g_autoptr(GByteArray) tape = tape_begin(TAPE_TAP);
            if (i % 3 == 2)
                APPEND(tape, "\0\0");
            if (i % 2)
                sample_append_other_program(tape, TAPE_TAP);
            append_bytes(tape, game);
            if (i % 3 == 0)
                sample_append_other_program(tape, TAPE_TAP);
            g_byte_array_append(tape, (const uint8_t *)endings[i].bytes, endings[i].size);
            assert_kept_whole(tape, file);
        }
    }
}

/* The game's data as turbo blocks, with a block of every other harmless kind between them. */
static GByteArray *ornate_tzx(const GameFile *file)
{
    GByteArray *tzx = tape_begin(TAPE_TZX);
    tzx->data[9] = 10;
    APPEND(tzx, "\x30\x02hi"
                "\x32\x05\0\1\0\2AA"
                "\x33\1\0\1\0"
                "\x31\5\1x"
                "\x21\4game");
    const Tape tape = tape_from_bytes(game_file_tape(file));
    TapeReader reader = tape_reader_new(&tape);
    for (TapeBlock block; tape_reader_next(&reader, &block);) {
        size_t size = block.end - block.flag;
        APPEND(tzx, "\x11\x78\x08\x9B\x02\xDF\x02\x57\x03\xAE\x06\x97\x0C\x08\x21\x03");
        g_byte_array_append(tzx, (const uint8_t[]){size, size >> 8, 0}, 3);
        g_byte_array_append(tzx, reader.bytes + block.flag, size);
        APPEND(tzx, "\x20\x10\0"
                    "\x5AXTape!\x1A\1\x14");
    }
    APPEND(tzx, "\x22"
                "\x35POKEs           \2\0\0\0ab"
                "\x2A\0\0\0\0"
                "\x4B\1\0\0\0z"
                "\x10\0\0\0\0");
    return tzx;
}

TEST(tape, every_kind_of_tzx_block_is_kept)
{
    for (Sample sample = 0; sample < SAMPLE_COUNT; sample++) {
        g_autoptr(GameFile) file = sample_file(sample);
        if (!file)
            return;
        g_autoptr(GByteArray) tzx = ornate_tzx(file);
        assert_kept_whole(tzx, file);
        g_autoptr(GBytes) bytes = bytes_of(tzx);
        g_autoptr(GameFile) ornate = test_open(bytes);
        g_autoptr(GBytes) tap = must_build(ornate, NULL, TAPE_TAP);
        g_autoptr(GBytes) plain = must_build(file, NULL, TAPE_TAP);
        assert_same_bytes(tap, plain);
    }
}

TEST(tape, one_that_jumps_keeps_its_count_of_blocks)
{
    g_autoptr(GameFile) starter = sample_file(SAMPLE_OPEN);
    g_autofree Game *bare = game_copy(starter);
    bare->screen = (LoadingScreen){0};
    g_autoptr(GameFile) plain = game_file_new_open(bare, NULL);
    g_autoptr(GByteArray) tzx = ornate_tzx(plain);
    g_autoptr(GBytes) bytes = bytes_of(APPEND(tzx, "\x23\xF0\xFF"));
    g_autoptr(GameFile) file = test_open(bytes);
    g_autofree Game *game = game_copy(file);
    game->levels.ammo++;
    g_assert_true(game_file_accepts(file, game, NULL));
    game->screen.present = true;
    g_autoptr(GError) error = NULL;
    g_assert_false(game_file_accepts(file, game, &error));
    assert_cause(error, "jumps");
}

TEST(tape, a_bad_checksum_is_named_forced_and_mended)
{
    for (Sample sample = 0; sample < SAMPLE_COUNT; sample++) {
        g_autoptr(GameFile) good = sample_file(sample);
        if (!good)
            return;
        const Tape tape = tape_from_bytes(game_file_tape(good));
        TapeReader reader = tape_reader_new(&tape);
        for (TapeBlock block; tape_reader_next(&reader, &block);)
            for (int in_flag = 0; in_flag <= 1; in_flag++) {
                g_autoptr(GByteArray) array = bytes_copy(tape.bytes);
                array->data[in_flag ? block.flag : block.end - 1] ^= 0x10;
                g_autoptr(GBytes) bad = bytes_of(array);
                g_autofree char *words = g_strdup_printf("block %d (", block.number);
                g_assert_cmpint(must_refuse(bad, words), ==, GAME_FILE_ERROR_CHECKSUM);
                g_autoptr(GameFile) forced = game_file_from_bytes(bad, OPEN_FORCE, NULL, NULL);
                g_autoptr(GBytes) mended = must_build(forced, NULL, tape.format);
                assert_same_bytes(mended, tape.bytes);
            }
    }
}

TEST(tape, one_that_is_cut_off_anywhere_says_so)
{
    for (Sample sample = 0; sample < SAMPLE_COUNT; sample++) {
        g_autoptr(GBytes) whole = sample_tape(sample);
        if (!whole)
            return;
        for (size_t size = 12; size < g_bytes_get_size(whole); size += size < 200 ? 1 : 997) {
            g_autoptr(GBytes) cut = g_bytes_new_from_bytes(whole, 0, size);
            must_refuse(cut, " ends ");
        }
        const Tape tape = tape_from_bytes(whole);
        TapeReader reader = tape_reader_new(&tape);
        for (TapeBlock block; tape_reader_next(&reader, &block) && block.end < reader.size;) {
            g_autoptr(GBytes) cut = g_bytes_new_from_bytes(whole, 0, block.end);
            must_refuse(cut, " ends ");
        }
    }
}

TEST(tape, other_files_are_named)
{
    g_autoptr(GByteArray) other = tape_begin(TAPE_TZX);
    sample_append_other_program(other, TAPE_TZX);
    g_autoptr(GBytes) tape = bytes_of(other);
    g_assert_cmpint(must_refuse(tape, "“Marbles”"), ==, GAME_FILE_ERROR_NOT_THE_GAME);
    static const char *const cases[][2] = {
        {"", "empty"},
        {"C64-TAPE-RAW\1 and so on", "Commodore 64"},
        {"MV - SNA and so on", "Amstrad"},
        {"\x89PNG\r\n\x1A\n", "PNG"},
        {"RIFF....WAVEfmt ", "ends before its sound"},
        {"Dear Sir,\n", "not a Spectrum tape"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(cases[i][0], strlen(cases[i][0]));
        must_refuse(bytes, cases[i][1]);
    }
}

TEST(tape, a_message_that_would_crash_never_reaches_it)
{
    for (Sample sample = 0; sample <= SAMPLE_TWO_FILE; sample++) {
        g_autoptr(GameFile) file = sample_file(sample);
        if (!file)
            return;
        g_autofree Game *game = game_copy(file);
        const uint8_t off_the_screen[] = {CODE_AT, 22, 0, 'x'};
        g_assert_true(
            message_bank_replace(&game->messages, 7, (MessageBody){off_the_screen, 4}, NULL));
        g_autoptr(GError) error = NULL;
        g_assert_null(game_file_build_tape(file, game, TAPE_TAP, &error));
        assert_cause(error, "message 7");
        g_assert_null(game_file_build_bare_tape(file, game, NULL));
        g_assert_null(game_file_new_open(game, NULL));
    }
}

TEST(zip, opens_the_tape_among_other_files)
{
    g_autoptr(GameFile) expected = sample_file(SAMPLE_OPEN);
    g_autoptr(GBytes) text = g_bytes_new_take(g_strnfill(9000, 'a'), 9000);
    for (int stored = 0; stored <= 1; stored++) {
        const SampleMember members[] = {{"README.TAP", text, stored},
                                        {"games/GAME.TXT", game_file_tape(expected), stored}};
        g_autoptr(GBytes) zip = sample_zip(members, 2), only_text = sample_zip(members, 1);
        g_autoptr(GameFile) file = test_open(zip);
        assert_same_bytes(game_file_tape(file), game_file_tape(expected));
        g_assert_false(game_file_is_tape(file));
        g_assert_nonnull(strstr(game_file_description(file), "games/GAME.TXT"));
        must_refuse(only_text, "no tape or snapshot");

        g_autoptr(GBytes) cut = g_bytes_new_from_bytes(zip, 0, g_bytes_get_size(zip) / 2);
        must_refuse(cut, "cut off");
        g_autoptr(GByteArray) array = bytes_copy(zip);
        array->data[array->len - 2000] ^= 1;
        g_autoptr(GBytes) damaged = bytes_of(array);
        must_refuse(damaged, "“games/GAME.TXT” in the zip: it is damaged");
    }
}

/* Moves the sizes and offsets of a zip of one member into Zip64's records. */
static GBytes *as_zip64(GBytes *zip)
{
    enum { END_SIZE = 22, ENTRY_SIZES = 20, ENTRY_EXTRA_LENGTH = 30, END_OFFSET = 16 };
    GByteArray *out = bytes_copy(zip);
    const size_t directory = little_endian_get(out->data + out->len - END_SIZE + END_OFFSET, 4);
    g_byte_array_set_size(out, out->len - END_SIZE);
    uint8_t *entry = out->data + directory;
    const uint32_t packed = little_endian_get(entry + ENTRY_SIZES, 4);
    const uint32_t size = little_endian_get(entry + ENTRY_SIZES + 4, 4);
    memset(entry + ENTRY_SIZES, 0xFF, 8);
    entry[ENTRY_EXTRA_LENGTH] = 20;
    const uint32_t end = out->len + 20;
    const uint32_t words[] = {
        0x00100001, size,      0,   packed,     0,  0x06064B50, 44, 0,
        0x002D002D, 0,         0,   1,          0,  1,          0,  end - directory,
        0,          directory, 0,   0x07064B50, 0,  end,        0,  1,
        0x06054B50, 0,         ~0u, ~0u,        ~0u};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        little_endian_append(out, 4, words[i]);
    little_endian_append(out, 2, 0);
    return g_byte_array_free_to_bytes(out);
}

/* A zip that was to be split, but fitted in one part, starts with a mark. */
static GBytes *as_split(GBytes *zip, const char *mark)
{
    enum { END_OFFSET_FROM_END = 6, ENTRY_OFFSET = 42 };
    GByteArray *out = g_byte_array_prepend(bytes_copy(zip), (const uint8_t *)mark, 4);
    uint8_t *offset = out->data + out->len - END_OFFSET_FROM_END;
    little_endian_put(offset, 4, little_endian_get(offset, 4) + 4);
    out->data[little_endian_get(offset, 4) + ENTRY_OFFSET] = 4;
    return g_byte_array_free_to_bytes(out);
}

TEST(zip, zip64_and_split_ones_open)
{
    g_autoptr(GBytes) tape = sample_tape(SAMPLE_OPEN);
    g_autoptr(GBytes) zip = sample_zip(&(SampleMember){"a.tap", tape}, 1);
    GBytes *kinds[] = {as_zip64(zip), as_split(zip, "PK\7\10"), as_split(zip, "PK00")};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(GBytes) bytes = kinds[i];
        g_autoptr(GameFile) file = test_open(bytes);
        assert_same_bytes(game_file_tape(file), tape);
    }
}

TEST(zip, one_that_would_unpack_past_the_limit_is_refused)
{
    enum { SIZE_FROM_END = 22 + 5 + 46 - 24 };
    g_autoptr(GBytes) tape = sample_tape(SAMPLE_OPEN);
    g_autoptr(GBytes) zip = sample_zip(&(SampleMember){"a.tap", tape}, 1);
    g_autoptr(GByteArray) array = bytes_copy(zip);
    uint8_t *size = array->data + array->len - SIZE_FROM_END;
    size[3] = FILE_SIZE_LIMIT >> 24;
    g_autoptr(GBytes) huge = bytes_of(array);
    must_refuse(huge, "1024 MiB");
    size[3] = 0;
    size[1] /= 2;
    g_autoptr(GBytes) larger_than_it_says = bytes_of(array);
    must_refuse(larger_than_it_says, "damaged");
}

TEST(tape, a_header_that_overstates_its_program_is_mended)
{
    enum { PROGRAM_SIZE_OFFSET = 18 };
    for (Sample sample = 0; sample <= SAMPLE_TWO_FILE; sample++) {
        g_autoptr(GameFile) good = sample_file(sample);
        if (!good)
            return;
        g_autoptr(GByteArray) array = bytes_copy(game_file_tape(good));
        memset(array->data + PROGRAM_SIZE_OFFSET, 0xFF, 2);
        g_autoptr(GBytes) bad = bytes_of(array);
        g_autoptr(GameFile) forced = game_file_from_bytes(bad, OPEN_FORCE, NULL, NULL);
        g_autofree Game *game = game_copy(good);
        game->screen = (LoadingScreen){!game->screen.present};
        g_autoptr(GBytes) mended = must_build(forced, game, TAPE_TAP);
        g_autoptr(GBytes) expected = must_build(good, game, TAPE_TAP);
        assert_same_bytes(mended, expected);
    }
}
