/* Reading and writing users' files. Errors give the cause; the caller names the file. */
#pragma once

#include <gio/gio.h>

/* Above a photograph of 64 megapixels that is not packed at all. */
enum { FILE_SIZE_LIMIT_MIB = 1024, FILE_SIZE_LIMIT = FILE_SIZE_LIMIT_MIB << 20 };

/* Far above any tape or snapshot, which every save copies. */
enum { TAPE_SIZE_LIMIT_MIB = 64, TAPE_SIZE_LIMIT = TAPE_SIZE_LIMIT_MIB << 20 };

/* BACKUP_FIRST_COPY keeps the file that it replaces as NAME.bak, unless there is one already. */
typedef enum { BACKUP_NONE, BACKUP_FIRST_COPY } BackupPolicy;

/* Refuses a file over the size limit at once. `etag` may be NULL. */
GBytes *disk_read(GFile *file, char **etag, GCancellable *cancellable, GError **error);

/* The same in two steps. `size` is 0 when it is not known, as for a pipe. */
GInputStream *disk_open(GFile *file, guint64 *size, char **etag, GCancellable *cancellable,
                        GError **error);
GBytes *disk_read_stream(GInputStream *stream, guint64 size, size_t limit,
                         GCancellable *cancellable, GError **error);

/* Replaces the file whole or not at all, through a symbolic link, keeping its mode. With a
 * non-NULL `etag`, fails with G_IO_ERROR_WRONG_ETAG if the file has changed since. */
gboolean disk_write(GFile *file, GBytes *bytes, BackupPolicy backup, const char *etag,
                    char **new_etag, GError **error);

/* Fails unless there is a folder there. With `make`, it makes one where there is nothing. */
gboolean disk_check_folder(GFile *folder, gboolean make, GError **error);

/* Sets the error that names the limit, and returns NULL. */
GBytes *disk_fail_too_large(size_t limit, GError **error);
