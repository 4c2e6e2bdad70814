#pragma once

#include <gio/gio.h>
#include <stdint.h>

/* NULL unless the stream unpacks to exactly `wanted` bytes, past which it is not followed. */
GBytes *inflate_exactly(GZlibCompressorFormat format, const uint8_t *bytes, size_t size,
                        size_t wanted);
