/* The files in a zip, through libzip. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct ZipReader ZipReader;

typedef struct {
    const char *name; /* the reader's, and not always valid UTF-8 */
    uint64_t index, size;
} ZipMember;

/* Whether a file that starts with `bytes` is a zip. */
bool zip_has_signature(GBytes *bytes);

/* Borrows `bytes`. */
ZipReader *zip_reader_new(GBytes *bytes, GError **error);
void zip_reader_free(ZipReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ZipReader, zip_reader_free)

/* False past the last. */
bool zip_reader_member(const ZipReader *reader, uint64_t index, ZipMember *member);

/* The caller limits the member's size. One that is not as large as it claims is refused. */
GBytes *zip_reader_extract(const ZipReader *reader, const ZipMember *member,
                           GCancellable *cancellable, GError **error);
