/* From starting a program to its picture on the screen; then its memory, and its CPU when idle. */
#include "../city/tiled_map.h"
#include "formats/game_file.h"
#include "formats/parts/templates.h"
#include "support/display.h"
#include "support/test.h"
#include "support/timing.h"
#include <X11/Xutil.h>

enum { ROUNDS = 11, PATCH = 96, SETTLE_SECONDS = 6, IDLE_SECONDS = 3 };

typedef struct {
    const char *name;
    const char *arguments[3];
    char **environment;
    gboolean shows_city;
    double times[ROUNDS], cpu_times[ROUNDS];
} Program;

static Display *display;
static char **plain_environment;

static int ignore_error(Display *connection, XErrorEvent *error)
{
    return 0;
}

static void start_display(void)
{
    display = display_start();
    XSetErrorHandler(ignore_error);
    g_setenv("GSK_RENDERER", "cairo", TRUE);
    g_setenv("GTK_A11Y", "none", TRUE);
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
    plain_environment = g_get_environ();
}

__attribute__((constructor)) static void register_start(void)
{
    test_before_all(start_display);
}

/* A city has hundreds of edges in this patch, which lies on both programs' canvases. */
static gboolean is_showing(gboolean city)
{
    XImage *image =
        XGetImage(display, DefaultRootWindow(display), 300, 300, PATCH, PATCH, AllPlanes, ZPixmap);
    int edges = 0;
    for (int y = 0; y < PATCH; y++)
        for (int x = 1; x < PATCH; x++)
            edges += XGetPixel(image, x, y) != XGetPixel(image, x - 1, y);
    const gboolean painted = (XGetPixel(image, 0, 0) & 0xFFFFFF) != 0;
    XDestroyImage(image);
    return city ? edges > 200 : painted || edges > 0;
}

static double read_number(GSubprocess *process, const char *file, const char *after)
{
    g_autofree char *path =
                        g_strdup_printf("/proc/%s/%s", g_subprocess_get_identifier(process), file),
                    *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return g_ascii_strtod(strstr(text, after) + strlen(after), NULL);
}

/* Of all its threads. */
static double cpu_milliseconds(GSubprocess *process)
{
    clockid_t clock;
    g_assert_cmpint(clock_getcpuclockid(
                        g_ascii_strtoll(g_subprocess_get_identifier(process), NULL, 10), &clock),
                    ==, 0);
    return clock_milliseconds(clock);
}

static void launch(Program *program, int round)
{
    while (is_showing(FALSE))
        g_usleep(1000);
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_SILENCE);
    g_subprocess_launcher_set_environ(launcher, program->environment);
    const gint64 started = g_get_monotonic_time();
    g_autoptr(GSubprocess) process =
        g_subprocess_launcher_spawnv(launcher, program->arguments, NULL);
    while (!is_showing(program->shows_city)) {
        g_assert_cmpint(g_get_monotonic_time() - started, <, G_TIME_SPAN_MINUTE);
        g_usleep(1000);
    }
    program->times[round] = (double)(g_get_monotonic_time() - started) / 1000;
    program->cpu_times[round] = cpu_milliseconds(process);

    if (round == ROUNDS - 1) {
        g_usleep(SETTLE_SECONDS * G_USEC_PER_SEC);
        const double busy = cpu_milliseconds(process);
        g_usleep(IDLE_SECONDS * G_USEC_PER_SEC);
        g_test_message("%-26s %4.0f ms to the picture (%3.0f of CPU), %3.0f MiB, %.2f ms of CPU in "
                       "%d idle seconds",
                       program->name, median(program->times, ROUNDS),
                       median(program->cpu_times, ROUNDS),
                       read_number(process, "status", "VmRSS:") / 1024,
                       cpu_milliseconds(process) - busy, IDLE_SECONDS);
    }
    g_subprocess_force_exit(process);
    g_subprocess_wait(process, NULL, NULL);
}

TEST(launch, beside_tiled)
{
    g_autofree Game *game = g_new0(Game, 1);
    template_load(TEMPLATE_STARTER, game);
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    g_autofree char *folder = test_scratch_path(""), *tape = test_scratch_path("game.tap");
    g_assert_true(g_file_set_contents(tape, g_bytes_get_data(game_file_tape(file), NULL),
                                      g_bytes_get_size(game_file_tape(file)), NULL));
    g_autofree char *map = tiled_map_write(game, folder), *tiled = g_find_program_in_path("tiled");
    g_autofree char *formicary = test_built_path("src/formicary"),
                    *empty = test_built_path("bench/shell/empty-window");
    g_auto(GStrv) ours =
        g_environ_setenv(g_strdupv(plain_environment), "XDG_STATE_HOME", folder, TRUE);
    g_auto(GStrv) theirs = g_environ_unsetenv(
        g_environ_unsetenv(tiled_environment(folder), "XDG_DATA_DIRS"), "XDG_CONFIG_DIRS");

    Program programs[] = {
        {"Formicary", {formicary}, ours, TRUE},
        {"Formicary with a tape", {formicary, tape}, ours, TRUE},
        {"An empty libadwaita window", {empty}, ours, FALSE},
        {"Tiled", {tiled, map}, theirs, TRUE},
    };
    for (int round = 0; round < ROUNDS; round++)
        for (size_t i = 0; i < G_N_ELEMENTS(programs); i++)
            if (programs[i].arguments[0])
                launch(&programs[i], round);
}
