/* BPS, byuu's patch format. A patch spells out only what is new: whatever the source has too, even
 * in another place, it copies from there. */
#pragma once

#include <gio/gio.h>
#include <stdint.h>

#define BPS_SIGNATURE "BPS1"

typedef enum { BPS_SOURCE_READ, BPS_TARGET_READ, BPS_SOURCE_COPY, BPS_TARGET_COPY } BpsAction;

/* What a patch knows a file by. */
typedef struct {
    uint64_t size;
    uint32_t crc;
} BpsIdentity;

typedef struct {
    BpsIdentity source, target;
    const char *note; /* the metadata; not ended by a zero */
    size_t note_length;
    const uint8_t *actions, *end;
} BpsPatch;

BpsIdentity bps_identify(GBytes *bytes);

static inline gboolean bps_same(BpsIdentity a, BpsIdentity b)
{
    return a.size == b.size && a.crc == b.crc;
}

GBytes *bps_make(GBytes *source, GBytes *target, const char *note);

/* `patch` points into `bytes`. */
gboolean bps_parse(GBytes *bytes, BpsPatch *patch, GError **error);

/* The result has the target's size and CRC, or this fails. */
GBytes *bps_apply(const BpsPatch *patch, GBytes *source, GError **error);
