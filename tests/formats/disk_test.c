#include "formats/disk.h"
#include "formats/samples.h"
#include "support/test.h"
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static gboolean write_text(const char *path, const char *text, const char *etag, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return disk_write(file, bytes, BACKUP_FIRST_COPY, etag, NULL, error);
}

static void assert_holds(const char *path, const char *text)
{
    g_autoptr(GBytes) bytes = bytes_load(path);
    g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), text, strlen(text));
}

TEST(disk, the_first_copy_survives_every_save)
{
    g_autofree char *path = test_scratch_path("Été à <R&D> %s.tap");
    g_autofree char *backup = g_strconcat(path, ".bak", NULL);
    g_assert_true(write_text(path, "first", NULL, NULL));
    g_assert_false(g_file_test(backup, G_FILE_TEST_EXISTS));
    g_assert_true(write_text(path, "second", NULL, NULL) && write_text(path, "third", NULL, NULL));
    assert_holds(path, "third");
    assert_holds(backup, "first");
    /* Nothing that later writes into the file reaches the backup. */
    GStatBuf status;
    g_assert_true(g_stat(backup, &status) == 0 && status.st_nlink == 1);
}

TEST(disk, a_links_target_is_replaced_and_keeps_its_mode)
{
    g_autofree char *target = test_scratch_path("target.tap"),
                    *link = test_scratch_path("link.tap");
    g_assert_cmpint(symlink("target.tap", link), ==, 0);
    g_assert_true(write_text(link, "old", NULL, NULL));
    g_chmod(target, 0640);
    g_assert_true(write_text(link, "new", NULL, NULL));
    assert_holds(target, "new");
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    GStatBuf status;
    g_stat(target, &status);
    g_assert_cmpint(status.st_mode & 0777, ==, 0640);
}

TEST(disk, a_read_only_or_changed_file_is_left_alone)
{
    g_autofree char *path = test_scratch_path("a.tap"), *etag = NULL;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_assert_true(write_text(path, "one", NULL, NULL));
    g_bytes_unref(disk_read(file, &etag, NULL, NULL));
    g_assert_true(write_text(path, "two", etag, NULL));
    g_autoptr(GError) changed = NULL, read_only = NULL;
    g_assert_false(write_text(path, "three", etag, &changed));
    g_assert_error(changed, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    g_chmod(path, 0444);
    g_assert_false(write_text(path, "four", NULL, &read_only));
    assert_cause(read_only, "read-only");
    assert_holds(path, "two");
}

/* A limit on the size of files stands in for a full disk. */
TEST(disk, a_save_that_fails_midway_leaves_the_old_file_and_nothing_else)
{
    g_autofree char *path = test_scratch_path("a.tap"), *folder = g_path_get_dirname(path);
    g_autofree char *long_text = g_strnfill(5000, 'x');
    g_assert_true(write_text(path, "old", NULL, NULL));
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max});
    g_autoptr(GError) error = NULL;
    gboolean saved = write_text(path, long_text, NULL, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    g_assert_false(saved);
    assert_cause(error, "too large");
    assert_holds(path, "old");
    g_autofree char *backup = g_strconcat(path, ".bak", NULL);
    GStatBuf status;
    g_assert_true(g_stat(backup, &status) != 0 || status.st_nlink == 1);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(dir));)
        g_assert_false(g_str_has_prefix(name, ".formicary"));
}

TEST(disk, a_file_over_the_limit_is_refused_unread)
{
    g_autofree char *path = test_scratch_path("huge.tap");
    g_assert_true(write_text(path, "x", NULL, NULL));
    g_assert_cmpint(truncate(path, FILE_SIZE_LIMIT + 1), ==, 0);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    g_assert_null(disk_read(file, NULL, NULL, &error));
    assert_cause(error, "1024 MiB");
}
