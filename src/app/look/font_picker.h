/* A button for each ready-made font, with a sample of it. They use the action font.choose. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *fm_font_picker_new(void);
