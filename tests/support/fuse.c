#include "support/fuse.h"

#include "support/test.h"
#include <gio/gio.h>

char *test_fuse(const char *path, const Rom *rom, const char *commands,
                const char *const *environment)
{
    g_autofree char *fuse = g_find_program_in_path("fuse-sdl");
    if (!fuse) {
        g_test_skip("Fuse is not installed");
        return NULL;
    }
    /* Fuse types LOAD "" for a tape only when the ROM has its default name. */
    g_autofree char *rom_path = test_scratch_path("48.rom"), *home = g_path_get_dirname(rom_path);
    g_autofree char *installed =
        rom_is_sinclairs(rom) ? test_real_path("48.rom") : rom_find("opense.rom");
    g_autofree char *rom_bytes = NULL;
    gsize rom_size;
    g_assert_true(g_file_get_contents(installed, &rom_bytes, &rom_size, NULL));
    g_assert_true(g_file_set_contents(rom_path, rom_bytes, rom_size, NULL));

    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "timeout", "-s", "KILL", "60", "env", "SDL_VIDEODRIVER=dummy",
                            NULL);
    if (environment)
        g_strv_builder_addv(builder, (const char **)environment);
    g_strv_builder_add_many(builder, fuse, "--no-sound", "--speed", "1000000", "--rate", "1000",
                            "--machine", "48", "--rom-48", "48.rom", "--rom-128-0", "48.rom",
                            "--rom-128-1", "48.rom", "--auto-load", "--no-spectranet",
                            "--no-speccyboot", "--no-ttx2000s", NULL);
    if (commands)
        g_strv_builder_add_many(builder, "--debugger-command", commands, NULL);
    g_strv_builder_add(builder, path);
    g_auto(GStrv) arguments = g_strv_builder_end(builder);

    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE);
    g_subprocess_launcher_set_cwd(launcher, home);
    g_subprocess_launcher_setenv(launcher, "HOME", home, TRUE);
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) process =
        g_subprocess_launcher_spawnv(launcher, (const char *const *)arguments, &error);
    g_assert_no_error(error);
    char *output;
    g_assert_true(g_subprocess_communicate_utf8(process, NULL, NULL, &output, NULL, NULL));
    if (!g_subprocess_get_successful(process))
        g_test_fail_printf("Fuse did not finish: %s", output);
    return output;
}
