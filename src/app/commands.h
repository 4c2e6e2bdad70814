/* A command gives an action its words and its shortcut, once, for the key binding, the tooltips,
 * the accessible names and the shortcuts window. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    const char *action;   /* a detailed name, such as "city.tool::pencil" or "city.height(3)" */
    const char *label;    /* marked with N_() */
    const char *shortcut; /* accelerators with spaces between, the main one first; or NULL */
} FmCommand;

/* A row with no action is only listed in the shortcuts window: a key that a canvas reads itself. A
 * row with neither action nor shortcut is a heading there. A NULL label ends a table. */

/* Binds the shortcuts, which then work anywhere in the window while `widget` is on the screen and
 * the focus does not take the key itself, on any keyboard layout. Also describes its buttons. */
void fm_commands_install(GtkWidget *widget, const FmCommand *commands);

/* Gives each button under `widget` whose action is in the table its tooltip and accessible name. */
void fm_commands_describe(GtkWidget *widget, const FmCommand *commands);
