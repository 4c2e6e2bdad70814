#include "formats/zip.h"

#include "formats/disk.h"
#include "formats/game_file.h"
#include "formats/inflate.h"
#include "formats/little_endian.h"
#include <glib/gi18n.h>
#include <zlib.h>

/* By PKWARE's APPNOTE. */
enum {
    SIGNATURE_SIZE = 4,
    LOCAL_NAME_LENGTH = 26,
    LOCAL_EXTRA_LENGTH = 28,
    LOCAL_SIZE = 30,
    ENTRY_FLAGS = 8,
    ENTRY_METHOD = 10,
    ENTRY_CRC = 16,
    ENTRY_PACKED_SIZE = 20,
    ENTRY_UNPACKED_SIZE = 24,
    ENTRY_NAME_LENGTH = 28,
    ENTRY_EXTRA_LENGTH = 30,
    ENTRY_COMMENT_LENGTH = 32,
    ENTRY_OFFSET = 42,
    ENTRY_SIZE = 46,
    END_DIRECTORY_OFFSET = 16,
    END_SIZE = 22,
    FLAG_ENCRYPTED = 1,
    METHOD_STORED = 0,
    METHOD_DEFLATED = 8
};

/* The `size` bytes at `offset`, if they are all there and begin with `signature`. */
static const uint8_t *record_at(GBytes *bytes, size_t offset, size_t size, const char *signature)
{
    const uint8_t *record = g_bytes_get_region(bytes, 1, offset, size);
    return record && memcmp(record, signature, SIGNATURE_SIZE) == 0 ? record : NULL;
}

static GBytes *fail(const char *cause, GError **error)
{
    g_set_error_literal(error, GAME_FILE_ERROR, GAME_FILE_ERROR_DAMAGED, cause);
    return NULL;
}

bool zip_has_signature(GBytes *bytes)
{
    return record_at(bytes, 0, SIGNATURE_SIZE, "PK\3\4") ||
           record_at(bytes, 0, SIGNATURE_SIZE, "PK\5\6") ||
           record_at(bytes, 0, SIGNATURE_SIZE, "PK00");
}

gboolean zip_open(ZipReader *reader, GBytes *bytes, GError **error)
{
    size_t size = g_bytes_get_size(bytes);
    for (size_t back = END_SIZE; back <= MIN(size, END_SIZE + G_MAXUINT16); back++) {
        const uint8_t *end = record_at(bytes, size - back, END_SIZE, "PK\5\6");
        if (end) {
            *reader = (ZipReader){bytes, little_endian_get(end + END_DIRECTORY_OFFSET, 4)};
            return TRUE;
        }
    }
    g_set_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_DAMAGED,
                _("the zip is cut off: it ends after %zu bytes, before its list of files"), size);
    return FALSE;
}

bool zip_next(ZipReader *reader, ZipMember *member)
{
    const uint8_t *entry = record_at(reader->bytes, reader->position, ENTRY_SIZE, "PK\1\2");
    if (!entry)
        return false;
    *member = (ZipMember){.name = (const char *)entry + ENTRY_SIZE,
                          .name_length = little_endian_get(entry + ENTRY_NAME_LENGTH, 2),
                          .size = little_endian_get(entry + ENTRY_UNPACKED_SIZE, 4),
                          .packed_size = little_endian_get(entry + ENTRY_PACKED_SIZE, 4),
                          .crc = little_endian_get(entry + ENTRY_CRC, 4),
                          .offset = little_endian_get(entry + ENTRY_OFFSET, 4),
                          .flags = little_endian_get(entry + ENTRY_FLAGS, 2),
                          .method = little_endian_get(entry + ENTRY_METHOD, 2)};
    reader->position += ENTRY_SIZE + member->name_length +
                        little_endian_get(entry + ENTRY_EXTRA_LENGTH, 2) +
                        little_endian_get(entry + ENTRY_COMMENT_LENGTH, 2);
    return reader->position <= g_bytes_get_size(reader->bytes);
}

static GBytes *unpack(GBytes *zip, const ZipMember *member)
{
    const uint8_t *local = record_at(zip, member->offset, LOCAL_SIZE, "PK\3\4");
    if (!local)
        return NULL;
    size_t start = (size_t)member->offset + LOCAL_SIZE +
                   little_endian_get(local + LOCAL_NAME_LENGTH, 2) +
                   little_endian_get(local + LOCAL_EXTRA_LENGTH, 2);
    const uint8_t *packed = g_bytes_get_region(zip, 1, start, member->packed_size);
    if (!packed)
        return NULL;
    return member->method == METHOD_STORED ? g_bytes_new_from_bytes(zip, start, member->packed_size)
                                           : inflate_exactly(G_ZLIB_COMPRESSOR_FORMAT_RAW, packed,
                                                             member->packed_size, member->size);
}

GBytes *zip_extract(const ZipReader *reader, const ZipMember *member, GError **error)
{
    if (member->size > FILE_SIZE_LIMIT)
        return disk_fail_too_large(error);
    if (member->flags & FLAG_ENCRYPTED)
        return fail(_("it needs a password; unzip it first"), error);
    if (member->method != METHOD_STORED && member->method != METHOD_DEFLATED)
        return fail(_("it is packed by a method other than Deflate; unzip it first"), error);
    g_autoptr(GBytes) bytes = unpack(reader->bytes, member);
    if (!bytes || crc32(0, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) != member->crc)
        return fail(_("it is damaged and cannot be unpacked"), error);
    return g_steal_pointer(&bytes);
}
