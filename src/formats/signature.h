#pragma once

#include <glib.h>
#include <stdbool.h>
#include <string.h>

static inline bool bytes_start_with(GBytes *bytes, const char *signature)
{
    size_t size;
    const void *data = g_bytes_get_data(bytes, &size);
    return size >= strlen(signature) && memcmp(data, signature, strlen(signature)) == 0;
}
