#include "engine/music/index.h"
#include "formats/music/pt3.h"
#include "formats/music/tune_file.h"
#include "game/tune_choices.h"
#include "music/fuzz.h"
#include "music/modules.h"
#include "support/test.h"

enum { NOTE = 0x74, DONE = 0xD0 };

static Game *new_game(void)
{
    Game *game = g_new0(Game, 1);
    game->engine = ENGINE_OPEN;
    return game;
}

/* These two take `bytes`. */
static void assert_refused(GBytes *bytes, const char *words)
{
    g_autofree Game *game = new_game();
    g_autoptr(GError) error = NULL;
    g_assert_false(tune_import(game, 0, bytes, &error));
    if (!strstr(error->message, words))
        g_assert_cmpstr(error->message, ==, words);
    g_assert_cmpint(music_count(&game->music), ==, 0);
    g_bytes_unref(bytes);
}

static void assert_accepted(GBytes *bytes)
{
    g_autofree Game *game = new_game();
    g_autoptr(GError) error = NULL;
    tune_import(game, 0, bytes, &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) exported = tune_export(game, 0, NULL);
    g_assert_true(g_bytes_equal(exported, bytes));
    g_bytes_unref(bytes);
}

#define WITH_TRACK(...) test_module((ModuleParts){.tracks[0] = BYTES(__VA_ARGS__)})

static GBytes *changed(GBytes *bytes, size_t at, Module with)
{
    GByteArray *array = g_bytes_unref_to_array(bytes);
    g_byte_array_set_size(array, MAX(array->len, at + with.size));
    memcpy(array->data + at, with.bytes, with.size);
    return g_byte_array_free_to_bytes(array);
}

TEST(reader, tells_the_name_and_length)
{
    g_autoptr(GBytes) bytes = changed(WITH_TRACK(0xB1, 4, NOTE, 0x09, NOTE, 3), 31, BYTES(0xE9, 0));
    Pt3Length length;
    g_assert_true(pt3_check(module_of_bytes(bytes), &length, NULL));
    g_assert_cmpint(length.frames, ==, 4 + 12);
    g_autofree char *title = pt3_title(module_of_bytes(bytes));
    g_autofree char *author = pt3_author(module_of_bytes(bytes));
    g_assert_cmpstr(title, ==, "A? test> & %s");
    g_assert_cmpstr(author, ==, "Nobody");
}

TEST(reader, names_what_is_wrong)
{
    assert_refused(g_bytes_new_static("", 0), "not a Pro Tracker 3 module");
    assert_refused(g_bytes_new_take(g_malloc0(5000), 5000), "not a Pro Tracker 3 module");
    assert_refused(g_bytes_new_static("[Module]\r\n", 10), "save it from there as a .pt3");
    assert_refused(g_bytes_new_static("ProTracker 3.5 ", 15), "ends within its header");
    assert_refused(changed(WITH_TRACK(NOTE), PT3_TEMPO - 1, BYTES(4)), "note table 4");
    assert_refused(changed(WITH_TRACK(NOTE), PT3_LOOP, BYTES(1)), "loops to position 2");
    assert_refused(changed(WITH_TRACK(NOTE), PT3_POSITIONS, BYTES(0xFF)), "positions is empty");
    assert_refused(changed(WITH_TRACK(NOTE), PT3_POSITIONS, BYTES(1)), "pattern 0 is missing");
    assert_refused(changed(WITH_TRACK(NOTE), PT3_PATTERNS, BYTES(0, 9)), "pattern 0 is missing");
    assert_refused(changed(WITH_TRACK(NOTE), PT3_SAMPLES + 2, BYTES(0, 9)), "sample 1 is missing");
    assert_refused(changed(WITH_TRACK(0x41, NOTE), PT3_ORNAMENTS + 2, BYTES(0xFF, 0xFF)),
                   "ornament 1 is missing");
    assert_refused(WITH_TRACK(0xF0, 64, NOTE), "sample 32 is missing");
    assert_refused(WITH_TRACK(0xC9), "channel A of pattern 0 is cut short");
    assert_refused(test_module((ModuleParts){.tracks = {BYTES(NOTE, NOTE), BYTES(NOTE)}}),
                   "channel B of pattern 0 is cut short");
    assert_refused(WITH_TRACK(0xB1, 200, NOTE, NOTE), "more than 256 lines");
    assert_refused(WITH_TRACK(6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, NOTE),
                   "more than 16 commands");
    assert_refused(
        test_module((ModuleParts){.tracks = {BYTES(NOTE), BYTES(0xB1, 9, NOTE), BYTES(NOTE)}}),
        "do not keep in step");
}

