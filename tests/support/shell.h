/* Runs the command line as a script would. */
#pragma once

#include <glib.h>

typedef struct {
    int status;
    char *output, *errors;
} ShellResult;

/* A line for sh, run in the test's scratch folder with the built formicary-cli on its PATH. */
ShellResult test_shell(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The same for `formicary-cli COMMAND` and these arguments, which end with NULL and stay as they
 * are. */
ShellResult test_cli(const char *command, const char *const *arguments);

/* Runs a line that must succeed, with nothing on its standard error. */
void assert_shell(const char *line);

void shell_result_clear(ShellResult *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ShellResult, shell_result_clear)
