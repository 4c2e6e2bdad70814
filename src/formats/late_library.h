/* Libraries that only some files need are loaded when first used. Linking them would slow the start
 * of every command.
 *
 *     #define FUNCTIONS(X) X(zip_fopen) X(zip_fread)
 *     LATE_LIBRARY(libzip, LIBZIP_SONAME, FUNCTIONS)
 *
 *     if (libzip_load(error))
 *         libzip.zip_fread(file, buffer, size);
 */
#pragma once

#include "formats/sonames.h"
#include <glib.h>

/* Fills `functions` from `names`, which end with NULL, unless it has already. Any thread may. */
gboolean late_library_load(const char *soname, const char *const *names, void **functions,
                           GError **error);

#define LATE_FIELD(function) __typeof__(function) *function;
#define LATE_NAME(function) #function,

#define LATE_LIBRARY(library, soname, FUNCTIONS)                                                   \
    static struct {                                                                                \
        FUNCTIONS(LATE_FIELD)                                                                      \
    } library;                                                                                     \
    static gboolean library##_load(GError **error)                                                 \
    {                                                                                              \
        static const char *const names[] = {FUNCTIONS(LATE_NAME) NULL};                            \
        return late_library_load(soname, names, (void **)&library, error);                         \
    }
