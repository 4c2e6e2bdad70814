#define BUS_IS_CAREFUL false
#define Z80_SPLITS_JUMPS
#include "spectrum/bus_cycles.h"

void bus_run_quick(Bus *bus)
{
    run_interpreter(bus);
}
