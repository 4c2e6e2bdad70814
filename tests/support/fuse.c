#include "support/fuse.h"

#include "support/test.h"
#include <gio/gio.h>

/* `options` choose the machine and its ROMs, which are in the test's own folder. */
static char *run_fuse(const char *path, const char *const *options, const char *commands,
                      const char *const *environment)
{
    g_autofree char *fuse = g_find_program_in_path("fuse-sdl");
    if (!fuse) {
        g_test_skip("Fuse is not installed");
        return NULL;
    }
    g_autofree char *home = test_scratch_path("");
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "timeout", "-s", "KILL", "60", "env", "SDL_VIDEODRIVER=dummy",
                            NULL);
    if (environment)
        g_strv_builder_addv(builder, (const char **)environment);
    g_strv_builder_add_many(builder, fuse, "--no-sound", "--speed", "1000000", "--rate", "1000",
                            "--auto-load", "--no-spectranet", "--no-speccyboot", "--no-ttx2000s",
                            NULL);
    g_strv_builder_addv(builder, (const char **)options);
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

/* Fuse types LOAD "" for a tape only when the ROM has its default name. */
static void install_rom(const char *name, const char *source, size_t page)
{
    g_autofree char *path = test_scratch_path(name), *bytes = NULL;
    gsize size;
    g_assert_true(g_file_get_contents(source, &bytes, &size, NULL));
    g_assert_true(g_file_set_contents(path, bytes + page * ROM_SIZE % size, ROM_SIZE, NULL));
}

char *test_fuse(const char *path, const Rom *rom, const char *commands,
                const char *const *environment)
{
    static const char *const options[] = {"--machine",   "48",          "--rom-48",
                                          "48.rom",      "--rom-128-0", "48.rom",
                                          "--rom-128-1", "48.rom",      NULL};
    g_autofree char *source =
        rom_is_sinclairs(rom) ? test_real_path("48.rom") : rom_find("opense.rom");
    install_rom("48.rom", source, 0);
    return run_fuse(path, options, commands, environment);
}

/* Fuse's own typist cannot work OpenSE, so its debugger hands over the keys as the interrupt would.
 * It also pages in the last ROM, the only one from which Fuse loads at once. */
static char *with_typing(const char *commands)
{
    enum { FIRST_FRAME = 100, FRAMES_PER_KEY = 10 };
    static const char keys[] = "load \"\"\r";
    GString *all = g_string_new(commands);
    int breakpoint = 0;
    for (const char *at = commands; (at = strstr(at, "breakpoint")); at++)
        breakpoint++;
    for (int i = 0; keys[i]; i++)
        g_string_append_printf(all,
                               "\ntbreakpoint 0x38 if [0x5c78] == %d\ncommands %d\nset 0x5c08 %d\n"
                               "set 0x5c3b [0x5c3b] | 32\ncontinue\nend",
                               FIRST_FRAME + i * FRAMES_PER_KEY, ++breakpoint, keys[i]);
    g_string_append(all, "\nout 0x1ffd 4\nout 0x7ffd 16");
    return g_string_free(all, FALSE);
}

char *test_fuse_as(FuseMachine machine, bool has_own_roms, const char *path, const char *commands)
{
    static const struct {
        const char *name, *roms;
        int rom_count;
    } machines[FUSE_MACHINE_COUNT] = {
        {"48", "48", 1},        {"128", "128", 2},     {"plus2", "plus2", 2},
        {"plus2a", "plus3", 4}, {"plus3", "plus3", 4},
    };
    const char *name = machines[machine].name, *roms = machines[machine].roms;
    g_autofree char *file_name = g_strconcat(roms, ".rom", NULL);
    g_autofree char *source = has_own_roms ? test_real_path(file_name) : rom_find("opense.rom");
    if (!source)
        return NULL;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "--machine", name, NULL);
    if (!has_own_roms)
        g_strv_builder_add_many(builder, "--no-auto-load", NULL);
    for (int page = 0; page < machines[machine].rom_count; page++) {
        g_autofree char *suffix = machine == FUSE_48K ? g_strdup("") : g_strdup_printf("-%d", page);
        g_autofree char *option = g_strconcat("--rom-", name, suffix, NULL),
                        *rom_name = g_strconcat(roms, suffix, ".rom", NULL);
        install_rom(rom_name, source, page);
        g_strv_builder_add_many(builder, option, rom_name, NULL);
    }
    g_auto(GStrv) options = g_strv_builder_end(builder);
    g_autofree char *all_commands = has_own_roms ? g_strdup(commands) : with_typing(commands);
    return run_fuse(path, (const char *const *)options, all_commands, NULL);
}
