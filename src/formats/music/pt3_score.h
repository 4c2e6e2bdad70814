/* For pt3.c: goes through a module's positions, patterns and lines as the player will. */
#pragma once

#include "formats/music/pt3.h"

/* The module must be longer than its header. */
gboolean pt3_check_score(Module module, Pt3Length *length, GError **error);

/* Returns FALSE. */
gboolean pt3_refuse_damaged(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
