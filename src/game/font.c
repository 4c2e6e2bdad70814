#include "game/font.h"

#include "config.h"
#include "font_resources.h"
#include "game/accents.h"

static const uint8_t *default_file(const char *path)
{
    /* The bytes are in the program itself, so they outlive this reference. */
    g_autoptr(GBytes) file = g_resource_lookup_data(font_get_resource(), path, 0, NULL);
    return g_bytes_get_data(file, NULL);
}

const uint8_t *font_glyph(uint8_t code)
{
    static const uint8_t *letters, *extras;
    if (g_once_init_enter(&letters)) {
        extras = default_file(APP_RESOURCES "/font/extras.ch8");
        g_once_init_leave(&letters, default_file(APP_RESOURCES "/font/letters.ch8"));
    }
    if (code < ' ' || code > LETTER_LAST_ACCENTED)
        return NULL;
    return code < LETTER_FIRST_GRAPHIC ? letters + sizeof(Glyph) * (code - ' ')
                                       : extras + sizeof(Glyph) * (code - LETTER_FIRST_GRAPHIC);
}

int font_index_of(uint8_t code)
{
    if (code >= LETTER_FIRST_ACCENTED && code <= LETTER_LAST_ACCENTED)
        return FONT_PLAIN_COUNT + code - LETTER_FIRST_ACCENTED;
    return code >= ' ' && code < LETTER_FIRST_GRAPHIC ? code - ' ' : -1;
}

static bool glyphs_equal(Glyph a, Glyph b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

bool glyph_is_empty(Glyph glyph)
{
    return glyphs_equal(glyph, (Glyph){0});
}

static Glyph flipped_default(uint8_t code, Glyph flips)
{
    for (int y = 0; y < FONT_GLYPH_SIZE; y++)
        flips.rows[y] ^= font_glyph(code)[y];
    return flips;
}

/* What an accented letter is until it is drawn. */
static Glyph following(const GameFont *font, uint8_t code)
{
    const uint8_t plain = accents_plain_letter(code);
    if (!plain || glyph_is_empty(font->changes[plain - ' ']))
        return flipped_default(code, (Glyph){0});
    return accents_add(code, flipped_default(plain, font->changes[plain - ' ']));
}

Glyph font_get(const GameFont *font, uint8_t code)
{
    const int index = font_index_of(code);
    if (index < FONT_PLAIN_COUNT)
        return flipped_default(code, index < 0 ? (Glyph){0} : font->changes[index]);
    return font->accented[index - FONT_PLAIN_COUNT].is_drawn
               ? font->accented[index - FONT_PLAIN_COUNT].glyph
               : following(font, code);
}

/* One that is as it would be anyway does not count as drawn, so equal fonts are equal bytes. */
static void set_accented(GameFont *font, uint8_t code, Glyph glyph)
{
    const bool is_drawn = !glyphs_equal(glyph, following(font, code));
    font->accented[code - LETTER_FIRST_ACCENTED].is_drawn = is_drawn;
    font->accented[code - LETTER_FIRST_ACCENTED].glyph = is_drawn ? glyph : (Glyph){0};
}

void font_set(GameFont *font, uint8_t code, Glyph glyph)
{
    if (code >= LETTER_FIRST_ACCENTED) {
        set_accented(font, code, glyph);
        return;
    }
    font->changes[code - ' '] = flipped_default(code, glyph);
    for (int i = 0; i < FONT_ACCENTED_COUNT; i++)
        if (font->accented[i].is_drawn)
            set_accented(font, LETTER_FIRST_ACCENTED + i, font->accented[i].glyph);
}

PlainLetters font_get_plain(const GameFont *font)
{
    PlainLetters letters;
    for (int index = 0; index < FONT_PLAIN_COUNT; index++)
        letters.glyphs[index] = font_get(font, font_code_of(index));
    return letters;
}

void font_set_plain(GameFont *font, const PlainLetters *letters)
{
    GameFont changed = {0};
    for (int index = 0; index < FONT_PLAIN_COUNT; index++)
        changed.changes[index] = flipped_default(font_code_of(index), letters->glyphs[index]);
    if (memcmp(changed.changes, font->changes, sizeof font->changes) != 0)
        *font = changed;
}

bool font_follows(const GameFont *font, uint8_t code)
{
    return code >= LETTER_FIRST_ACCENTED && !font->accented[code - LETTER_FIRST_ACCENTED].is_drawn;
}

bool font_has_drawn_accents(const GameFont *font)
{
    for (int i = 0; i < FONT_ACCENTED_COUNT; i++)
        if (font->accented[i].is_drawn)
            return true;
    return false;
}

void font_reset(GameFont *font, uint8_t code)
{
    font_set(font, code,
             code < LETTER_FIRST_ACCENTED ? flipped_default(code, (Glyph){0})
                                          : following(font, code));
}

bool font_is_default(const GameFont *font)
{
    static const GameFont unchanged;
    return memcmp(font, &unchanged, sizeof *font) == 0;
}
