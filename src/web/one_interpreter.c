/* SPDX-License-Identifier: 0BSD
 * In a browser the quick interpreter is no quicker than the careful one, and would make the page a
 * quarter larger. */
#include "spectrum/bus.h"

void bus_run_quick(Bus *bus)
{
    bus_run_careful(bus);
}
