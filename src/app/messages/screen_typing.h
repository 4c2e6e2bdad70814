/* The keyboard's part in editing a message on the picture of the screen. */
#pragma once

#include "app/messages/message_editor.h"
#include <gtk/gtk.h>

void fm_screen_typing_install(GtkWidget *screen);

/* False, with a note to the user, while the coded text cannot be read. */
bool fm_screen_can_edit(GtkWidget *from, const FmMessageEditor *editor);
