/* An icon and a few words on one rescue spot, kept true: how it is reached, or whether it is
 * proved. A proved one has buttons to watch the proof and to save it as a GIF. */
#pragma once

#include "app/document.h"
#include "game/spot.h"
#include <gtk/gtk.h>

#define FM_TYPE_SPOT_BADGE fm_spot_badge_get_type()
G_DECLARE_FINAL_TYPE(FmSpotBadge, fm_spot_badge, FM, SPOT_BADGE, GtkBox)

/* Rescues and spots count from 0. */
GtkWidget *fm_spot_badge_new(FmDocument *document, int rescue, int spot);
void fm_spot_badge_set_spot(FmSpotBadge *self, SpotId id);

/* The word "Proved" then gives way to the buttons. */
void fm_spot_badge_make_narrow(FmSpotBadge *self);
