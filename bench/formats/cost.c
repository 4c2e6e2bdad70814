#include "cost.h"
#include "support/test.h"
#include <sys/resource.h>
#include <sys/wait.h>

/* Having one makes GLib fork, so that the child's peak memory is not this program's. */
static void do_nothing(gpointer data)
{
}

Cost command_cost(const char *program, const char *arguments, int runs)
{
    g_autofree char *line = g_strjoin(" ", "program", arguments, NULL),
                    *folder = test_scratch_path("");
    g_auto(GStrv) argv = g_strsplit(line, " ", -1);
    g_free(argv[0]);
    argv[0] = program ? g_find_program_in_path(program) : test_built_path("src/formicary-cli");
    Cost best = {0};
    for (int run = 0; argv[0] && run < runs; run++) {
        GPid child;
        struct rusage usage;
        g_assert_true(g_spawn_async(folder, argv, NULL,
                                    G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL |
                                        G_SPAWN_STDERR_TO_DEV_NULL,
                                    do_nothing, NULL, &child, NULL));
        int status;
        wait4(child, &status, 0, &usage);
        g_assert_true(WIFEXITED(status));
        double time = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
                      (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
        if (run == 0 || time < best.milliseconds)
            best = (Cost){time, usage.ru_maxrss >> 10, WEXITSTATUS(status)};
    }
    return best;
}
