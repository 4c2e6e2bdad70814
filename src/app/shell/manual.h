#pragma once

#include <gtk/gtk.h>

/* Opens the manual in the user's browser, at this chapter, such as "city". */
void fm_manual_show(GtkWindow *parent, const char *chapter);
