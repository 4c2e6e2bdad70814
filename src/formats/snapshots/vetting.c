#include "formats/snapshots/vetting.h"

#include "formats/inflate.h"
#include "formats/little_endian.h"
#include "formats/snapshots/rzx.h"
#include "spectrum/spectrum.h"
#include <glib/gi18n.h>
#include <string.h>

enum { MOST_PAGES = 64, LARGEST_SNAPSHOT = 2 * MOST_PAGES * PAGE_BYTES };

enum {
    Z80_HEADER = 30,
    Z80_PC_AT = 6,
    Z80_OPTIONS_AT = 12,
    Z80_IFF_AT = 27,
    Z80_MODE_AT = 29,
    Z80_PACKED = 0x20,
    Z80_RUN_MARK = 0xED,
    Z80_PAGE_HEADER = 3,
    Z80_UNPACKED_LENGTH = 0xFFFF,
    Z80_SHORTEST_EXTRA = 23
};

enum {
    SZX_HEADER = 8,
    SZX_MACHINE_AT = 6,
    SZX_MACHINE_48K = 1,
    SZX_MACHINE_128K = 2,
    SZX_MACHINE_PLUS2 = 3,
    SZX_CHUNK_HEADER = 8,
    SZX_PAGE_HEADER = 3,
    SZX_ROM_HEADER = 6,
    SZX_ROM_SIZE_AT = 2,
    SZX_PACKED = 1
};

static GBytes *cut_off(size_t size, GError **error)
{
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT,
                ngettext("the snapshot is cut off after %zu byte",
                         "the snapshot is cut off after %zu bytes", size),
                size);
    return NULL;
}

void vet_set_damaged(GError **error)
{
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _("the snapshot is damaged"));
}

static GBytes *damaged(GError **error)
{
    vet_set_damaged(error);
    return NULL;
}

static bool is_run(const uint8_t *bytes, size_t left)
{
    return left >= 4 && bytes[0] == Z80_RUN_MARK && bytes[1] == Z80_RUN_MARK;
}

/* Appends exactly `wanted` bytes, or fails. */
static bool unpack(GByteArray *out, const uint8_t *bytes, size_t size, size_t wanted, bool packed)
{
    size_t at = out->len, end = at + wanted;
    g_byte_array_set_size(out, end);
    for (size_t i = 0; i < size && at < end;) {
        if (packed && is_run(bytes + i, size - i)) {
            size_t count = MIN(bytes[i + 2], end - at);
            memset(out->data + at, bytes[i + 3], count);
            at += count;
            i += 4;
        } else {
            out->data[at++] = bytes[i++];
        }
    }
    return at == end;
}

bool vet_z80_has_long_header(GBytes *bytes)
{
    size_t size;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    if (size < Z80_HEADER + 2 || little_endian_get(data + Z80_PC_AT, 2) != 0)
        return false;
    uint16_t extra = little_endian_get(data + Z80_HEADER, 2);
    return extra == Z80_SHORTEST_EXTRA || extra == 54 || extra == 55;
}

/* Old writers put FF for 01. */
static uint8_t z80_options(const uint8_t *header)
{
    return header[Z80_OPTIONS_AT] == 0xFF ? 1 : header[Z80_OPTIONS_AT];
}

static bool is_flag(uint8_t value)
{
    return value <= 1 || value == 0xFF;
}

bool vet_z80_has_short_header(GBytes *bytes)
{
    static const uint8_t end_mark[] = {0, Z80_RUN_MARK, Z80_RUN_MARK, 0};
    size_t size;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    if (size < Z80_HEADER + sizeof end_mark || little_endian_get(data + Z80_PC_AT, 2) == 0 ||
        ((data[Z80_MODE_AT] & 3) == 3 && data[Z80_MODE_AT] != 0xFF))
        return false;
    if (!(z80_options(data) & Z80_PACKED))
        return size == Z80_HEADER + RAM_SIZE;
    if (memcmp(data + size - sizeof end_mark, end_mark, sizeof end_mark) == 0)
        return true;
    bool has_run = false;
    for (size_t i = Z80_HEADER; i < MIN(size, PAGE_BYTES) && !has_run; i++)
        has_run = is_run(data + i, size - i);
    return has_run && size < Z80_HEADER + RAM_SIZE && is_flag(data[Z80_IFF_AT]) &&
           is_flag(data[Z80_IFF_AT + 1]);
}

