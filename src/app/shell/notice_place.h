#pragma once

#include <gtk/gtk.h>

/* Where a note of this size covers none of the controls in `page`, or failing that the least of
 * them. It prefers the middle of the foot. In `page`'s coordinates. */
graphene_point_t fm_notice_place(GtkWidget *page, graphene_size_t size);
