#include "support/shell.h"

#include "support/test.h"
#include <sys/wait.h>

ShellResult test_shell(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *line = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *folder = test_scratch_path(""), *programs = test_built_path("src");
    g_autofree char *path = g_strconcat(programs, ":", g_getenv("PATH"), NULL);
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "PATH", path, TRUE);
    const char *arguments[] = {"/bin/sh", "-c", line, NULL};
    ShellResult result;
    g_assert_true(g_spawn_sync(folder, (char **)arguments, environment, G_SPAWN_DEFAULT, NULL, NULL,
                               &result.output, &result.errors, &result.status, NULL));
    result.status = WIFEXITED(result.status) ? WEXITSTATUS(result.status) : -1;
    return result;
}

ShellResult test_cli(const char *command, const char *const *arguments)
{
    g_autoptr(GString) line = g_string_new(command);
    for (; *arguments; arguments++) {
        g_autofree char *quoted = g_shell_quote(*arguments);
        g_string_append_printf(line, " %s", quoted);
    }
    return test_shell("formicary-cli %s", line->str);
}

void shell_result_clear(ShellResult *result)
{
    g_free(result->output);
    g_free(result->errors);
}

void assert_shell(const char *line)
{
    g_auto(ShellResult) result = test_shell("%s", line);
    g_assert_cmpstr(result.errors, ==, "");
    g_assert_cmpint(result.status, ==, 0);
}
