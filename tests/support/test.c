#include "support/test.h"

#include <locale.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#define WATCH_LEAKS(watch) ((watch) ? __lsan_enable : __lsan_disable)()
#else
#define WATCH_LEAKS(watch)
#endif

typedef struct {
    const char *path;
    GTestFunc function;
} Registered;

static Registered registered[1024];
static size_t registered_count;
static char *real_folder;
static GTestFunc before_all;

void test_before_all(GTestFunc prepare)
{
    before_all = prepare;
}

void test_register(const char *path, GTestFunc function)
{
    g_assert(registered_count < G_N_ELEMENTS(registered));
    registered[registered_count++] = (Registered){path, function};
}

static char *path_or_skip(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&path);
    g_test_skip_printf("%s is absent", path);
    return NULL;
}

const char *test_real_folder(void)
{
    return real_folder;
}

char *test_real_path(const char *name)
{
    return path_or_skip(real_folder, name);
}

GBytes *test_real_bytes(const char *name)
{
    g_autofree char *path = test_real_path(name);
    char *contents;
    gsize length;
    if (!path)
        return NULL;
    g_assert_true(g_file_get_contents(path, &contents, &length, NULL));
    return g_bytes_new_take(contents, length);
}

char *test_outside_path(const char *name)
{
    const char *chosen = g_getenv("FORMICARY_TEST_SETS");
    g_autofree char *beside = test_built_path("../../shared/testdata");
    return path_or_skip(chosen ? chosen : beside, name);
}

char *test_scratch_path(const char *name)
{
    g_assert_cmpint(g_mkdir_with_parents(g_get_home_dir(), 0700), ==, 0);
    return g_build_filename(g_get_home_dir(), name, NULL);
}

char *test_scratch_file(const char *name, GBytes *bytes)
{
    char *path = test_scratch_path(name);
    g_assert_true(
        g_file_set_contents(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL));
    return path;
}

char *test_built_path(const char *name)
{
    g_autofree char *relative = g_test_build_filename(G_TEST_BUILT, "..", name, NULL);
    return g_canonicalize_filename(relative, NULL);
}

void test_random_city(City *city, GRand *random, double density)
{
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++) {
            city->columns[y][x] = 0;
            for (int z = 0; z < CITY_HEIGHT; z++)
                city->columns[y][x] |= (g_rand_double(random) < density) << z;
        }
}

static void ignore_message(const char *domain, GLogLevelFlags level, const char *text,
                           gpointer data)
{
}

/* GLib drops the folder names of each test unfreed, so leaks count only inside a test. */
static void run_watched(gconstpointer test)
{
    WATCH_LEAKS(TRUE);
    ((const Registered *)test)->function();
    WATCH_LEAKS(FALSE);
}

int main(int argc, char **argv)
{
    WATCH_LEAKS(FALSE);
    /* Before the tests get homes of their own. */
    const char *chosen = g_getenv("FORMICARY_TEST_DATA");
    real_folder = chosen
                      ? g_strdup(chosen)
                      : g_build_filename(g_getenv("HOME"), ".cache", "formicary-test-data", NULL);
    g_setenv("LC_ALL", "C.UTF-8", TRUE);
    setlocale(LC_ALL, "");
    if (before_all)
        before_all();
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_log_set_handler("GLib", G_LOG_LEVEL_DEBUG, ignore_message, NULL);
    g_log_set_handler("GLib-GIO", G_LOG_LEVEL_DEBUG, ignore_message, NULL);
    for (size_t i = 0; i < registered_count; i++)
        g_test_add_data_func(registered[i].path, &registered[i], run_watched);
    const int status = g_test_run();
    WATCH_LEAKS(TRUE);
    return status;
}
