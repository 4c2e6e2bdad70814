/* Pro Tracker 3 modules, as that program and Vortex Tracker II write them. */
#pragma once

#include "game/music.h"
#include <stdbool.h>

enum { PT3_NOTE_TABLE_COUNT = 4, PT3_FRAMES_PER_SECOND = 50, PT3_MOST_MINUTES = 30 };

typedef struct {
    int frames;     /* until it has been played once */
    int loop_frame; /* from which it then goes on */
} Pt3Length;

/* Takes any bytes at all. The player can play for ever what passes this: it reads no track outside
 * the module, and no line is too long for its stack. `length` may be NULL. */
gboolean pt3_check(Module module, Pt3Length *length, GError **error);

bool pt3_has_signature(GBytes *bytes);

/* These take a module that has passed. The version is the x of 3.x. */
int pt3_version(Module module);
int pt3_note_table(Module module);

/* UTF-8, and perhaps empty. */
char *pt3_title(Module module);
char *pt3_author(Module module);
