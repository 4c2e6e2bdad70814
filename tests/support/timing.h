/* For benchmarks. */
#pragma once

#include <glib.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

static inline int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Sorts `times`. */
static inline double median(double *times, int count)
{
    qsort(times, count, sizeof *times, compare_times);
    return times[count / 2];
}

static inline double clock_milliseconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

/* The processor time that this thread has used. */
static inline double thread_milliseconds(void)
{
    return clock_milliseconds(CLOCK_THREAD_CPUTIME_ID);
}

/* Likewise all the threads. */
static inline double process_milliseconds(void)
{
    return clock_milliseconds(CLOCK_PROCESS_CPUTIME_ID);
}

/* Likewise the programs that this one has run and waited for. */
static inline double children_milliseconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

/* Reports the processor time that a statement takes. */
#define TIME(what, statement)                                                                      \
    do {                                                                                           \
        const double began = process_milliseconds();                                               \
        statement;                                                                                 \
        g_test_message("%-48s %7.2f ms", what, process_milliseconds() - began);                    \
    } while (0)
