/* The painter's paints and dithers. Their buttons use the actions of sprite_actions.h. */
#pragma once

#include <gtk/gtk.h>

#define FM_TYPE_PAINTS fm_paints_get_type()
G_DECLARE_FINAL_TYPE(FmPaints, fm_paints, FM, PAINTS, GtkBox)

/* At first it has only ink and paper. */
void fm_paints_offer_masks(FmPaints *self, gboolean offered);
