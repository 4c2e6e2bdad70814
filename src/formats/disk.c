#include "formats/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdint.h>
#include <unistd.h>

enum { READ_STEP = 1 << 16, MAX_LINK_DEPTH = 40, NEW_FILE_MODE = 0666 };

#define ETAG_ATTRIBUTES                                                                            \
    G_FILE_ATTRIBUTE_STANDARD_SIZE "," G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_UNIX_INODE

static gboolean fail_with_errno(int number, GError **error)
{
    g_autofree char *cause = g_utf8_strdown(g_strerror(number), -1);
    g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(number), cause);
    return FALSE;
}

gboolean disk_check_folder(GFile *folder, gboolean make, GError **error)
{
    const char *path = g_file_peek_path(folder);
    struct stat status;
    if (!path)
        return fail_with_errno(ENOTSUP, error);
    if ((make && mkdir(path, 0777) != 0 && errno != EEXIST) || stat(path, &status) != 0)
        return fail_with_errno(errno, error);
    return S_ISDIR(status.st_mode) || fail_with_errno(ENOTDIR, error);
}

GBytes *disk_fail_too_large(size_t limit, GError **error)
{
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                _("it is larger than the limit of %d MiB"), (int)(limit >> 20));
    return NULL;
}

/* The size and inode catch a change within one tick of the file system's clock. */
static char *etag_of(GFileInfo *info)
{
    const char *time = g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ETAG_VALUE);
    return g_strdup_printf("%s:%" G_GOFFSET_FORMAT ":%" G_GUINT64_FORMAT, time ? time : "",
                           g_file_info_get_size(info),
                           g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_UNIX_INODE));
}

static char *current_etag(GFile *file)
{
    g_autoptr(GFileInfo) info = g_file_query_info(file, ETAG_ATTRIBUTES, 0, NULL, NULL);
    return info ? etag_of(info) : NULL;
}

GBytes *disk_read_stream(GInputStream *stream, guint64 size, size_t limit,
                         GCancellable *cancellable, GError **error)
{
    if (size > limit)
        return disk_fail_too_large(limit, error);
    size_t capacity = size + READ_STEP, done = 0;
    g_autofree uint8_t *data = NULL;
    for (;; capacity = MIN(2 * capacity, limit + READ_STEP)) {
        size_t count;
        data = g_realloc(data, capacity);
        if (!g_input_stream_read_all(stream, data + done, capacity - done, &count, cancellable,
                                     error))
            return NULL;
        done += count;
        if (done > limit)
            return disk_fail_too_large(limit, error);
        if (done < capacity)
            return g_bytes_new_take(g_realloc(g_steal_pointer(&data), MAX(done, 1)), done);
    }
}

GInputStream *disk_open(GFile *file, guint64 *size, char **etag, GCancellable *cancellable,
                        GError **error)
{
    /* GIO's own messages repeat the file's name. */
    const char *path = g_file_peek_path(file);
    if (path && (g_access(path, R_OK) != 0 || g_file_test(path, G_FILE_TEST_IS_DIR))) {
        fail_with_errno(g_file_test(path, G_FILE_TEST_IS_DIR) ? EISDIR : errno, error);
        return NULL;
    }
    g_autoptr(GFileInfo) info = g_file_query_info(file, ETAG_ATTRIBUTES, 0, cancellable, error);
    g_autoptr(GFileInputStream) stream = info ? g_file_read(file, cancellable, error) : NULL;
    if (!stream)
        return NULL;
    *size = g_file_info_get_size(info);
    if (etag)
        *etag = etag_of(info);
    return G_INPUT_STREAM(g_steal_pointer(&stream));
}

