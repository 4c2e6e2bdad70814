/* The game alone, in a window that fills the screen. */
#pragma once

#include <gtk/gtk.h>

/* Opens it over `owner`, which has the play controls; or closes it, if that is what `owner` is. */
void fm_full_screen_toggle(GtkWidget *owner);
