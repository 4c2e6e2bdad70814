#pragma once

#include "spectrum/spectrum.h"

/* The open engine's one budget, in bytes. */
typedef struct {
    int used, size;        /* `size` is that of `machine`; only a game that is refused uses more */
    SpectrumModel machine; /* the least that it fits */
} Room;
