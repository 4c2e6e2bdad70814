/* The Spectrum's letters: ASCII, but for the up arrow, pound and copyright signs, and the block
 * graphics at 80-8F. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* The code for a letter, or 0 when the Spectrum lacks it. */
uint8_t charset_from_unicode(gunichar letter);

/* 0 for a code that is not a letter. */
gunichar charset_to_unicode(uint8_t code);

/* UTF-8 in the nearest letters that the Spectrum has: "ADIÓS…" is "ADIOS...". Every kind of space
 * is ' ' and every kind of line end '\n'. A letter with none near it stays, for an error to name.
 */
char *charset_nearest(const char *utf8);

/* Fills all `size` bytes of `field` with the nearest letters and then zeros. Fails, leaving it
 * alone, on a letter with none near it or on more than size - 1 letters. */
gboolean charset_encode(const char *utf8, char *field, size_t size, GError **error);

/* UTF-8; a code that is not a letter becomes U+FFFD. */
char *charset_decode(const char *field);
