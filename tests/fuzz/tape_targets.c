/* Tapes, in every form, and what else holds a whole game. */
#include "fuzz/targets.h"

#include "formats/audio/cassette.h"
#include "formats/basic/loader.h"
#include "formats/game_file.h"
#include "formats/little_endian.h"
#include "formats/original/original.h"
#include "formats/patch/bps.h"
#include "formats/snapshots/snapshot.h"
#include "formats/tape/pulses.h"
#include <zlib.h>

/* Whatever opens can be edited, and what is saved then opens as that edit. */
void fuzz_tapes(GBytes *input)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GameFile) file = game_file_from_bytes(input, OPEN_FORCE, NULL, &error);
    fuzz_assert_explained(file, error);
    if (!file)
        return;
    g_autofree Game *game = g_memdup2(game_file_game(file), sizeof *game);
    game->cities[0].columns[CITY_SIDE - 1][CITY_SIDE - 1] ^= 1;
    if (g_bytes_hash(input) & 1)
        game->screen = (LoadingScreen){!game->screen.present};
    if (g_bytes_hash(input) & 2 && !game_file_lock_reason(file, PART_LEVELS))
        game->levels.ammo++;
    g_autoptr(GBytes) saved = game_file_build_tape(file, game, game_file_format(file), &error);
    fuzz_assert_explained(saved, error);
    if (!saved)
        return;
    g_autoptr(GameFile) again = game_file_from_bytes(saved, OPEN_FORCE, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmphex(game_diff(game, game_file_game(again)) & (PART_CITY | PART_LEVELS), ==, 0);
}

/* Levels that can be read can be rewritten and squeezed, and still read the same. */
void fuzz_basic(GBytes *input)
{
    g_autoptr(GByteArray) program = g_bytes_unref_to_array(g_bytes_ref(input));
    Levels levels = {0}, again = {0};
    if (program->len < G_MAXINT16 && !original_read_levels(program, &levels)) {
        levels.time += 257;
        levels.start.x++;
        levels.rescue_count = levels.rescue_count % CLASSIC_RESCUE_COUNT + 1;
        rescue_set_spots(&levels.rescues[CLASSIC_RESCUE_COUNT - 1], (Cell[]){{1}, {2}, {3}}, 3);
        memset(levels.rescues[1].story, '"', STORY_MAX_LENGTH);
        original_write_levels(program, &levels);
        original_make_room(program, &levels, 0);
        g_assert_null(original_read_levels(program, &again));
        g_assert_cmpmem(&levels, sizeof levels, &again, sizeof again);
    }
    original_make_room(program, &levels, 0);
    loader_is_simple(program, LOADER_LINE);
    loader_change_poke(program, 23739, 1);
    loader_add_screen(program);
    loader_remove_screen(program);
}

/* The input is tried as a patch, with its CRC mended, and its halves as a source and a target. */
void fuzz_bps(GBytes *input)
{
    size_t size = g_bytes_get_size(input);
    g_autoptr(GBytes) source = g_bytes_new_from_bytes(input, 0, size / 2);
    g_autoptr(GBytes) target = g_bytes_new_from_bytes(input, size / 2, size - size / 2);
    g_autoptr(GBytes) made = bps_make(source, target, "");
    BpsPatch patch;
    g_assert_true(bps_parse(made, &patch, NULL));
    g_autoptr(GBytes) result = bps_apply(&patch, source, NULL);
    g_assert_true(result && g_bytes_equal(result, target));

    GByteArray *array = g_bytes_unref_to_array(g_bytes_ref(input));
    if (size >= 4)
        little_endian_put(array->data + size - 4, 4, crc32(0, array->data, size - 4));
    g_autoptr(GBytes) mended = g_byte_array_free_to_bytes(array);
    if (bps_parse(mended, &patch, NULL))
        g_bytes_unref(bps_apply(&patch, input, NULL));
}

void fuzz_wav(GBytes *input)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(input);
    g_autoptr(Cassette) cassette = cassette_new(stream, NULL, &error);
    fuzz_assert_explained(cassette, error);
    while (cassette && cassette_listen_better(cassette))
        continue;
}

void fuzz_library(GBytes *input)
{
    g_autoptr(Spectrum) spectrum = g_new0(Spectrum, 1);
    snapshot_read(input, spectrum, NULL);
}

void fuzz_pulses(GBytes *input)
{
    enum { PULSE_LIMIT = 20000, BETWEEN_BLOCKS = 5000 };
    g_autoptr(GError) error = NULL;
    g_autoptr(PulseSource) tape = tape_pulses_new(input, &error);
    fuzz_assert_explained(tape, error);
    Pulse pulse = {0};
    size_t length;
    for (int i = 1; tape && i < PULSE_LIMIT && tape->next(tape, &pulse); i++) {
        if (i % BETWEEN_BLOCKS != 2)
            continue;
        g_assert_cmpfloat_with_epsilon(tape->progress(tape), 0.5, 0.501);
        if (tape->take_block)
            tape->take_block(tape, &length);
    }
}
