/* Whatever the editor accepts, the game survives: on both engines and both ROMs. */
#include "game/message/check.h"
#include "game/message/text.h"
#include "game/message_edit/composer.h"
#include "playtest/playtest.h"
#include "rules/memory_map.h"
#include "spectrum/screen.h"
#include "support/games.h"
#include "support/machine.h"
#include "support/test.h"

enum { BANKS = 8, TICKS_TO_THE_CLOCK = 3 };

static int below(GRand *random, int end)
{
    return g_rand_int_range(random, 0, end);
}

/* Often just within a limit, or just past it. */
static int near_limit(GRand *random, int limit)
{
    return g_rand_boolean(random) ? below(random, limit) : limit - 3 + below(random, 4);
}

static MessageToken random_token(GRand *random)
{
    static const uint8_t counters[] = {COUNTER_AMMO, COUNTER_ENERGY, COUNTER_TIME};
    switch (below(random, 20)) {
    case 0:
        return (MessageToken){TOKEN_AT, .row = near_limit(random, PRINT_ROWS), .flow = FLOW_CENTRE};
    case 1:
    case 10:
        return (MessageToken){TOKEN_AT, .row = near_limit(random, PRINT_ROWS),
                              .column = near_limit(random, PRINT_COLUMNS)};
    case 2: return (MessageToken){TOKEN_INK + below(random, 2), .value = near_limit(random, 10)};
    case 3:
        return (MessageToken){TOKEN_FLASH + below(random, 4),
                              .value = (int[]){0, 1, 1, 2, 8}[below(random, 5)]};
    case 4: return (MessageToken){TOKEN_VIEW, .value = below(random, 255)};
    case 5: return (MessageToken){TOKEN_COUNTER, .value = counters[below(random, 3)]};
    case 6: return (MessageToken){TOKEN_NOTE, .value = below(random, NOTE_COUNT), .repeats = 1};
    case 7: return (MessageToken){TOKEN_NOISE, .repeats = 1};
    case 8: return (MessageToken){TOKEN_BYTE, .value = below(random, 32)};
    case 9: return (MessageToken){TOKEN_BYTE, .value = below(random, 256)};
    default: return (MessageToken){TOKEN_LETTER, .value = ' ' + below(random, CODE_VIEW - ' ')};
    }
}

/* Each message grows by whichever random runs of tokens the check lets in. */
static void fill_bank(MessageBank *bank, GRand *random)
{
    message_bank_clear(bank);
    for (int number = 1; number <= MESSAGE_COUNT; number++)
        for (int attempt = 0; attempt < 20; attempt++) {
            g_autoptr(GArray) tokens = message_tokens_decode(message_bank_body(bank, number));
            for (int count = 1 + below(random, 4); count > 0; count--)
                g_array_append_vals(tokens, (MessageToken[]){random_token(random)}, 1);
            message_bank_store(bank, number, tokens, NULL, NULL);
        }
}

static Playtest *start(EngineKind engine, TestRom which, Game *game)
{
    const Rom *rom = test_rom(which);
    g_autoptr(GameFile) file =
        engine == ENGINE_ORIGINAL ? test_real_file("ANTATTCK.TAP") : test_plain_file();
    if (!rom || !file)
        return NULL;
    *game = *game_file_game(file);
    g_autoptr(GError) error = NULL;
    Playtest *test = playtest_new(file, NULL, rom, &(Start){0}, &error);
    g_assert_no_error(error);
    return test;
}

static void assert_survives(const Playtest *ready, const Game *game)
{
    g_autoptr(Playtest) test = g_memdup2(ready, sizeof *ready);
    const State state = playtest_state(ready);
    g_assert_true(playtest_edit(test, game, PART_MESSAGES, NULL));
    for (int number = 1; number <= MESSAGE_COUNT; number++) {
        for (int tick = 0; tick < TICKS_TO_THE_CLOCK; tick++)
            g_assert_cmpint(playtest_tick(test, NULL, 0), ==, TICK_DONE);
        if (!playtest_say(test, number))
            g_error("message %d stopped the game: %s", number,
                    message_bank_text(&game->messages, number));
        playtest_set_state(test, &state);
    }
    g_assert_cmpint(playtest_tick(test, NULL, 0), ==, TICK_DONE);
}

