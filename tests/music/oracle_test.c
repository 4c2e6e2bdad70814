/* The player against another decoder. docs/developers/music-player.md says what the files are. */
#include "formats/music/pt3.h"
#include "formats/music/tune_file.h"
#include "music/modules.h"
#include "support/test.h"

static GBytes *read_beside(const char *folder, const char *name, const char *ending)
{
    g_autofree char *path =
        g_strdup_printf("music/%s/%.*s%s", folder, (int)(strrchr(name, '.') - name), name, ending);
    return test_real_bytes(path);
}

static void compare(const char *name, Module module, GBytes *expected)
{
    const ChipFrame *frames = g_bytes_get_data(expected, NULL);
    const size_t count = g_bytes_get_size(expected) / sizeof *frames;
    g_autoptr(Spectrum) jukebox = jukebox_new(module);
    for (size_t frame = 0; frame < count; frame++) {
        const ChipFrame got = test_play_frame(jukebox, NULL);
        Ay chip = {0};
        for (; chip.selected <= AY_ENVELOPE_SHAPE; chip.selected++) {
            const uint8_t value = frames[frame].registers[chip.selected];
            ay_write(&chip, value, 0);
            const bool is_idle = chip.selected == AY_ENVELOPE_SHAPE && value == NOT_WRITTEN;
            if (got.registers[chip.selected] != (is_idle ? value : chip.registers[chip.selected])) {
                g_test_fail_printf("%s, frame %zu: register %d is %d, not %d", name, frame,
                                   chip.selected, got.registers[chip.selected], value);
                return;
            }
        }
    }
}

typedef void ModuleCheck(const char *folder, const char *name, Module module);

static void for_each_module(const char *folder, ModuleCheck *check)
{
    g_autofree char *relative = g_build_filename("music", folder, NULL);
    g_autofree char *path = test_real_path(relative);
    g_autoptr(GDir) files = path ? g_dir_open(path, 0, NULL) : NULL;
    int count = 0;
    for (const char *name; files && (name = g_dir_read_name(files));)
        if (g_str_has_suffix(name, ".pt3")) {
            g_autoptr(GBytes) bytes = read_beside(folder, name, ".pt3");
            check(folder, name, module_of_bytes(bytes));
            count++;
        }
    g_assert_true(!path || count > 0);
}

static void check_registers(const char *folder, const char *name, Module module)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) expected = read_beside(folder, name, ".regs");
    if (!pt3_check(module, NULL, &error))
        g_test_fail_printf("%s: %s", name, error->message);
    else if (expected)
        compare(name, module, expected);
}

TEST(oracle, real_modules_give_the_same_registers)
{
    for_each_module("real", check_registers);
}

TEST(oracle, so_do_random_ones_of_every_version_and_table)
{
    for_each_module("random", check_registers);
}

static void check_import(const char *folder, const char *name, Module module)
{
    g_autofree Game *game = g_new0(Game, 1);
    game->engine = ENGINE_OPEN;
    g_autoptr(GBytes) bytes = g_bytes_new_static(module.bytes, module.size);
    g_autoptr(GError) error = NULL;
    if (!tune_check(game, bytes, &error))
        g_test_fail_printf("%s: %s", name, error->message);
}

TEST(oracle, no_real_module_costs_too_much)
{
    for_each_module("real", check_import);
}

static void check_refusal(const char *folder, const char *name, Module module)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(pt3_check(module, NULL, &error));
    g_assert_nonnull(strstr(error->message, "two sound chips"));
}

TEST(oracle, real_modules_for_two_chips_are_refused)
{
    for_each_module("two-chips", check_refusal);
}
