/* The shortcuts window, made from the command tables of the window and its pages. */
#pragma once

#include <gtk/gtk.h>

void fm_shortcuts_show(GtkWindow *parent);
