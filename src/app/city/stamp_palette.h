/* The user's own stamps, the ready ones, and lettering. Choosing one puts it in hand. */
#pragma once

#include "app/city/toolbox.h"
#include "app/map/map_canvas.h"

#define FM_TYPE_STAMP_PALETTE fm_stamp_palette_get_type()
G_DECLARE_FINAL_TYPE(FmStampPalette, fm_stamp_palette, FM, STAMP_PALETTE, GtkBox)

/* Both must outlive it. */
GtkWidget *fm_stamp_palette_new(FmToolbox *toolbox, FmMapCanvas *canvas);

/* Asks for a name, and keeps `clip` among the user's own. */
void fm_stamp_palette_offer(FmStampPalette *self, const Clip *clip);
