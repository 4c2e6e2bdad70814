#include "formats/parts/parts.h"
#include "language/spanish.h"
#include "support/games.h"
#include "support/shell.h"
#include <gio/gio.h>

/* In the scratch folder. Returns all that it printed. */
static char *run(const char *locale, const char *arguments)
{
    g_auto(ShellResult) result = test_shell("LC_ALL=%s formicary-cli %s 2>&1", locale, arguments);
    return g_steal_pointer(&result.output);
}

static void assert_says(const char *arguments, const char *pattern)
{
    g_autofree char *output = run(SPANISH_LOCALE, arguments);
    if (!g_pattern_match_simple(pattern, output))
        g_test_fail_printf("“%s” is not like “%s”", output, pattern);
}

/* So that the check has something to say. */
static void write_faulty_game(void)
{
    spanish_provide();
    g_autofree char *levels = test_scratch_path("hurry.ini");
    g_assert_true(g_file_set_contents(levels, "[game]\ntime=1\n", -1, NULL));
    assert_says("new game.tap", "");
    assert_says("import game.tap levels hurry.ini game.tap", "");
}

TEST(spanish, the_command_line_speaks_it)
{
    write_faulty_game();
    assert_says("--help", "Uso: formicary-cli ORDEN *info *Decir qué es un archivo*");
    assert_says("render --help", "*--wireframe *solo las aristas*");
    assert_says("info game.tap", "Cinta con el motor libre*Título: *");
    assert_says("check game.tap", "Rescate 1, punto 1: a pie, *falta tiempo*");
    assert_says("export game.tap moat x.png", "*no existe*city*");
}

TEST(spanish, json_stays_the_same)
{
    write_faulty_game();
    const char *const commands[] = {"info game.tap --json", "check game.tap --json"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *english = run("C", commands[i]);
        g_autofree char *spanish = run(SPANISH_LOCALE, commands[i]);
        g_assert_cmpint(english[0], ==, '{');
        g_assert_cmpstr(spanish, ==, english);
    }
}

static GBytes *write_in(const char *locale, const char *command, const char *extension)
{
    g_autofree char *name = g_strconcat(locale, ".", extension, NULL);
    g_autofree char *arguments = g_strjoin(" ", command, name, NULL);
    g_autofree char *output = run(locale, arguments);
    g_assert_cmpstr(output, ==, "");
    g_autofree char *path = test_scratch_path(name);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return g_file_load_bytes(file, NULL, NULL, NULL);
}

static void assert_writes_the_same(const char *command, const char *extension)
{
    g_autoptr(GBytes) english = write_in("C", command, extension);
    g_autoptr(GBytes) spanish = write_in(SPANISH_LOCALE, command, extension);
    if (!g_bytes_equal(english, spanish))
        g_test_fail_printf("“%s” writes another .%s in Spanish", command, extension);
}

TEST(spanish, files_stay_the_same)
{
    write_faulty_game();
    for (const PartFormat *format = part_formats(); format->extension; format++) {
        g_autofree char *command = g_strconcat("export game.tap ", format->part_name, NULL);
        if (!test_is_absent_part(format->part))
            assert_writes_the_same(command, format->extension);
    }
    assert_writes_the_same("new", "tap");
    assert_writes_the_same("convert game.tap", "tzx");
    assert_writes_the_same("render game.tap --eye 64,100,0,45", "png");
}
