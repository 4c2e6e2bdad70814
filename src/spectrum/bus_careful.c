/* SPDX-License-Identifier: 0BSD */
#define BUS_IS_CAREFUL true
#include "spectrum/bus_cycles.h"

void bus_run_careful(Bus *bus)
{
    run_interpreter(bus);
}

Z80_UNCHECKED void bus_take_interrupt(Bus *bus)
{
    Spectrum *spectrum = bus->spectrum;
    Aside aside;
    Core core = core_enter(bus, spectrum, &aside);
    take_interrupt(&core);
    spectrum->frame_time = core_leave(&core);
}
