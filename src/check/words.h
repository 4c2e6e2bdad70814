/* How the window and the command line speak of spots. The caller frees the results. */
#pragma once

#include "check/verdict.h"

/* Such as "Key 2 at (10, 12)". */
char *thing_describe(Thing thing);

/* Such as "Rescue 2, spot 3", or "Rescue 2" where there is no friend. */
char *spot_name(const Levels *levels, int index);

/* "2.3" or "2", likewise. */
char *spot_tag(const Levels *levels, int index);

/* Such as "Rescue 2, spot 3: on foot". */
char *spot_describe_reach(const Spots *spots, int index);

/* Such as "46 ticks there and 52 back, of 3003 allowed"; NULL when there is no such way. */
char *spot_describe_ticks(const Spots *spots, int index);

/* Both of those. */
char *spot_describe(const Spots *spots, int index);

/* Such as "a step 3 blocks high"; and a sentence that says where that is, with no full stop. Both
 * are NULL when there is no obstacle. */
char *way_break_name(const WayBreak *way_break);
char *way_break_describe(const WayBreak *way_break);

/* Such as "134 ticks, 4% of the time, 2 bites". */
char *proof_describe(const Verdict *proof, const Levels *levels, int index);
