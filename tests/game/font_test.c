#include "game/font.h"

#include "game/charset.h"
#include "support/test.h"

TEST(font, every_letter_has_a_shape_of_its_own)
{
    for (int code = 0; code <= UINT8_MAX; code++) {
        g_assert_cmpint(font_glyph(code) != NULL, ==, charset_to_unicode(code) != 0);
        /* The first block graphic is as empty as the space. */
        for (int other = ' '; font_glyph(code) && other < code; other++)
            g_assert_cmpint(memcmp(font_glyph(code), font_glyph(other), FONT_GLYPH_SIZE) == 0, ==,
                            code == LETTER_FIRST_GRAPHIC && other == ' ');
    }
}

TEST(font, block_graphics_fill_the_quarters_that_their_letters_show)
{
    static const uint8_t upper_left[] = {0xF0, 0xF0, 0xF0, 0xF0, 0, 0, 0, 0};
    static const uint8_t all_but_that[] = {0x0F, 0x0F, 0x0F, 0x0F, 0xFF, 0xFF, 0xFF, 0xFF};
    g_assert_cmpmem(font_glyph(charset_from_unicode(U'▘')), FONT_GLYPH_SIZE, upper_left, 8);
    g_assert_cmpmem(font_glyph(charset_from_unicode(U'▟')), FONT_GLYPH_SIZE, all_but_that, 8);
}

/* Tapes hold them. */
TEST(font, the_accented_letters_keep_their_codes)
{
    char codes[UINT8_MAX] = {0};
    for (int code = LETTER_FIRST_ACCENTED; code <= LETTER_LAST_ACCENTED; code++)
        codes[code - LETTER_FIRST_ACCENTED] = code;
    g_autofree char *letters = charset_decode(codes), *plain = charset_without_accents(codes);
    g_assert_cmpstr(letters, ==,
                    "¡¿«»ªº°€ŒœŠšŽžŸÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞß"
                    "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿ");
    g_assert_cmpstr(plain, ==,
                    "!?\"\"aooEUROEoeSsZzYAAAAAAAECEEEEIIIIDNOOOOOOUUUUYTHss"
                    "aaaaaaaeceeeeiiiidnoooooouuuuythy");
}

TEST(font, an_accent_may_follow_its_letter)
{
    g_autofree char *kept = charset_nearest_in(ALPHABET_WESTERN, "Ine\u0301s… Erdo\u030Bs ő Ñ");
    g_assert_cmpstr(kept, ==, "Inés... Erdos o Ñ");
}