GBytes *disk_read(GFile *file, char **etag, GCancellable *cancellable, GError **error)
{
    guint64 size;
    g_autofree char *found = NULL;
    g_autoptr(GInputStream) stream = disk_open(file, &size, &found, cancellable, error);
    GBytes *bytes =
        stream ? disk_read_stream(stream, size, FILE_SIZE_LIMIT, cancellable, error) : NULL;
    if (bytes && etag)
        *etag = g_steal_pointer(&found);
    return bytes;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *follow_links(const char *path)
{
    char *target = g_strdup(path);
    for (int depth = 0; depth < MAX_LINK_DEPTH; depth++) {
        g_autofree char *link = g_file_read_link(target, NULL);
        if (!link)
            break;
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    }
    return target;
}

static gboolean write_all(int descriptor, GBytes *bytes)
{
    size_t size;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    for (size_t done = 0; done < size;) {
        ssize_t count = write(descriptor, data + done, size - done);
        if (count < 0 && errno != EINTR)
            return FALSE;
        done += MAX(count, 0);
    }
    return TRUE;
}

/* GIO's replace writes in place over a file with hard links or in a folder that is read-only, and
 * g_file_set_contents() loses the mode. `old` is NULL for a new file. */
static gboolean replace_whole(const char *path, GBytes *bytes, const GStatBuf *old, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *temporary = g_build_filename(folder, ".formicary-XXXXXX", NULL);
    int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, old ? 0600 : NEW_FILE_MODE);
    if (descriptor < 0)
        return fail_with_errno(errno, error);
    /* Not every file system keeps owners and modes. */
    if (old && fchown(descriptor, old->st_uid, old->st_gid) != 0)
        g_debug("could not keep the owner of %s", path);
    if (old)
        fchmod(descriptor, old->st_mode & ALLPERMS);
    int failure = write_all(descriptor, bytes) && g_fsync(descriptor) == 0 ? 0 : errno;
    if (close(descriptor) != 0 && !failure)
        failure = errno;
    if (!failure && g_rename(temporary, path) != 0)
        failure = errno;
    if (!failure)
        return TRUE;
    g_unlink(temporary);
    return fail_with_errno(failure, error);
}

/* A pipe or a device cannot be replaced. */
static gboolean write_through(const char *path, GBytes *bytes, GError **error)
{
    int descriptor = g_open(path, O_WRONLY | O_CLOEXEC, 0);
    if (descriptor < 0)
        return fail_with_errno(errno, error);
    int failure = write_all(descriptor, bytes) ? 0 : errno;
    close(descriptor);
    return !failure || fail_with_errno(failure, error);
}

static gboolean keep_first_copy(const char *path, const GStatBuf *old, GError **error)
{
    g_autofree char *backup = g_strconcat(path, ".bak", NULL);
    if (old->st_size == 0 || g_file_test(backup, G_FILE_TEST_EXISTS))
        return TRUE;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) bytes = disk_read(file, NULL, NULL, error);
    return bytes && replace_whole(backup, bytes, old, error);
}

static gboolean write_path(const char *path, GBytes *bytes, BackupPolicy backup, GError **error)
{
    GStatBuf old;
    g_autofree char *target = follow_links(path);
    if (g_stat(path, &old) != 0)
        return errno == ENOENT ? replace_whole(target, bytes, NULL, error)
                               : fail_with_errno(errno, error);
    if (!S_ISREG(old.st_mode))
        return write_through(path, bytes, error);
    if (!(old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) || g_access(path, W_OK) != 0) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_READ_ONLY, _("the file is read-only"));
        return FALSE;
    }
    return (backup == BACKUP_NONE || keep_first_copy(target, &old, error)) &&
           replace_whole(target, bytes, &old, error);
}

gboolean disk_write(GFile *file, GBytes *bytes, BackupPolicy backup, const char *etag,
                    char **new_etag, GError **error)
{
    const char *path = g_file_peek_path(file);
    if (!path) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            _("files cannot be saved safely in that place"));
        return FALSE;
    }
    g_autofree char *found = etag ? current_etag(file) : NULL;
    if (found && !g_str_equal(found, etag)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                            _("the file has changed since it was opened"));
        return FALSE;
    }
    if (!write_path(path, bytes, backup, error))
        return FALSE;
    if (new_etag)
        *new_etag = current_etag(file);
    return TRUE;
}
