#include "formats/late_library.h"

#include <dlfcn.h>
#include <gio/gio.h>
#include <glib/gi18n.h>

gboolean late_library_load(const char *soname, const char *const *names, void **functions,
                           GError **error)
{
    static GMutex mutex;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    if (functions[g_strv_length((char **)names) - 1])
        return TRUE;
    void *library = dlopen(soname, RTLD_LAZY);
    for (size_t i = 0; names[i]; i++) {
        functions[i] = library ? dlsym(library, names[i]) : NULL;
        if (!functions[i]) {
            g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                        _("it needs the library %s, which could not be loaded (%s)"), soname,
                        dlerror());
            return FALSE;
        }
    }
    return TRUE;
}
