/* For benchmarks. */
#pragma once

#include <stdlib.h>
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
