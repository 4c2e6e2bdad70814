/* A move after which a level that could be won no longer can, on foot or with a chaser as a step.
 */
#pragma once

#include "check/prospects.h"

typedef enum { LOSS_NONE, LOSS_WAY_OUT, LOSS_TREASURE, LOSS_FRIEND } Loss;

typedef struct {
    Loss loss;
    int treasure; /* that is lost */
    Cell cell;    /* where the move ends */
    int cause;    /* the switch or portal that it enters, or -1 */
    int thrown;   /* the number of a switch without which it is no trap, or 0 */
} Trap;

/* The survey is not classic. Of several traps, these give one that is walked into on foot, near the
 * start. */
Trap trap_find(const Survey *survey);
Trap trap_find_before_friend(const Survey *survey, Cell spot);
