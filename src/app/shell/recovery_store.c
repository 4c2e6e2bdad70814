#include "app/shell/recovery_store.h"

#include "formats/disk.h"
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

enum { FORMAT_VERSION = 1, NEW_SLOT_SECONDS = 60 };
#define GROUP "recovery"
#define DRAFTS_GROUP "drafts"

struct RecoverySlot {
    char *folder, *path;
    int lock;
};

void recovery_record_free(RecoveryRecord *record)
{
    g_clear_pointer(&record->file, game_file_unref);
    g_clear_pointer(&record->drafts, g_hash_table_unref);
    fm_origin_clear(&record->origin);
    g_free(record);
}

static char *store_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "formicary", "recovery", NULL);
}

static RecoverySlot *lock_slot(const char *folder)
{
    const int lock = g_open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
    if (lock < 0)
        return NULL;
    if (flock(lock, LOCK_EX | LOCK_NB) != 0) {
        close(lock);
        return NULL;
    }
    RecoverySlot *slot = g_new(RecoverySlot, 1);
    *slot = (RecoverySlot){g_strdup(folder), g_build_filename(folder, "edits", NULL), lock};
    return slot;
}

RecoverySlot *recovery_slot_new(GError **error)
{
    g_autofree char *store = store_folder();
    g_autofree char *folder = g_build_filename(store, "XXXXXX", NULL);
    RecoverySlot *slot =
        g_mkdir_with_parents(store, 0700) == 0 && g_mkdtemp(folder) ? lock_slot(folder) : NULL;
    if (!slot)
        g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(errno), g_strerror(errno));
    return slot;
}

void recovery_slot_release(RecoverySlot *slot)
{
    close(slot->lock);
    g_free(slot->folder);
    g_free(slot->path);
    g_free(slot);
}

void recovery_slot_delete(RecoverySlot *slot)
{
    /* A kill in the middle of a write leaves a temporary file too. */
    g_autoptr(GDir) folder = g_dir_open(slot->folder, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        unlinkat(slot->lock, name, 0);
    g_rmdir(slot->folder);
    recovery_slot_release(slot);
}

GPtrArray *recovery_slot_claim_orphans(void)
{
    GPtrArray *slots = g_ptr_array_new_with_free_func((GDestroyNotify)recovery_slot_release);
    g_autofree char *store = store_folder();
    g_autoptr(GDir) listing = g_dir_open(store, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *folder = g_build_filename(store, name, NULL);
        g_autofree char *path = g_build_filename(folder, "edits", NULL);
        const gboolean has_edits = g_file_test(path, G_FILE_TEST_EXISTS);
        GStatBuf status;
        /* An empty slot may be one that its process is just about to lock. */
        if (!has_edits &&
            (g_stat(folder, &status) != 0 || time(NULL) - status.st_mtime < NEW_SLOT_SECONDS))
            continue;
        RecoverySlot *slot = lock_slot(folder);
        if (slot && g_file_test(path, G_FILE_TEST_EXISTS))
            g_ptr_array_add(slots, slot);
        else if (slot)
            recovery_slot_delete(slot);
    }
    return slots;
}

/* As tapes, because every later release opens those. */
static gboolean set_tape(GKeyFile *keys, const char *key, const GameFile *file, const Game *game,
                         GError **error)
{
    g_autoptr(GBytes) tape = game_file_build_tape(file, game, game_file_format(file), error);
    if (!tape)
        return FALSE;
    g_autofree char *text = g_base64_encode(g_bytes_get_data(tape, NULL), g_bytes_get_size(tape));
    g_key_file_set_value(keys, GROUP, key, text);
    return TRUE;
}

static GameFile *get_tape(GKeyFile *keys, const char *key, GError **error)
{
    g_autofree char *text = g_key_file_get_value(keys, GROUP, key, error);
    if (!text)
        return NULL;
    gsize size;
    guchar *data = g_base64_decode(text, &size);
    g_autoptr(GBytes) tape = g_bytes_new_take(data, size);
    return game_file_from_bytes(tape, OPEN_FORCE, NULL, error);
}

static void set_draft(gpointer key, gpointer text, gpointer keys)
{
    g_key_file_set_string(keys, DRAFTS_GROUP, key, text);
}

static GHashTable *get_drafts(GKeyFile *keys)
{
    GHashTable *drafts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_auto(GStrv) names = g_key_file_get_keys(keys, DRAFTS_GROUP, NULL, NULL);
    for (char **name = names; name && *name; name++)
        g_hash_table_insert(drafts, g_strdup(*name),
                            g_key_file_get_string(keys, DRAFTS_GROUP, *name, NULL));
    return drafts;
}

gboolean recovery_slot_write(const RecoverySlot *slot, const RecoveryRecord *record, GError **error)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    const FmOrigin *origin = &record->origin;
    g_autofree char *uri = origin->location ? g_file_get_uri(origin->location) : NULL;
    g_key_file_set_integer(keys, GROUP, "version", FORMAT_VERSION);
    g_key_file_set_int64(keys, GROUP, "time", record->time);
    if (uri)
        g_key_file_set_string(keys, GROUP, "uri", uri);
    if (origin->etag)
        g_key_file_set_string(keys, GROUP, "etag", origin->etag);
    g_key_file_set_boolean(keys, GROUP, "overwritable", origin->overwritable);
    g_key_file_set_boolean(keys, GROUP, "tzx", origin->format == TAPE_TZX);
    if (record->drafts)
        g_hash_table_foreach(record->drafts, set_draft, keys);
    if (!set_tape(keys, "opened", record->file, game_file_game(record->file), error) ||
        !set_tape(keys, "edited", record->file, &record->game, error))
        return FALSE;
    gsize size;
    char *text = g_key_file_to_data(keys, &size, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, size);
    g_autoptr(GFile) file = g_file_new_for_path(slot->path);
    return disk_write(file, bytes, BACKUP_NONE, NULL, NULL, error);
}

RecoveryRecord *recovery_slot_read(const RecoverySlot *slot, GError **error)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    if (!g_key_file_load_from_file(keys, slot->path, G_KEY_FILE_NONE, error))
        return NULL;
    if (g_key_file_get_integer(keys, GROUP, "version", NULL) > FORMAT_VERSION) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            _("a newer Formicary wrote them"));
        return NULL;
    }
    g_autoptr(GameFile) opened = get_tape(keys, "opened", error);
    g_autoptr(GameFile) edited = opened ? get_tape(keys, "edited", error) : NULL;
    if (!edited)
        return NULL;
    g_autofree char *uri = g_key_file_get_string(keys, GROUP, "uri", NULL);
    RecoveryRecord *record = g_new0(RecoveryRecord, 1);
    record->file = g_steal_pointer(&opened);
    record->game = *game_file_game(edited);
    record->drafts = get_drafts(keys);
    record->time = g_key_file_get_int64(keys, GROUP, "time", NULL);
    record->origin = (FmOrigin){
        .location = uri ? g_file_new_for_uri(uri) : NULL,
        .etag = g_key_file_get_string(keys, GROUP, "etag", NULL),
        .overwritable = uri && g_key_file_get_boolean(keys, GROUP, "overwritable", NULL),
        .format = g_key_file_get_boolean(keys, GROUP, "tzx", NULL) ? TAPE_TZX : TAPE_TAP,
    };
    return record;
}
