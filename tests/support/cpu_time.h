/* For benchmarks: how long a statement takes, on the processor's clock. */
#pragma once

#include <glib.h>
#include <time.h>

static inline double milliseconds(void)
{
    return 1000.0 * clock() / CLOCKS_PER_SEC;
}

#define TIME(what, statement)                                                                      \
    do {                                                                                           \
        const double began = milliseconds();                                                       \
        statement;                                                                                 \
        g_test_message("%-48s %7.2f ms", what, milliseconds() - began);                            \
    } while (0)
