/* The Spectrum's letters: ASCII, but for the up arrow, pound and copyright signs, and the block
 * graphics at 80-8F. The open engine adds the letters of western Europe, from 90. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { LETTER_FIRST_GRAPHIC = 0x80, LETTER_FIRST_ACCENTED = 0x90, LETTER_LAST_ACCENTED = 0xDC };

/* Each has all the letters of the one before. */
typedef enum { ALPHABET_SPECTRUM, ALPHABET_WESTERN } Alphabet;

/* The code for a letter, or 0 when there is none. */
uint8_t charset_from_unicode(gunichar letter);

/* 0 for a code that is not a letter. */
gunichar charset_to_unicode(uint8_t code);

/* The Spectrum's ROM prints the accented letters' codes as other things. */
bool alphabet_has(Alphabet alphabet, uint8_t code);

/* UTF-8 in the nearest letters of `alphabet`: "ADIÓS…" is "ADIOS..." or "ADIÓS...". Every kind of
 * space is ' ' and every kind of line end '\n'. A letter with none near it stays, for an error to
 * name. */
char *charset_nearest_in(Alphabet alphabet, const char *utf8);

/* In the Spectrum's own. */
char *charset_nearest(const char *utf8);

/* From codes to the nearest codes that the Spectrum's ROM can print, which may be more. */
char *charset_without_accents(const char *field);

/* Fills all `size` bytes of `field` with the nearest letters, accents kept, and then zeros. Fails,
 * leaving it alone, on a letter with none near it or on more than size - 1 letters. */
gboolean charset_encode(const char *utf8, char *field, size_t size, GError **error);

/* UTF-8; a code that is not a letter becomes U+FFFD. */
char *charset_decode(const char *field);
