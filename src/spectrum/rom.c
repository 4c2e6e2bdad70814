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
static const char sinclair_128k_checksum[] =
    "c1ff621d7910105d4ee45c31e9fd8fd0d79a545c78b66c69a562ee1ffbae8d72";

static bool has_checksum(const void *bytes, size_t size, const char *expected)
{
    g_autofree char *found = g_compute_checksum_for_data(G_CHECKSUM_SHA256, bytes, size);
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

/* Returns how many pages the file has, or 0. */
static int read_pages(uint8_t pages[][ROM_SIZE], int most, const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
    const gsize room = (gsize)most * ROM_SIZE + 1;
    g_autofree uint8_t *bytes = g_malloc(room);
    gsize length;
    if (!stream ||
        !g_input_stream_read_all(G_INPUT_STREAM(stream), bytes, room, &length, NULL, error))
        return 0;
    if (!length || length % ROM_SIZE) {
        g_set_error_literal(
            error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
            _("not a Spectrum ROM, which has 16,384 bytes, or 32,768 for both of a 128K’s"));
        return 0;
    }
    memcpy(pages, bytes, length);
    for (size_t i = 0; i < length / ROM_SIZE; i++)
        if (has_checksum(pages[i], ROM_SIZE, opense_checksum))
            pages[i][OPENSE_NUMBER_WIDTH_JUMP] = OPENSE_FOUR_WIDE;
    return length / ROM_SIZE;
}

/* From either of NAME-0.rom and NAME-1.rom. A +3's have more, and are for other hardware. */
static bool read_pair(Rom *rom, const char *path)
{
    if (!path || !g_regex_match_simple("-[01]\\.rom$", path, G_REGEX_CASELESS, 0))
        return false;
    g_autofree char *each = g_strdup(path);
    g_autofree Rom *read = g_new(Rom, 1);
    char *digit = each + strlen(each) - strlen("0.rom");
    for (*digit = '0'; *digit <= '1'; ++*digit)
        if (!read_pages(&read->pages_128k[*digit - '0'], 1, each, NULL))
            return false;
    if (g_file_test(each, G_FILE_TEST_EXISTS))
        return false;
    memcpy(rom->pages_128k, read->pages_128k, sizeof rom->pages_128k);
    return true;
}

static char *beside(const char *path, const char *name)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_build_filename(folder, name, NULL);
}

static gboolean read_rom(Rom *rom, const char *path, GError **error)
{
    const int count = read_pages(rom->pages_128k, 2, path, error);
    if (count == 2 || (count && read_pair(rom, path))) {
        g_autofree char *other = beside(path, "48.rom");
        if (!rom_is_sinclairs_128k(rom) || !read_pages(&rom->bytes, 1, other, NULL))
            memcpy(rom->bytes, rom->pages_128k[1], ROM_SIZE);
    } else if (count) {
        g_autofree char *other = beside(path, "128-0.rom");
        memcpy(rom->bytes, rom->pages_128k[0], ROM_SIZE);
        if (!rom_is_sinclairs(rom) || !read_pair(rom, other))
            memcpy(rom->pages_128k[1], rom->bytes, ROM_SIZE);
    }
    return count > 0;
}

gboolean rom_load(Rom *rom, const char *path, GError **error)
{
    if (path)
        return read_rom(rom, path, error);
    g_autofree char *found = rom_find("48.rom"), *editor = rom_find("128-0.rom");
    if (!found)
        found = rom_find("opense.rom");
    if (!found) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                            _("no Spectrum ROM was found: install OpenSE BASIC (the package "
                              "opense-basic), or choose a ROM file"));
        return FALSE;
    }
    if (!read_rom(rom, found, error)) {
        g_autofree char *name = g_filename_display_name(found);
        g_prefix_error(error, "%s: ", name);
        return FALSE;
    }
    read_pair(rom, editor);
    return TRUE;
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
    return has_checksum(rom->bytes, ROM_SIZE, sinclair_checksum);
}

bool rom_is_sinclairs_128k(const Rom *rom)
{
    return has_checksum(rom->pages_128k, sizeof rom->pages_128k, sinclair_128k_checksum);
}

bool rom_spells_keywords(const uint8_t bytes[ROM_SIZE])
{
    static const char maker[] = "Nine Tiles";
    for (size_t at = 0; at + strlen(maker) <= ROM_SIZE; at++)
        if (memcmp(bytes + at, maker, strlen(maker)) == 0)
            return true;
    return false;
}
