/* Bringing tunes into the document of the window that holds `owner`, which is told of failures. */
#pragma once

#include "app/document.h"
#include "formats/music/own_tunes.h"
#include <gtk/gtk.h>

enum { FM_NEW_TUNE = -1 };

/* Replaces a tune, from 0, or adds one. A game's first plays at the title and in the rescues. */
void fm_tune_import(GtkWidget *owner, GFile *location, int tune);

/* It plays for what it suits, if that is silent so far. */
void fm_tune_add_own(GtkWidget *owner, OwnTune tune);
