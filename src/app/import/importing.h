/* Imports a part from a file into a document. A model or a picture that can come in several ways
 * is first shown in a dialog. */
#pragma once

#include "app/document.h"
#include <gtk/gtk.h>

/* `part_name` is a static or interned string. */
void fm_import(GtkWindow *window, FmDocument *document, GFile *location, const char *part_name);
