#include "game/charset.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

typedef struct {
    gunichar letter;
    uint8_t code;
} Spelling;

/* The first letter given for a code is the one that it is shown as. */
static const Spelling spellings[] = {
    {U'£', 0x60}, {U'©', 0x7F}, {'^', 0x5E},  {U'↑', 0x5E}, {U'⠀', 0x80},
    {U'▝', 0x81}, {U'▘', 0x82}, {U'▀', 0x83}, {U'▗', 0x84}, {U'▐', 0x85},
    {U'▚', 0x86}, {U'▜', 0x87}, {U'▖', 0x88}, {U'▞', 0x89}, {U'▌', 0x8A},
    {U'▛', 0x8B}, {U'▄', 0x8C}, {U'▟', 0x8D}, {U'▙', 0x8E}, {U'█', 0x8F},
};

/* By code. Tapes hold these codes, so the order cannot change. */
static const gunichar accented[LETTER_LAST_ACCENTED + 1 - LETTER_FIRST_ACCENTED] =
    U"¡¿«»ªº°€ŒœŠšŽžŸÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞß"
    U"àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿ";

/* Where GLib's transliteration has nothing, or nothing that reads well. */
static const struct {
    gunichar letter;
    const char *nearest;
} stand_ins[] = {
    {'`', "'"},   {U'´', "'"},  {U'′', "'"},  {U'‚', "'"}, {U'″', "\""}, {U'¨', "\""},
    {U'„', "\""}, {U'«', "\""}, {U'»', "\""}, {U'—', "-"}, {U'•', "*"},  {U'·', "."},
    {U'÷', "/"},  {U'¡', "!"},  {U'¿', "?"},  {U'º', "o"}, {U'ª', "a"},  {U'ı', "i"},
    {U'đ', "d"},  {U'Đ', "D"},  {U'ð', "d"},  {U'Ð', "D"}, {U'þ', "th"}, {U'Þ', "TH"},
    {U'ẞ', "SS"}, {U'ø', "o"},  {U'Ø', "O"},  {U'°', "o"},
};

static gboolean is_shared_with_ascii(gunichar value)
{
    return value >= ' ' && value <= '~' && value != '`';
}

uint8_t charset_from_unicode(gunichar letter)
{
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        if (spellings[i].letter == letter)
            return spellings[i].code;
    if (is_shared_with_ascii(letter))
        return letter;
    for (size_t i = 0; i < G_N_ELEMENTS(accented); i++)
        if (accented[i] == letter)
            return LETTER_FIRST_ACCENTED + i;
    return 0;
}

gunichar charset_to_unicode(uint8_t code)
{
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        if (spellings[i].code == code)
            return spellings[i].letter;
    if (code >= LETTER_FIRST_ACCENTED && code <= LETTER_LAST_ACCENTED)
        return accented[code - LETTER_FIRST_ACCENTED];
    return is_shared_with_ascii(code) ? code : 0;
}

static gboolean is_invisible(gunichar letter)
{
    return g_unichar_ismark(letter) || g_unichar_type(letter) == G_UNICODE_FORMAT;
}

bool alphabet_has(Alphabet alphabet, uint8_t code)
{
    return charset_to_unicode(code) &&
           (alphabet == ALPHABET_WESTERN || code < LETTER_FIRST_ACCENTED);
}

/* Some systems write an accent as a mark after its letter. */
static gunichar with_its_mark(const char *at)
{
    gunichar letter = g_utf8_get_char(at), marked;
    return g_unichar_compose(letter, g_utf8_get_char(g_utf8_next_char(at)), &marked) ? marked
                                                                                     : letter;
}

static char *nearest_to(Alphabet alphabet, const char *at)
{
    const gunichar letter = g_utf8_get_char(at);
    g_autofree char *same = g_utf8_substring(at, 0, 1);
    if (alphabet_has(alphabet, charset_from_unicode(letter)))
        return g_steal_pointer(&same);
    for (size_t i = 0; i < G_N_ELEMENTS(stand_ins); i++)
        if (stand_ins[i].letter == letter)
            return g_strdup(stand_ins[i].nearest);
    if (is_invisible(letter) || g_str_has_prefix(at, "\r\n"))
        return g_strdup("");
    if (g_unichar_isspace(letter))
        return g_strdup(
            letter == '\t' || g_unichar_type(letter) == G_UNICODE_SPACE_SEPARATOR ? " " : "\n");
    g_autofree char *ascii = g_str_to_ascii(same, "C");
    return strchr(ascii, '?') ? g_steal_pointer(&same) : g_steal_pointer(&ascii);
}

char *charset_nearest_in(Alphabet alphabet, const char *utf8)
{
    GString *text = g_string_new(NULL);
    for (const char *at = utf8; *at; at = g_utf8_next_char(at)) {
        const gunichar letter = with_its_mark(at);
        if (alphabet_has(alphabet, charset_from_unicode(letter))) {
            g_string_append_unichar(text, letter);
            continue;
        }
        g_autofree char *nearest = nearest_to(alphabet, at);
        g_string_append(text, nearest);
    }
    return g_string_free(text, FALSE);
}

char *charset_nearest(const char *utf8)
{
    return charset_nearest_in(ALPHABET_SPECTRUM, utf8);
}

char *charset_without_accents(const char *field)
{
    GString *codes = g_string_new(NULL);
    for (const char *at = field; *at; at++) {
        g_autofree char *letter = charset_decode((char[]){*at, '\0'});
        g_autofree char *plain = charset_nearest(letter);
        if (g_str_equal(plain, letter))
            g_string_append_c(codes, *at);
        else
            g_string_append(codes, plain);
    }
    return g_string_free(codes, FALSE);
}

gboolean charset_encode(const char *utf8, char *field, size_t size, GError **error)
{
    g_autofree char *nearest = charset_nearest_in(ALPHABET_WESTERN, utf8);
    g_autofree char *codes = g_malloc0(size);
    size_t length = 0;
    for (const char *at = nearest; *at; at = g_utf8_next_char(at)) {
        const uint8_t code = charset_from_unicode(g_utf8_get_char(at));
        if (!code) {
            g_autofree char *letter = g_utf8_substring(at, 0, 1);
            g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("the Spectrum has no letter “%s”"),
                        g_unichar_isprint(g_utf8_get_char(at)) ? letter : "�");
            return FALSE;
        }
        if (length == size - 1) {
            g_set_error(error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
                        _("the text has %ld letters, and the most is %zu"),
                        g_utf8_strlen(nearest, -1), size - 1);
            return FALSE;
        }
        codes[length++] = code;
    }
    memcpy(field, codes, size);
    return TRUE;
}

char *charset_decode(const char *field)
{
    GString *text = g_string_new(NULL);
    for (const char *at = field; *at; at++) {
        const gunichar letter = charset_to_unicode(*at);
        g_string_append_unichar(text, letter ? letter : U'�');
    }
    return g_string_free(text, FALSE);
}
