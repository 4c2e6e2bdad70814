/* Putting a tape into a Spectrum. */
#pragma once

#include "spectrum/tape_deck.h"
#include <gio/gio.h>

/* Switches `spectrum` on with `rom` (NULL: the default one) and types LOAD "". */
gboolean loading_prepare(Spectrum *spectrum, const Rom *rom, SpectrumModel model, GError **error);

/* Starts on any file. A snapshot sets the machine; for a tape it types LOAD "" and sets `deck`.
 * With `model` NULL, a snapshot says which it is, and a tape gets a 128K if it tries to page. */
gboolean loading_start(Spectrum *spectrum, const Rom *rom, const SpectrumModel *model, GBytes *file,
                       TapeDeck **deck, GError **error);

TapeDeck *loading_insert(GBytes *tape, TapeLoading loading, GError **error);
