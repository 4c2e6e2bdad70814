/* The tables that a module's header chooses, each as a page for the player. */
#pragma once

#include "game/music.h"

typedef struct {
    uint8_t bytes[256];
} TablePage;

/* engine/music/index.h has their forms. */
TablePage tune_periods(Module module);
TablePage tune_volumes(Module module);
