/* Whether each chaser can be stopped for good: blown up, landed on, or lured to a fall. */
#pragma once

#include "check/survey.h"

/* Bits, by chaser. */
typedef struct {
    uint32_t by_no_means;
    uint32_t by_grenade_alone;
} Clearing;

Clearing clearing_find(const Survey *survey);
