#include "cli/cli.h"

Status command_run(char **arguments)
{
    return STATUS_FAILED;
}
