#pragma once

#include <glib.h>
#include <stdbool.h>
#include <string.h>

/* In any case: old collections have names such as "GAME.TAP". */
static inline bool file_name_ends_in(const char *name, const char *ending)
{
    const size_t length = strlen(name), size = strlen(ending);
    return length >= size && g_ascii_strcasecmp(name + length - size, ending) == 0;
}
