/* The display's own pixels, of which a widget's unit may take 1, 2 or a fraction such as 1.25. */
#pragma once

#include <gtk/gtk.h>

/* How many there are to a unit. */
double fm_density(GtkWidget *widget);

/* From now on, every window and popover is drawn again when that changes. GTK does so only if it
 * changes when rounded up, and on Wayland a window starts at 2 and is then told 1.5. */
void fm_follow_density(void);

/* The corner of one that is nearest to a point in the widget. */
graphene_point_t fm_snap_to_display(GtkWidget *widget, double x, double y);

/* The largest scale at which so many pixels fit the widget, each on a whole number of them. */
double fm_sharp_scale(GtkWidget *widget, int width, int height);

/* A rectangle of this size in the middle of the widget, starting at the corner of one. */
graphene_rect_t fm_centre_sharply(GtkWidget *widget, double width, double height);
