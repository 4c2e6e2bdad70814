#include "fuzz/targets.h"

#include <stdint.h>

FuzzTarget FUZZ_TARGET;
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    g_autoptr(GBytes) input = g_bytes_new_static(data, size);
    FUZZ_TARGET(input);
    return 0;
}
