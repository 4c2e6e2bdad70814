#define BUS_IS_CAREFUL false
#if __STDC_HOSTED__ /* WebAssembly has no jumps to predict */
#define Z80_SPLITS_JUMPS
#endif
#include "spectrum/bus_cycles.h"

void bus_run_quick(Bus *bus)
{
    run_interpreter(bus);
}
