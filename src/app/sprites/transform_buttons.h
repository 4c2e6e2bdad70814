/* The painter's buttons to flip, turn and invert. They use the actions of sprite_actions.h. */
#pragma once

#include <gtk/gtk.h>

#define FM_TYPE_TRANSFORM_BUTTONS fm_transform_buttons_get_type()
G_DECLARE_FINAL_TYPE(FmTransformButtons, fm_transform_buttons, FM, TRANSFORM_BUTTONS, GtkBox)
