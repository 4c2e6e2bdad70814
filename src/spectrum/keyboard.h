/* SPDX-License-Identifier: 0BSD
 * The keyboard. Hold keys by assigning a KeySet to a Spectrum's `keys`. */
#pragma once

#include "zx/keys.h"
#include <stdbool.h>
#include <stdint.h>

typedef uint64_t KeySet;
#define KEY_BIT(key) ((KeySet)1 << (key))

/* "A" to "Z", "0" to "9", "CAPS", "SYM", "ENTER" and "SPACE". Reading takes either letter case. */
const char *spectrum_key_name(SpectrumKey key);
bool spectrum_key_from_name(const char *name, SpectrumKey *key);

/* The five bits that the ULA reads, low for a held key, with `rows` on the high address lines. */
uint8_t keyboard_read(KeySet keys, uint8_t rows);
