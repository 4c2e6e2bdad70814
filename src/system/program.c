#include "system/program.h"

#include "config.h"
#include <glib/gi18n.h>
#include <locale.h>

char *program_built_folder(const char *folder)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    if (!program)
        return NULL;
    g_autofree char *root = g_canonicalize_filename("../..", program);
    g_autofree char *marker = g_build_filename(root, "build.ninja", NULL);
    return g_file_test(marker, G_FILE_TEST_EXISTS) ? g_build_filename(root, folder, NULL) : NULL;
}

void program_start_translating(void)
{
    g_autofree char *built = program_built_folder("po");
    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, built ? built : LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
