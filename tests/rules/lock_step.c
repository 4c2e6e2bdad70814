#include "rules/lock_step.h"

#include "game/message/check.h"
#include "rules/in_memory.h"

void assert_in_step(const Playtest *test, const State *state, const City *city, int tick)
{
    const State real = playtest_state(test);
    for (size_t i = 0; i < sizeof real; i++)
        if (((const uint8_t *)&real)[i] != ((const uint8_t *)state)[i])
            g_error("tick %d: byte %zu of the state (the objects are from %zu) is %d, not %d", tick,
                    i, offsetof(State, objects), ((const uint8_t *)state)[i],
                    ((const uint8_t *)&real)[i]);
    City flipped = *city;
    memory_flip_level(test->spectrum.memory, flipped.columns);
    const uint8_t *expected = (const uint8_t *)&flipped;
    uint8_t difference = 0;
    for (size_t i = 0; i < sizeof flipped; i++)
        difference |= expected[i] ^ test->spectrum.memory[ADDRESS_CITY + i];
    g_assert_cmphex(difference & COLUMN_FULL, ==, 0);
}

void shorten_messages(Game *game, int last, GRand *random)
{
    static const char *const texts[] = {"", "{note 3}", "{noise}", "{noise x2}"};
    for (int message = 1; message <= last; message++) {
        const char *text = texts[g_rand_int_range(random, 0, G_N_ELEMENTS(texts))];
        g_autoptr(GError) error = NULL;
        message_bank_store_text(&game->messages, message, text, NULL, &error);
        g_assert_no_error(error);
    }
}

HeldKeys random_keys(GRand *random)
{
    static const struct {
        HeldKeys key;
        int one_in;
    } odds[] = {{HELD_C, 5},      {HELD_SYM, 7},    {HELD_M, 7},  {HELD_N, 7},
                {HELD_S, 50},     {HELD_D, 60},     {HELD_F, 90}, {HELD_G, 120},
                {HELD_SPACE, 70}, {HELD_ENTER, 70}, {HELD_P, 70}, {HELD_0, 70}};
    HeldKeys keys = g_rand_int_range(random, 0, 4) ? HELD_V : 0;
    for (guint i = 0; i < G_N_ELEMENTS(odds); i++)
        if (g_rand_int_range(random, 0, odds[i].one_in) == 0)
            keys |= odds[i].key;
    return keys;
}
