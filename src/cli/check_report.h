/* What `check` prints. `were_sought` is whether proofs were. */
#pragma once

#include "check/findings.h"

void check_print_json(const GPtrArray *findings, const Spots *spots, const Verdicts *verdicts,
                      bool were_sought);
void check_print_text(const GPtrArray *findings, const Spots *spots, const Verdicts *verdicts,
                      bool were_sought);
