/* A button for each theme, which shows the game's title in it and activates screens.theme. */
#pragma once

#include "app/document.h"
#include <gtk/gtk.h>

GtkWidget *fm_theme_picker_new(FmDocument *document);