GBytes *vet_z80(GBytes *bytes, GError **error)
{
    size_t size;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    bool paged = vet_z80_has_long_header(bytes);
    size_t at = paged ? Z80_HEADER + 2 + little_endian_get(data + Z80_HEADER, 2) : Z80_HEADER;
    if (size <= at)
        return cut_off(size, error);
    g_autoptr(GByteArray) out = g_byte_array_append(g_byte_array_new(), data, at);
    out->data[Z80_OPTIONS_AT] = z80_options(data) & ~Z80_PACKED;
    if (!paged && !unpack(out, data + at, size - at, RAM_SIZE, z80_options(data) & Z80_PACKED))
        return cut_off(size, error);

    /* A page of no length begins the levels that some files have after the memory. */
    for (int pages = 0; paged && size - at >= Z80_PAGE_HEADER && little_endian_get(data + at, 2);
         pages++) {
        bool packed = little_endian_get(data + at, 2) != Z80_UNPACKED_LENGTH;
        size_t length = packed ? little_endian_get(data + at, 2) : PAGE_BYTES;
        g_byte_array_append(out, (const uint8_t[]){0xFF, 0xFF, data[at + 2]}, Z80_PAGE_HEADER);
        at += Z80_PAGE_HEADER;
        if (length > size - at)
            return cut_off(size, error);
        if (pages == MOST_PAGES || !unpack(out, data + at, length, PAGE_BYTES, packed))
            return damaged(error);
        at += length;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&out));
}

static bool szx_data_is_whole(const uint8_t *body, size_t length, size_t header, size_t size)
{
    if (length <= header)
        return false;
    if (!(body[0] & SZX_PACKED))
        return length == header + size;
    g_autoptr(GBytes) page =
        inflate_exactly(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, body + header, length - header, size);
    return page != NULL;
}

/* 0 for a machine whose ROMs would not run on ours. */
static size_t szx_rom_size(uint8_t machine)
{
    if (machine == SZX_MACHINE_128K || machine == SZX_MACHINE_PLUS2)
        return (size_t)2 * ROM_SIZE;
    return machine == SZX_MACHINE_48K ? ROM_SIZE : 0;
}

/* Keeps only the registers, the ports, the sound chip, the memory and the ROMs. */
GBytes *vet_szx(GBytes *bytes, GError **error)
{
    size_t size;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    if (size < SZX_HEADER)
        return cut_off(size, error);
    g_autoptr(GByteArray) out = g_byte_array_append(g_byte_array_new(), data, SZX_HEADER);
    const size_t rom_size = szx_rom_size(data[SZX_MACHINE_AT]);
    bool has_registers = false, wants_rom = rom_size > 0;
    uint64_t pages = 0;
    for (size_t at = SZX_HEADER; at < size;) {
        const uint8_t *chunk = data + at;
        if (size - at < SZX_CHUNK_HEADER ||
            little_endian_get(chunk + 4, 4) > size - at - SZX_CHUNK_HEADER)
            return cut_off(size, error);
        const uint8_t *body = chunk + SZX_CHUNK_HEADER;
        size_t length = little_endian_get(chunk + 4, 4);
        bool is_page = memcmp(chunk, "RAMP", 4) == 0, is_registers = memcmp(chunk, "Z80R", 4) == 0;
        if (is_page) {
            if (!szx_data_is_whole(body, length, SZX_PAGE_HEADER, PAGE_BYTES) ||
                body[2] >= MOST_PAGES || (pages >> body[2] & 1))
                return damaged(error);
            pages |= (uint64_t)1 << body[2];
        }
        bool is_rom = wants_rom && memcmp(chunk, "ROM", 4) == 0;
        if (is_rom && (!szx_data_is_whole(body, length, SZX_ROM_HEADER, rom_size) ||
                       little_endian_get(body + SZX_ROM_SIZE_AT, 4) != rom_size))
            return damaged(error);
        wants_rom &= !is_rom;
        if (is_page || is_registers || is_rom || memcmp(chunk, "SPCR", 4) == 0 ||
            memcmp(chunk, "AY\0", 4) == 0)
            g_byte_array_append(out, chunk, SZX_CHUNK_HEADER + length);
        has_registers |= is_registers;
        at += SZX_CHUNK_HEADER + length;
    }
    return has_registers ? g_byte_array_free_to_bytes(g_steal_pointer(&out)) : cut_off(size, error);
}

GBytes *vet_rzx_snapshot(GBytes *bytes, GError **error)
{
    size_t size;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    for (size_t at = RZX_HEADER; at + RZX_BLOCK_HEADER <= size;) {
        const uint8_t *block = data + at;
        size_t length = little_endian_get(block + 1, 4);
        if (length > size - at)
            return cut_off(size, error);
        if (length < (block[0] == RZX_SNAPSHOT ? RZX_SNAPSHOT_HEADER : RZX_BLOCK_HEADER))
            return damaged(error);
        if (block[0] == RZX_SNAPSHOT && !(block[RZX_BLOCK_HEADER] & RZX_EXTERNAL)) {
            size_t stored = length - RZX_SNAPSHOT_HEADER;
            size_t unpacked = little_endian_get(block + RZX_SNAPSHOT_HEADER - 4, 4);
            if (!(block[RZX_BLOCK_HEADER] & RZX_PACKED))
                return g_bytes_new_from_bytes(bytes, at + RZX_SNAPSHOT_HEADER, stored);
            GBytes *snapshot =
                inflate_exactly(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, block + RZX_SNAPSHOT_HEADER, stored,
                                MIN(unpacked, LARGEST_SNAPSHOT));
            return snapshot ? snapshot : damaged(error);
        }
        at += length;
    }
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("the recording has no snapshot in it"));
    return NULL;
}
