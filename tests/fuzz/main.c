#include "fuzz/targets.h"

#include <signal.h>
#include <stdint.h>
#include <stdlib.h>

FuzzTarget FUZZ_TARGET;
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* GLib ends a fatal message with a trap, which libFuzzer would not keep the input for. */
static void abort_on_trap(int number)
{
    abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    signal(SIGTRAP, abort_on_trap);
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    g_autoptr(GBytes) input = g_bytes_new_static(data, size);
    FUZZ_TARGET(input);
    return 0;
}
