/* The files in a zip. libspectrum would take only the first that it knows, at any size. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    GBytes *bytes;   /* borrowed */
    size_t position; /* of the next entry in the directory */
} ZipReader;

typedef struct {
    const char *name; /* not ended by a zero */
    size_t name_length;
    uint32_t size, packed_size, crc, offset;
    uint16_t flags, method;
} ZipMember;

bool zip_has_signature(GBytes *bytes);
gboolean zip_open(ZipReader *reader, GBytes *bytes, GError **error);
bool zip_next(ZipReader *reader, ZipMember *member);

/* Refuses a member that is over the size limit, or is larger than it claims. */
GBytes *zip_extract(const ZipReader *reader, const ZipMember *member, GError **error);
