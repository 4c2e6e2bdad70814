/* All that is wrong with a game. */
#pragma once

#include "check/finding.h"
#include "check/verdict.h"

/* An array that owns its Findings, errors first. `spots` must be those of `game`. A proof
 * overrules any doubt about reaching its spot, leaving it, or doing so in time. A spot that was
 * tried and not proved has an error. `verdicts` may be NULL, for nothing tried. */
GPtrArray *findings_list(const Game *game, const Spots *spots, const Verdicts *verdicts);
