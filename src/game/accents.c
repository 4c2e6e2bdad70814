#include "game/accents.h"

enum { ACCENT_ROWS = 2, LAST_ROW = FONT_GLYPH_SIZE - 1 };

/* Unicode's marks, and two of our own for the letters that it does not take apart. */
enum { MARK_CEDILLA = 0x327, MARK_SLASH = 1, MARK_TURNED };

static const struct {
    gunichar mark;
    uint8_t rows[ACCENT_ROWS];
} accents[] = {
    {0x300, {0x30, 0x08}}, /* grave */
    {0x301, {0x0C, 0x10}}, /* acute */
    {0x302, {0x18, 0x24}}, /* circumflex */
    {0x303, {0x32, 0x4C}}, /* tilde */
    {0x308, {0x66, 0x00}}, /* diaeresis */
    {0x30A, {0x18, 0x18}}, /* ring */
    {0x30C, {0x24, 0x18}}, /* caron */
};

static uint8_t take_apart(uint8_t code, gunichar *mark)
{
    gunichar plain;
    const gunichar letter = charset_to_unicode(code);
    *mark = letter == U'Ø' || letter == U'ø' ? MARK_SLASH : MARK_TURNED;
    switch (letter) {
    case U'Ø': return 'O';
    case U'ø': return 'o';
    case U'¡': return '!';
    case U'¿': return '?';
    default: return g_unichar_decompose(letter, &plain, mark) ? plain : 0;
    }
}

uint8_t accents_plain_letter(uint8_t code)
{
    gunichar mark;
    return take_apart(code, &mark);
}

static int top_of(const Glyph *glyph)
{
    int top = 0;
    while (top < LAST_ROW && !glyph->rows[top])
        top++;
    return top;
}

/* Takes out the row that is most like the one below, and lets those above it down. */
static void shorten(Glyph *glyph)
{
    int best = top_of(glyph), least = FONT_GLYPH_SIZE;
    for (int y = best; y < LAST_ROW && glyph->rows[y + 1]; y++) {
        const int difference = __builtin_popcount(glyph->rows[y] ^ glyph->rows[y + 1]);
        if (difference <= least) {
            least = difference;
            best = y;
        }
    }
    memmove(glyph->rows + 1, glyph->rows, best);
    glyph->rows[0] = 0;
}

/* It keeps to the columns that it had. */
static Glyph turned(Glyph plain)
{
    uint8_t columns = 0;
    for (int y = 0; y < FONT_GLYPH_SIZE; y++)
        columns |= plain.rows[y];
    const int right = g_bit_nth_lsf(columns, -1), left = g_bit_nth_msf(columns, -1);
    Glyph glyph = {0};
    for (int y = 0; y < FONT_GLYPH_SIZE; y++)
        for (int x = right; columns && x <= left; x++)
            glyph.rows[LAST_ROW - y] |= (plain.rows[y] >> x & 1) << (left + right - x);
    return glyph;
}

Glyph accents_add(uint8_t code, Glyph plain)
{
    gunichar mark;
    if (take_apart(code, &mark) == 'i')
        memset(plain.rows, 0, ACCENT_ROWS);
    if (mark == MARK_TURNED)
        return turned(plain);
    if (mark == MARK_CEDILLA)
        plain.rows[LAST_ROW] |= 0x18;
    /* Its ends stick out, as a heavy letter has no room for it inside. */
    for (int y = MAX(top_of(&plain) - 1, 0); mark == MARK_SLASH && y <= LAST_ROW; y++)
        plain.rows[y] |= 1 << MIN(y, LAST_ROW - 1);
    for (size_t i = 0; i < G_N_ELEMENTS(accents); i++) {
        if (accents[i].mark != mark)
            continue;
        while (top_of(&plain) < ACCENT_ROWS)
            shorten(&plain);
        memcpy(plain.rows, accents[i].rows, ACCENT_ROWS);
    }
    return plain;
}
