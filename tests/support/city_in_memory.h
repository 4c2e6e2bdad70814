#pragma once

#include "formats/engines/recognise.h"
#include "formats/shared_parts.h"

/* The city of the game that is running, without its figures. */
static inline void read_running_city(const Spectrum *spectrum, City *city)
{
    const Memory *memory = (const Memory *)spectrum->memory;
    engine_read_city(engine_recognise(memory), memory, city);
}
