/* A name above a picture, as one of several things to start from. */
#pragma once

#include "render/picture.h"
#include <gtk/gtk.h>

/* Takes `picture`. */
GtkWidget *fm_picture_button_new(const char *name, Picture *picture, const char *action,
                                 int target);
