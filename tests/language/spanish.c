#include "language/spanish.h"

void spanish_provide(void)
{
    g_autofree char *folder = test_built_path("tests/language");
    g_setenv("LOCPATH", folder, TRUE);
    g_unsetenv("LANGUAGE");
}
