#include "spectrum/rom.h"

#include "config.h"
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

enum { OPENSE_NUMBER_WIDTH_JUMP = 0x1A31, OPENSE_FOUR_WIDE = 0x20 };

static const char opense_checksum[] =
    "7038f98c22105a03d8416f213fab0b53a248405bbb7e351366f0a7158cae4815";
static const char sinclair_checksum[] =
    "d55daa439b673b0e3f5897f99ac37ecb45f974d1862b4dadb85dec34af99cb42";

static bool has_checksum(const Rom *rom, const char *expected)
{
    g_autofree char *found = g_compute_checksum_for_data(G_CHECKSUM_SHA256, rom->bytes, ROM_SIZE);
    return g_str_equal(found, expected);
}

static char *find_in(const char *data_folder, const char *name)
{
    g_autofree char *path = g_build_filename(data_folder, "spectrum-roms", name, NULL);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&path) : NULL;
}

char *rom_find(const char *name)
{
    char *path = find_in(g_get_user_data_dir(), name);
    for (const char *const *folder = g_get_system_data_dirs(); *folder && !path; folder++)
        path = find_in(*folder, name);
    if (!path)
        path = find_in(DATADIR, name);
    return path ? path : find_in("/usr/share", name);
}

static gboolean read_rom(Rom *rom, const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
    uint8_t bytes[ROM_SIZE + 1];
    gsize length;
    if (!stream ||
        !g_input_stream_read_all(G_INPUT_STREAM(stream), bytes, sizeof bytes, &length, NULL, error))
        return FALSE;
    if (length != ROM_SIZE) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            _("not a 48K Spectrum ROM, which has exactly 16,384 bytes"));
        return FALSE;
    }
    memcpy(rom->bytes, bytes, ROM_SIZE);
    if (has_checksum(rom, opense_checksum))
        rom->bytes[OPENSE_NUMBER_WIDTH_JUMP] = OPENSE_FOUR_WIDE;
    return TRUE;
}

gboolean rom_load(Rom *rom, const char *path, GError **error)
{
    if (path)
        return read_rom(rom, path, error);
    g_autofree char *found = rom_find("48.rom");
    if (!found)
        found = rom_find("opense.rom");
    if (!found) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                            _("no Spectrum ROM was found: install OpenSE BASIC (the package "
                              "opense-basic), or choose a ROM file"));
        return FALSE;
    }
    if (read_rom(rom, found, error))
        return TRUE;
    g_autofree char *name = g_filename_display_name(found);
    g_prefix_error(error, "%s: ", name);
    return FALSE;
}

const Rom *rom_default(GError **error)
{
    static GMutex mutex;
    static Rom rom;
    static bool loaded;
    g_mutex_lock(&mutex);
    bool usable = loaded = loaded || rom_load(&rom, NULL, error);
    g_mutex_unlock(&mutex);
    return usable ? &rom : NULL;
}

bool rom_is_sinclairs(const Rom *rom)
{
    return has_checksum(rom, sinclair_checksum);
}

bool rom_spells_keywords(const Rom *rom)
{
    static const char maker[] = "Nine Tiles";
    for (size_t at = 0; at + strlen(maker) <= ROM_SIZE; at++)
        if (memcmp(rom->bytes + at, maker, strlen(maker)) == 0)
            return true;
    return false;
}
