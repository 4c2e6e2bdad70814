#include "cli/cli.h"

Status command_check(char **arguments)
{
    return STATUS_FAILED;
}
