/* What a tape can be saved as. */
#pragma once

#include <glib.h>

typedef enum { TAPE_TAP, TAPE_TZX, TAPE_WAV } TapeFormat;

gboolean tape_format_from_name(const char *file_name, TapeFormat *format, GError **error);
