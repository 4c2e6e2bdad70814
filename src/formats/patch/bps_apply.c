#include "formats/patch/bps.h"

#include "formats/disk.h"
#include "formats/little_endian.h"
#include "formats/signature.h"
#include <glib/gi18n.h>
#include <stdbool.h>
#include <zlib.h>

enum { SIGNATURE_SIZE = 4, FOOTER_SIZE = 12, MAX_NUMBER_BITS = 49 };

typedef struct {
    const uint8_t *at, *end;
} Cursor;

BpsIdentity bps_identify(GBytes *bytes)
{
    size_t size;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    return (BpsIdentity){size, crc32(0, data, size)};
}

/* Seven bits to a byte, the top bit marking the last, and no number with two spellings. */
static bool read_number(Cursor *cursor, uint64_t *value)
{
    *value = 0;
    for (int shift = 0; cursor->at < cursor->end && shift < MAX_NUMBER_BITS; shift += 7) {
        uint8_t byte = *cursor->at++;
        *value += (uint64_t)((byte & 0x7F) + (shift > 0)) << shift;
        if (byte & 0x80)
            return true;
    }
    return false;
}

static gboolean fail_damaged(GError **error)
{
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("the patch is damaged or cut off"));
    return FALSE;
}

gboolean bps_parse(GBytes *bytes, BpsPatch *patch, GError **error)
{
    size_t size;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    if (!bytes_start_with(bytes, BPS_SIGNATURE)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _("it is not a BPS patch"));
        return FALSE;
    }
    if (size < SIGNATURE_SIZE + FOOTER_SIZE ||
        crc32(0, data, size - 4) != little_endian_get(data + size - 4, 4))
        return fail_damaged(error);
    Cursor cursor = {data + SIGNATURE_SIZE, data + size - FOOTER_SIZE};
    uint64_t note_length;
    if (!read_number(&cursor, &patch->source.size) || !read_number(&cursor, &patch->target.size) ||
        !read_number(&cursor, &note_length) || note_length > (size_t)(cursor.end - cursor.at))
        return fail_damaged(error);
    patch->note = (const char *)cursor.at;
    patch->note_length = note_length;
    patch->actions = cursor.at + note_length;
    patch->end = cursor.end;
    patch->source.crc = little_endian_get(cursor.end, 4);
    patch->target.crc = little_endian_get(cursor.end + 4, 4);
    return TRUE;
}

/* A move before the start wraps to a position that is far past any end. */
static bool read_move(Cursor *cursor, uint64_t *position)
{
    uint64_t move;
    if (!read_number(cursor, &move))
        return false;
    *position += move & 1 ? -(move >> 1) : move >> 1;
    return *position <= TAPE_SIZE_LIMIT;
}

static bool run_actions(const BpsPatch *patch, GBytes *source, uint8_t *target)
{
    Cursor cursor = {patch->actions, patch->end};
    uint64_t done = 0, in_source = 0, in_target = 0;
    while (cursor.at < cursor.end) {
        uint64_t word;
        if (!read_number(&cursor, &word) || word >> 2 >= patch->target.size - done)
            return false;
        size_t length = (word >> 2) + 1;
        const uint8_t *from = NULL;
        switch ((BpsAction)(word & 3)) {
        case BPS_SOURCE_READ: from = g_bytes_get_region(source, 1, done, length); break;
        case BPS_TARGET_READ:
            if (length > (size_t)(cursor.end - cursor.at))
                return false;
            from = cursor.at;
            cursor.at += length;
            break;
        case BPS_SOURCE_COPY:
            if (read_move(&cursor, &in_source))
                from = g_bytes_get_region(source, 1, in_source, length);
            in_source += length;
            break;
        case BPS_TARGET_COPY:
            if (read_move(&cursor, &in_target) && in_target < done)
                from = target + in_target;
            in_target += length;
            break;
        }
        if (!from)
            return false;
        /* Byte by byte, as a copy from the target may overlap itself to repeat. */
        for (size_t i = 0; i < length; i++)
            target[done++] = from[i];
    }
    return done == patch->target.size;
}

GBytes *bps_apply(const BpsPatch *patch, GBytes *source, GError **error)
{
    if (patch->target.size > TAPE_SIZE_LIMIT) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                    _("the patch makes a file larger than the limit of %d MiB"),
                    TAPE_SIZE_LIMIT_MIB);
        return NULL;
    }
    uint8_t *bytes = g_malloc(patch->target.size + 1);
    g_autoptr(GBytes) target = g_bytes_new_take(bytes, patch->target.size);
    if (run_actions(patch, source, bytes) && bps_same(bps_identify(target), patch->target))
        return g_steal_pointer(&target);
    fail_damaged(error);
    return NULL;
}
