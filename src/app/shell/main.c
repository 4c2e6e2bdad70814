#include "app/shell/application.h"
#include "system/program.h"

int main(int argc, char **argv)
{
    program_start_translating();
    g_autoptr(FmApplication) application = fm_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
