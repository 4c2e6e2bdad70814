/* Scrolling something into sight, in the GtkViewport that holds it. */
#pragma once

#include <gtk/gtk.h>

/* With a little of what lies above and below. Both do nothing until the widget has a place. */
void fm_reveal(GtkWidget *widget);
void fm_reveal_part(GtkWidget *widget, graphene_rect_t part);
/* Of a GtkListBox, if it has one. */
void fm_reveal_selected_row(GtkWidget *list);

/* Calls `reveal` whenever the viewport's contents have changed their height, since only then has
 * anything new a place. */
void fm_reveal_on_growth(GtkWidget *widget, void (*reveal)(GtkWidget *widget));
