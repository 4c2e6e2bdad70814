#include "formats/edits.h"
#include "formats/little_endian.h"
#include "formats/patch/bps.h"
#include "formats/patch/game_patch.h"
#include "formats/samples.h"
#include "game/message/check.h"
#include "support/test.h"

static GBytes *text(const char *letters)
{
    return g_bytes_new_static(letters, strlen(letters));
}

/* Spelled by hand from the format's description: each action once, and a move backwards. */
TEST(patch, follows_the_format)
{
    g_autoptr(GBytes) source = text("abcdef"), target = text("abXYefcdddd");
    static const uint8_t body[] = {'B', 'P', 'S',  '1',  0x86, 0x8B, 0x80, 0x84, 0x85,
                                   'X', 'Y', 0x86, 0x88, 0x86, 0x89, 0x8B, 0x8E};
    g_autoptr(GByteArray) array = g_byte_array_append(g_byte_array_new(), body, sizeof body);
    little_endian_append(array, 4, 0x4B8E39EF);
    little_endian_append(array, 4, bps_identify(target).crc);
    g_autoptr(GBytes) so_far = bytes_of(array);
    little_endian_append(array, 4, bps_identify(so_far).crc);
    g_autoptr(GBytes) bytes = bytes_of(array);
    BpsPatch patch;
    g_assert_true(bps_parse(bytes, &patch, NULL));
    g_assert_true(bps_same(patch.source, bps_identify(source)));
    g_autoptr(GBytes) result = bps_apply(&patch, source, NULL);
    assert_same_bytes(result, target);

    patch.target.size = 1 << 30;
    g_autoptr(GError) error = NULL;
    g_assert_null(bps_apply(&patch, source, &error));
    assert_cause(error, "64 MiB");
}

TEST(patch, carries_any_edit)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    for (int round = 0; round < 6 * SAMPLE_COUNT; round++) {
        g_autoptr(GameFile) file = sample_file(round / 6);
        if (!file)
            return;
        g_autofree Game *game = game_copy(file);
        edit_at_random(game, round % 6 ? g_rand_int(random) & PART_ALL : 0, random);
        g_autoptr(GBytes) patch = game_patch_export(file, "a.tap", game, NULL);
        g_autoptr(GameFile) patched = game_patch_apply(file, patch, NULL);
        g_autoptr(GBytes) saved = must_build(file, game, game_file_format(file));
        assert_same_bytes(game_file_tape(patched), saved);
    }
}

/* These edits move the messages, the BASIC and all that follows it. */
TEST(patch, holds_nothing_of_the_original)
{
    enum { RUN = 8 };
    for (Sample sample = SAMPLE_TWO_FILE; sample < SAMPLE_COUNT; sample++) {
        g_autoptr(GameFile) file = sample_file(sample);
        if (!file)
            return;
        g_autofree Game *game = game_copy(file);
        g_assert_true(message_bank_store_text(&game->messages, 1, "{at 3,3}zq", NULL, NULL));
        g_assert_true(rescue_set_story(&game->levels.rescues[0], "qz", NULL));
        game->sprites[0] = game->sprites[30];
        g_autoptr(GBytes) patch = game_patch_export(file, "a.tap", game, NULL);
        size_t size;
        const uint8_t *bytes = g_bytes_get_data(patch, &size);
        g_assert_cmpuint(size, <, 250);
        for (size_t i = 0; i + RUN <= size; i++)
            g_assert_false(bytes_contain(game_file_tape(file), bytes + i, RUN));
    }
}

TEST(patch, for_another_copy_or_damaged_is_refused)
{
    g_autoptr(GameFile) file = sample_file(SAMPLE_OPEN);
    g_autofree Game *game = game_copy(file);
    game->cities[0].columns[1][1] ^= 1;
    g_autoptr(GBytes) patch = game_patch_export(file, "/home/me/R&D <1>%s.tap", game, NULL);
    g_autoptr(GameFile) patched = game_patch_apply(file, patch, NULL);
    game->cities[0].columns[2][2] ^= 1;
    g_autoptr(GameFile) other = game_file_new_open(game, NULL);
    g_autoptr(GBytes) cut = g_bytes_new_from_bytes(patch, 0, g_bytes_get_size(patch) - 1);
    const struct {
        const GameFile *file;
        GBytes *patch;
        const char *words;
    } cases[] = {{other, patch, "another copy of the game, “R&D <1>%s.tap”"},
                 {patched, patch, "already"},
                 {file, cut, "damaged"},
                 {file, game_file_tape(file), "not a BPS patch"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(game_patch_apply(cases[i].file, cases[i].patch, &error));
        assert_cause(error, cases[i].words);
    }
}
