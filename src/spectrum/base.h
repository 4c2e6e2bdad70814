/* SPDX-License-Identifier: 0BSD
 * The machine, its display and its sound need no library, so that they also build freestanding.
 * What does need one (files, the heap, tapes and recordings) is within `#if __STDC_HOSTED__`. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if __STDC_HOSTED__
#include <glib.h>
#include <string.h>
#define PER_THREAD _Thread_local
#else
#define PER_THREAD /* there is only one */
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(x, low, high) MIN(MAX(x, low), high)
#define memcpy __builtin_memcpy
#define memmove __builtin_memmove
#define memset __builtin_memset
#endif

/* For data that the interpreters reach without a table of addresses. */
#define NOT_EXPORTED __attribute__((visibility("hidden")))
