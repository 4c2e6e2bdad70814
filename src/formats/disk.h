/* Reading and writing users' files. Errors give the cause; the caller names the file. */
#pragma once

#include <gio/gio.h>

enum { FILE_SIZE_LIMIT_MIB = 64, FILE_SIZE_LIMIT = FILE_SIZE_LIMIT_MIB << 20 };

/* Far past any tape or snapshot. Each edit and save copies a tape, so this is the lower limit. */
enum { TAPE_SIZE_LIMIT_MIB = 64, TAPE_SIZE_LIMIT = TAPE_SIZE_LIMIT_MIB << 20 };

/* BACKUP_FIRST_COPY keeps the file that it replaces as NAME.bak, unless there is one already. */
typedef enum { BACKUP_NONE, BACKUP_FIRST_COPY } BackupPolicy;

/* Refuses a file over the size limit at once. `etag` may be NULL. */
GBytes *disk_read(GFile *file, char **etag, GCancellable *cancellable, GError **error);

/* Replaces the file whole or not at all, through a symbolic link, keeping its mode. With a
 * non-NULL `etag`, fails with G_IO_ERROR_WRONG_ETAG if the file has changed since. */
gboolean disk_write(GFile *file, GBytes *bytes, BackupPolicy backup, const char *etag,
                    char **new_etag, GError **error);

/* Sets the error that names the limit, and returns NULL. */
GBytes *disk_fail_too_large(GError **error);
