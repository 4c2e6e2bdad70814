#include "app/city/stamp_store.h"

#include "formats/disk.h"

#define SUFFIX ".stamp"

static char *folder_path(void)
{
    return g_build_filename(g_get_user_data_dir(), "formicary", "stamps", NULL);
}

static int compare_backward(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)b, *(char *const *)a);
}

GPtrArray *stamp_store_list(void)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *folder = folder_path();
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));)
        if (g_str_has_suffix(name, SUFFIX))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_backward);
    return paths;
}

gboolean stamp_store_load(const char *path, Clip *clip, char **name, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) bytes = disk_read(file, NULL, NULL, error);
    if (!bytes)
        return FALSE;
    g_autoptr(GString) text =
        g_string_new_len(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    return clip_from_text(clip, text->str, name, error);
}

gboolean stamp_store_add(const Clip *clip, const char *name, GError **error)
{
    g_autofree char *folder = folder_path();
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *file_name = g_date_time_format(now, "%Y%m%d-%H%M%S-%f" SUFFIX);
    g_autoptr(GFile) file = g_file_new_build_filename(folder, file_name, NULL);
    g_autofree char *text = clip_to_text(clip, name);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    /* If this fails, so does the write, which says why. */
    g_mkdir_with_parents(folder, 0700);
    return disk_write(file, bytes, BACKUP_NONE, NULL, NULL, error);
}

gboolean stamp_store_remove(const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return g_file_delete(file, NULL, error);
}
