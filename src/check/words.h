/* How the window and the command line speak of spots. The caller frees what is not const. */
#pragma once

#include "check/spots.h"

/* Such as "Rescue 2, spot 3". */
char *spot_name(int index);

/* Such as "Rescue 2, spot 3: on foot, 46 ticks there and 52 back, of 3003 allowed". */
char *spot_describe(const Spots *spots, int index);
