#include "formats/snapshots/library.h"

#include "formats/little_endian.h"
#include "formats/snapshots/vetting.h"
#include "formats/tape/blocks.h"
#include <string.h>

enum { SNA_48K_SIZE = 49179, SNA_128K_SIZE = 131103, SNA_128K_LONG_SIZE = 147487 };
enum { TAP_HEADER_LENGTH = 19 };

static size_t tap_block_length(const uint8_t *block)
{
    return little_endian_get(block, 2);
}

static bool starts_with_tap_header(const uint8_t *data, size_t size)
{
    return size >= 4 && tap_block_length(data) == TAP_HEADER_LENGTH && data[2] == 0 && data[3] <= 3;
}

static bool starts_with_good_tap_block(const uint8_t *data, size_t size)
{
    if (size < 4 || tap_block_length(data) < 2 || tap_block_length(data) > size - 2)
        return false;
    return tape_parity(data + 2, tap_block_length(data)) == 0 && (data[2] == 0 || data[2] == 0xFF);
}

/* The library's guesses from two or three bytes are left out. */
static libspectrum_id_t identify_by_signature(const uint8_t *data, size_t size)
{
    libspectrum_id_t id = LIBSPECTRUM_ID_UNKNOWN;
    if (size >= 12 && memcmp(data, "RIFF", 4) == 0 && memcmp(data + 8, "WAVE", 4) == 0)
        return LIBSPECTRUM_ID_TAPE_WAV;
    if (size >= 4 && memcmp(data, "ZXST", 4) == 0)
        return LIBSPECTRUM_ID_SNAPSHOT_SZX;
    if (size >= 7 && memcmp(data, "ZXTape!", 7) == 0)
        return LIBSPECTRUM_ID_TAPE_TZX;
    if (size)
        libspectrum_identify_file_raw(&id, NULL, data, size);
    switch (id) {
    case LIBSPECTRUM_ID_SNAPSHOT_Z80:
    case LIBSPECTRUM_ID_SNAPSHOT_SP:
    case LIBSPECTRUM_ID_TAPE_TAP:
    case LIBSPECTRUM_ID_TAPE_SPC:
    case LIBSPECTRUM_ID_TAPE_WARAJEVO:
    case LIBSPECTRUM_ID_DISK_TD0: return LIBSPECTRUM_ID_UNKNOWN;
    default: return id;
    }
}

libspectrum_id_t library_identify(GBytes *bytes)
{
    library_init();
    size_t size;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    libspectrum_id_t id = identify_by_signature(data, size);
    bool sna_sized = size == SNA_48K_SIZE || size == SNA_128K_SIZE || size == SNA_128K_LONG_SIZE;
    bool tap_header = starts_with_tap_header(data, size);
    bool tap_block = starts_with_good_tap_block(data, size);
    if (id != LIBSPECTRUM_ID_UNKNOWN)
        return id;
    if (tap_header && tap_block)
        return LIBSPECTRUM_ID_TAPE_TAP;
    if (sna_sized)
        return LIBSPECTRUM_ID_SNAPSHOT_SNA;
    if (vet_z80_has_long_header(bytes) || vet_z80_has_short_header(bytes))
        return LIBSPECTRUM_ID_SNAPSHOT_Z80;
    return tap_header || tap_block ? LIBSPECTRUM_ID_TAPE_TAP : LIBSPECTRUM_ID_UNKNOWN;
}

libspectrum_class_t library_class(libspectrum_id_t id)
{
    library_init();
    libspectrum_class_t class = LIBSPECTRUM_CLASS_UNKNOWN;
    libspectrum_identify_class(&class, id);
    return class;
}
