/* What a frame of music costs a game, in T-states, and what checking a module costs the host. */
#include "formats/music/pt3.h"
#include "music/modules.h"
#include "support/test.h"
#include "support/timing.h"

typedef struct {
    int modules;
    unsigned worst;
    double total, frames, milliseconds;
} Costs;

/* Twice round. */
static void add(Costs *costs, Module module)
{
    const double start = thread_milliseconds();
    Pt3Length length;
    g_assert_true(pt3_check(module, &length, NULL));
    g_autoptr(Spectrum) jukebox = jukebox_new(module);
    for (int frame = 0; frame < 2 * length.frames; frame++, costs->frames++) {
        const unsigned cost = jukebox_play_frame(jukebox, NULL);
        costs->total += cost;
        costs->worst = MAX(costs->worst, cost);
    }
    costs->modules++;
    costs->milliseconds += (thread_milliseconds() - start) / 2;
}

static void print(const char *name, const Costs *costs)
{
    g_print("%-24s %3d modules: mean %4.0f T, worst %4u T; %3.0f ms to check one\n", name,
            costs->modules, costs->total / costs->frames, costs->worst,
            costs->milliseconds / costs->modules);
}

TEST(bench, our_tunes)
{
    Costs costs = {0};
    for (OwnTune tune = 0; tune < OWN_TUNE_COUNT; tune++)
        add(&costs, own_tune_module(tune));
    print("ours", &costs);
}

TEST(bench, the_busiest_lines)
{
    for (uint8_t tempo = 1; tempo <= 3; tempo++) {
        g_autoptr(GBytes) bytes = test_busiest_module(tempo);
        g_autofree char *name = g_strdup_printf("busiest, at tempo %d", tempo);
        Costs costs = {0};
        add(&costs, module_of_bytes(bytes));
        print(name, &costs);
    }
}

TEST(bench, real_modules)
{
    g_autofree char *folder = test_real_path("music/real");
    if (!folder)
        return;
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    Costs costs = {0};
    for (const char *name; (name = g_dir_read_name(files));)
        if (g_str_has_suffix(name, ".pt3")) {
            g_autofree char *path = g_build_filename("music/real", name, NULL);
            g_autoptr(GBytes) bytes = test_real_bytes(path);
            add(&costs, module_of_bytes(bytes));
        }
    print("real", &costs);
}
