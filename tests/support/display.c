#include "support/display.h"

#include <gio/gio.h>
#include <sys/prctl.h>

static void end_with_parent(gpointer data)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

Display *display_start(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(
        G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
    g_subprocess_launcher_set_child_setup(launcher, end_with_parent, NULL, NULL);
    const gboolean doubled = g_strcmp0(g_getenv("GDK_SCALE"), "2") == 0;
    g_autoptr(GSubprocess) server = g_subprocess_launcher_spawn(
        launcher, &error, "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-r",
        "-screen", "0", doubled ? "2880x1800x24" : "1680x1000x24", NULL);
    g_assert_no_error(error);
    g_autoptr(GDataInputStream) output =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(server));
    g_autofree char *number = g_data_input_stream_read_line(output, NULL, NULL, NULL);
    g_assert_nonnull(number);
    g_autofree char *name = g_strconcat(":", number, NULL);
    g_setenv("DISPLAY", name, TRUE);
    g_setenv("GDK_BACKEND", "x11", TRUE);
    Display *display = XOpenDisplay(name);
    g_assert_nonnull(display);
    return display;
}
