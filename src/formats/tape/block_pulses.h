/* The pulses of one block of a tape. These borrow their bytes, and return NULL for a block that
 * makes no sound or makes no sense. Private to this folder. */
#pragma once

#include "spectrum/pulses.h"
#include <gio/gio.h>

/* Where a turbo record says how many bits its last byte has. */
enum { TZX_TURBO_LAST_BITS = 13 };

typedef enum { RECORD_TAP, RECORD_TZX, RECORD_PZX } RecordKind;

/* Through libspectrum. A TZX or PZX record starts with its ID. */
PulseSource *library_pulses_new(RecordKind kind, const uint8_t *record, size_t size);

/* A TZX's generalized data, from after its pause. */
PulseSource *symbol_pulses_new(const uint8_t *bytes, size_t size);

/* A TZX's CSW recording, from after its pause. */
PulseSource *csw_pulses_new_block(const uint8_t *bytes, size_t size);

/* A whole CSW file, of which it keeps a reference. */
bool csw_has_signature(GBytes *file);
PulseSource *csw_pulses_new_file(GBytes *file);