/* The screen after message 1 is played as `tokens`, on the original unchecked; NULL if that stops
 * the game. */
static GBytes *screen_after(const Playtest *ready, const GArray *tokens)
{
    g_autoptr(Playtest) test = g_memdup2(ready, sizeof *ready);
    g_autoptr(GByteArray) body = message_tokens_encode(tokens);
    MessageBank bank;
    message_bank_clear(&bank);
    g_assert_true(message_bank_replace(&bank, 1, message_body_of(body), NULL));
    g_autofree Game *game = g_new0(Game, 1);
    game->messages = bank;
    if (test->engine == ENGINE_OPEN)
        g_assert_true(playtest_edit(test, game, PART_MESSAGES, NULL));
    else
        memcpy(test->spectrum.memory + ADDRESS_MESSAGES, &bank, MESSAGE_BANK_SIZE);
    if (!playtest_say(test, 1))
        return NULL;
    return g_bytes_new(test->spectrum.memory + SCREEN_ADDRESS, SCREEN_SIZE);
}

/* A setting that the composer takes to be in force must change nothing when it is spelled out. */
static void assert_plain_colours(const Playtest *ready)
{
    g_auto(Composer) composer = {0};
    composer_load(&composer, message_tokens_from_text("{at 5,5}A{at 19,9}B", NULL, NULL));
    g_autoptr(GBytes) plain = screen_after(ready, composer.tokens);
    for (TokenKind kind = TOKEN_INK; kind <= TOKEN_OVER; kind++)
        composer_insert(&composer, 0, (MessageToken){kind, .value = composer_pen(&composer, kind)});
    composer_insert(&composer, 0, (MessageToken){TOKEN_VIEW, .value = VIEW_PLAIN});
    g_autoptr(GBytes) spelled = screen_after(ready, composer.tokens);
    g_assert_true(g_bytes_equal(plain, spelled));
}

static void play_random_messages(EngineKind engine, TestRom rom)
{
    g_autofree Game *game = g_new0(Game, 1);
    g_autoptr(Playtest) ready = start(engine, rom, game);
    if (!ready)
        return;
    assert_plain_colours(ready);
    g_autoptr(GRand) random = g_rand_new_with_seed(2 * engine + rom);
    for (int i = 0; i < (g_test_thorough() ? 100 * BANKS : BANKS); i++) {
        fill_bank(&game->messages, random);
        g_assert_cmpint(message_bank_used(&game->messages), >, 200);
        assert_survives(ready, game);
    }
}

TEST(survival, the_open_engine_on_opense)
{
    play_random_messages(ENGINE_OPEN, TEST_ROM_OPENSE);
}

TEST(survival, the_open_engine_on_sinclairs_rom)
{
    play_random_messages(ENGINE_OPEN, TEST_ROM_SINCLAIR);
}

TEST(survival, the_original_on_opense)
{
    play_random_messages(ENGINE_ORIGINAL, TEST_ROM_OPENSE);
}

TEST(survival, the_original_on_sinclairs_rom)
{
    play_random_messages(ENGINE_ORIGINAL, TEST_ROM_SINCLAIR);
}

TEST(survival, what_is_refused_does_stop_the_original)
{
    g_autofree Game *game = g_new0(Game, 1);
    g_autoptr(Playtest) ready = start(ENGINE_ORIGINAL, TEST_ROM_SINCLAIR, game);
    const char *const texts[] = {"{at 22,0}A", "{at 5,32}A", "{at 1,1}{ink 10}A", "{at 21,31}AB"};
    for (size_t i = 0; ready && i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GArray) tokens = message_tokens_from_text(texts[i], NULL, NULL);
        g_assert_false(message_check(&game->messages, 1, tokens, NULL, NULL));
        g_assert_null(screen_after(ready, tokens));
    }
}
