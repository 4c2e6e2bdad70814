/* How much of its Spectrum's memory a game takes. It tells the user when an edit makes the game
 * need the other Spectrum, and hides for an engine that has no single budget. */
#pragma once

#include "app/document.h"
#include <adwaita.h>

#define FM_TYPE_ROOM_METER fm_room_meter_get_type()
G_DECLARE_FINAL_TYPE(FmRoomMeter, fm_room_meter, FM, ROOM_METER, AdwBin)

/* Call it once. */
void fm_room_meter_follow(FmRoomMeter *self, FmDocument *document);
