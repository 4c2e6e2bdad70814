/* The arrow keys and Enter, for canvases that move a cursor and press with them. */
#pragma once

#include "game/stencil.h"
#include <gtk/gtk.h>

/* False for any other key. Down is +y. */
static inline bool fm_arrow_key_step(guint key, GridPoint *step)
{
    step->x = (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) -
              (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
    step->y = (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) -
              (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);
    return step->x || step->y;
}

static inline bool fm_is_enter_key(guint key)
{
    return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
}
