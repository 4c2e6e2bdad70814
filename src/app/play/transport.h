/* The bar under the game: pause, step, the scrubber and the speed. */
#pragma once

#include "app/play/player.h"
#include <adwaita.h>

#define FM_TYPE_TRANSPORT fm_transport_get_type()
G_DECLARE_FINAL_TYPE(FmTransport, fm_transport, FM, TRANSPORT, GtkBox)

void fm_transport_bind(FmTransport *self, FmPlayer *player);
