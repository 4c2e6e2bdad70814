#include "game/charset.h"
#include "support/test.h"

TEST(charset, every_letter_comes_back)
{
    for (int code = ' '; code <= 0x8F; code++)
        g_assert_cmpint(charset_from_unicode(charset_to_unicode(code)), ==, code);
    char field[8];
    g_assert_true(charset_encode("£5 ’©", field, sizeof field, NULL));
    g_assert_cmpmem(field, 8,
                    "\x60"
                    "5 '\x7F\0\0",
                    8);
    g_assert_false(charset_encode("Я", field, sizeof field, NULL));
    g_assert_false(charset_encode("12345678", field, sizeof field, NULL));
    g_assert_cmpint(field[0], ==, 0x60);
}

TEST(charset, other_letters_give_the_nearest)
{
    static const char *const cases[][2] = {
        {"¡ADIÓS, niño!", "!ADIOS, nino!"},
        {"ADIO\u0301S Việt Łódź Straße Œuf smørrebrød", "ADIOS Viet Lodz Strasse OEuf smorrebrod"},
        {"“a” ‘b’ „c“ «d» e´f`g…", "\"a\" 'b' \"c\" \"d\" e'f'g..."},
        {"1‐2‑3–4—5−6", "1-2-3-4-5-6"},
        {"a\tb\u00A0c\u202Fd\u00ADe\u200B\uFEFF\r\nf\rg\u2028", "a b c de\nf\ng\n"},
        {"£©↑▚? ５", "£©↑▚? 5"},
        {"Я日😀", "Я日😀"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *nearest = charset_nearest(cases[i][0]);
        g_assert_cmpstr(nearest, ==, cases[i][1]);
    }
}

TEST(sprite, the_hexagon_has_the_games_row_widths)
{
    const int widths[] = {2, 6, 10, 14, 16, 16, 16, 16, 16, 16, 16, 16, 14, 10, 6, 2};
    for (int y = 0; y < SPRITE_SIDE; y++) {
        int width = 0;
        for (int x = 0; x < SPRITE_SIDE; x++)
            width += block_hexagon_contains(x, y);
        g_assert_cmpint(width, ==, widths[y]);
    }
}

TEST(sprite, frames_and_indices_match)
{
    for (int index = 0; index < SPRITE_COUNT; index++)
        g_assert_cmpint(sprite_index_of_frame(sprite_frame_of_index(index)), ==, index);
    g_assert_cmpint(sprite_frame_of_index(59), ==, 0xFF);
    g_assert_cmpint(sprite_index_of_frame(0x80), ==, -1);
}
