/* Everything that gives the window another document: New, Open, Revert, Move to the Open Engine. */
#pragma once

#include "app/shell/window.h"
#include "formats/parts/templates.h"

void fm_opening_install_actions(GtkWidgetClass *class);

GameFile *fm_template_file(Template template);

/* Asks about unsaved edits first. A hidden window appears once the file is in it. */
void fm_open(FmWindow *window, GFile *location);

/* What moving to the open engine would cost the user, in sentences; NULL for nothing. */
char *fm_describe_move(FmWindow *window);
/* Without asking. Tells the user of a failure. */
gboolean fm_move_to_open(FmWindow *window);