TEST(reader, refuses_each_form_for_two_chips)
{
    g_autoptr(GBytes) one = WITH_TRACK(NOTE);
    const size_t size = g_bytes_get_size(one);
    assert_refused(changed(WITH_TRACK(NOTE), size, module_of_bytes(one)), "two sound chips");
    assert_refused(changed(WITH_TRACK(NOTE), size, BYTES('0', '2', 'T', 'S')), "two sound chips");
    assert_refused(changed(changed(WITH_TRACK(NOTE), 13, BYTES('7')), 98, BYTES(48)),
                   "two sound chips");
}

TEST(reader, takes_modules_as_they_are_found)
{
    assert_accepted(test_module((ModuleParts){.tracks[0] = BYTES(NOTE), .padded_size = 1024}));
    assert_accepted(changed(WITH_TRACK(NOTE), 0, BYTES('s', 'i', 'g', 'n', 'e', 'd')));
    assert_accepted(changed(WITH_TRACK(NOTE), 98, BYTES('!')));
}

TEST(reader, refuses_every_cut)
{
    g_autoptr(GBytes) whole = test_busiest_module(3);
    for (size_t size = 0; size < g_bytes_get_size(whole); size++) {
        g_autoptr(GBytes) cut = g_bytes_new(g_bytes_get_data(whole, NULL), size);
        g_assert_false(pt3_check(module_of_bytes(cut), NULL, NULL));
    }
}

TEST(reader, keeps_to_its_limits)
{
    ModuleParts parts = {.tracks[0] = BYTES(NOTE), .padded_size = TUNE_MAX_SIZE};
    assert_accepted(test_module(parts));
    parts.padded_size++;
    assert_refused(test_module(parts), "a tune may have 12800");
    assert_refused(test_busiest_module(1), "the line at 0:00 would take");

    g_autofree Game *game = g_new0(Game, 1);
    g_autoptr(GBytes) small = WITH_TRACK(NOTE);
    g_autoptr(GError) error = NULL;
    g_assert_false(tune_import(game, 0, small, &error));
    g_assert_nonnull(strstr(error->message, "open engine"));
}

TEST(reader, no_change_to_a_module_upsets_the_player)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(19);
    for (int round = 0; round < (g_test_slow() ? 20000 : 100); round++) {
        g_autoptr(GBytes) bytes = test_busiest_module(1);
        for (int count = g_rand_int_range(random, 1, 5); count > 0; count--)
            bytes = changed(bytes, g_rand_int_range(random, 98, (int)g_bytes_get_size(bytes)),
                            BYTES(g_rand_int(random)));
        fuzz_music(bytes);
    }
}

TEST(store, equal_music_is_equal_bytes)
{
    g_autofree Game *game = new_game(), *expected = new_game();
    test_add_music(game);
    g_assert_true(music_set(&game->music, 0, own_tune_module(OWN_TUNE_NIGHT), NULL));
    game_remove_tune(game, 3);
    game_remove_tune(game, 2);
    music_set(&expected->music, 0, own_tune_module(OWN_TUNE_NIGHT), NULL);
    music_set(&expected->music, 1, own_tune_module(OWN_TUNE_ENDING), NULL);
    expected->levels.tunes[TUNE_FOR_TITLE] = 1;
    expected->levels.tunes[TUNE_FOR_ENDING] = 2;
    g_assert_cmphex(game_diff(game, expected), ==, 0);
}

TEST(store, is_limited_in_count_and_size)
{
    static const uint8_t large[TUNE_MAX_SIZE];
    g_autofree Music *music = g_new0(Music, 1);
    for (int tune = 0; tune <= TUNE_MAX_COUNT; tune++)
        g_assert_cmpint(music_set(music, tune, BYTES(1), NULL), ==, tune < TUNE_MAX_COUNT);
    for (int tune = 0; tune < 4; tune++)
        g_assert_cmpint(music_set(music, tune, (Module){large, sizeof large}, NULL), ==, tune < 3);
    g_assert_cmpint(*music_module(music, TUNE_MAX_COUNT - 1).bytes, ==, 1);
}
