#include "cli/cli.h"

Status command_render(char **arguments)
{
    return STATUS_FAILED;
}
