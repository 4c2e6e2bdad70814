/* Shows each ready-made cast, as a button for the action sprites.cast. */
#pragma once

#include "app/document.h"
#include <gtk/gtk.h>

/* A list for a popover. It shows only the figures that the document's engine has. */
GtkWidget *fm_cast_picker_new(FmDocument *document);
