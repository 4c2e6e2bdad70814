#include "language/spanish.h"

gboolean spanish_provide(void)
{
    g_autofree char *folder = test_built_path("tests/language");
    g_autofree char *locale = g_build_filename(folder, SPANISH_LOCALE, NULL);
    if (!g_file_test(locale, G_FILE_TEST_IS_DIR)) {
        g_test_skip("there is no Spanish locale; install the package locales and reconfigure");
        return FALSE;
    }
    g_setenv("LOCPATH", folder, TRUE);
    g_unsetenv("LANGUAGE");
    return TRUE;
}
