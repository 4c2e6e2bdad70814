#include "formats/patch/unmodified.h"

#include "formats/disk.h"
#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum { FORMAT_VERSION = 1 };
#define GROUP "copy"

void unmodified_clear(Unmodified *copy)
{
    g_clear_pointer(&copy->file, game_file_unref);
    g_clear_pointer(&copy->name, g_free);
}

/* The name of a link, for a tape, and with `ending` ".copy" of the file that it leads to. */
static char *entry_name(GBytes *tape, const char *ending)
{
    g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, tape);
    return g_strconcat(checksum, ending, NULL);
}

/* With a NULL name, the folder's. */
static char *store_path(const char *name)
{
    return g_build_filename(g_get_user_state_dir(), "formicary", "unmodified", name, NULL);
}

static Unmodified find_remembered(const GameFile *opened)
{
    g_autofree char *entry = entry_name(game_file_tape(opened), ""), *path = store_path(entry);
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_key_file_load_from_file(keys, path, G_KEY_FILE_NONE, NULL);
    g_autofree char *name = g_key_file_get_string(keys, GROUP, "name", NULL);
    g_autofree char *text = g_key_file_get_value(keys, GROUP, "tape", NULL);
    if (!name || !text || g_key_file_get_integer(keys, GROUP, "version", NULL) != FORMAT_VERSION)
        return (Unmodified){0};
    gsize size;
    guchar *data = g_base64_decode(text, &size);
    g_autoptr(GBytes) tape = g_bytes_new_take(data, size);
    return (Unmodified){game_file_from_bytes(tape, OPEN_FORCE, NULL, NULL), g_steal_pointer(&name),
                        UNMODIFIED_REMEMBERED};
}

static Unmodified find_backup(GFile *location)
{
    const char *path = location ? g_file_peek_path(location) : NULL;
    if (!path)
        return (Unmodified){0};
    /* A save through a link leaves the backup beside its target. */
    g_autofree char *target = realpath(path, NULL);
    g_autofree char *backup_path = g_strconcat(target ? target : path, ".bak", NULL);
    g_autoptr(GFile) backup = g_file_new_for_path(backup_path);
    g_autoptr(GBytes) bytes = disk_read(backup, NULL, NULL, NULL);
    return (Unmodified){bytes ? game_file_from_bytes(bytes, OPEN_FORCE, NULL, NULL) : NULL,
                        g_filename_display_basename(backup_path), UNMODIFIED_BACKUP};
}

/* Clears a copy that will not do. */
static bool keep_if_usable(Unmodified *copy, const GameFile *opened)
{
    if (!copy->file || game_file_game(copy->file)->engine != game_file_game(opened)->engine)
        unmodified_clear(copy);
    return copy->file != NULL;
}

Unmodified unmodified_find(GameFile *opened, const char *name, GFile *location)
{
    Unmodified copy = find_remembered(opened);
    if (keep_if_usable(&copy, opened))
        return copy;
    copy = find_backup(location);
    if (keep_if_usable(&copy, opened))
        return copy;
    return (Unmodified){game_file_ref(opened), g_strdup(name), UNMODIFIED_OPENED};
}

static gboolean write_copy(const Unmodified *copy, const char *path)
{
    GBytes *tape = game_file_tape(copy->file);
    g_autofree char *text = g_base64_encode(g_bytes_get_data(tape, NULL), g_bytes_get_size(tape));
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_key_file_set_integer(keys, GROUP, "version", FORMAT_VERSION);
    g_key_file_set_string(keys, GROUP, "name", copy->name);
    g_key_file_set_value(keys, GROUP, "tape", text);
    g_autofree char *folder = store_path(NULL);
    return g_mkdir_with_parents(folder, 0700) == 0 && g_key_file_save_to_file(keys, path, NULL);
}

void unmodified_remember(const Unmodified *copy, GBytes *tape)
{
    g_autofree char *target = entry_name(game_file_tape(copy->file), ".copy");
    g_autofree char *path = store_path(target);
    if (!g_file_test(path, G_FILE_TEST_EXISTS) && !write_copy(copy, path))
        return;
    /* The copy leads to itself, so that its name outlasts a Save As and a crash. */
    GBytes *const tapes[] = {tape, game_file_tape(copy->file)};
    for (size_t i = 0; i < G_N_ELEMENTS(tapes); i++) {
        g_autofree char *entry = entry_name(tapes[i], ""), *link = store_path(entry);
        if (symlink(target, link) != 0 && errno != EEXIST)
            g_debug("%s was not made", link);
    }
}
