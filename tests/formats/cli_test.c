#include "formats/parts/parts.h"
#include "formats/samples.h"
#include "support/test.h"
#include <json-glib/json-glib.h>
#include <sys/wait.h>

typedef struct {
    int status;
    char *out, *errors;
} Result;

static void result_clear(Result *result)
{
    g_free(result->out);
    g_free(result->errors);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Result, result_clear)

/* In the scratch folder, and in a script's bare locale. */
static Result run(const char *arguments)
{
    g_autofree char *program = test_built_path("src/formicary-cli"),
                    *folder = test_scratch_path("");
    g_autofree char *absolute = g_canonicalize_filename(program, NULL),
                    *quoted = g_shell_quote(absolute);
    g_autofree char *line = g_strdup_printf("env LC_ALL=C %s %s", quoted, arguments);
    g_auto(GStrv) argv = NULL;
    Result result;
    g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));
    g_assert_true(g_spawn_sync(folder, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &result.out,
                               &result.errors, &result.status, NULL));
    result.status = WIFEXITED(result.status) ? WEXITSTATUS(result.status) : -1;
    return result;
}

static void assert_runs(const char *arguments)
{
    g_auto(Result) result = run(arguments);
    g_assert_cmpstr(result.errors, ==, "");
    g_assert_cmpint(result.status, ==, 0);
}

static void assert_fails(const char *arguments, const char *line_start)
{
    g_auto(Result) result = run(arguments);
    g_autofree char *expected = g_strconcat("formicary-cli: ", line_start, NULL);
    g_autofree char *found = g_strndup(result.errors, strlen(expected));
    g_assert_cmpstr(found, ==, expected);
    g_assert_cmpstr(strchr(result.errors, '\n'), ==, "\n");
    g_assert_cmpint(result.status, ==, 2);
}

static GBytes *load(const char *name)
{
    g_autofree char *path = test_scratch_path(name);
    return bytes_load(path);
}

static void save(const char *name, GBytes *bytes)
{
    g_autofree char *path = test_scratch_path(name);
    bytes_save(bytes, path);
}

static void assert_file_is(const char *name, GBytes *expected)
{
    g_autoptr(GBytes) bytes = load(name);
    assert_same_bytes(bytes, expected);
}

static GameFile *open_named(const char *name)
{
    g_autoptr(GBytes) bytes = load(name);
    return test_open(bytes);
}

TEST(cli, info_goes_by_content)
{
    g_autoptr(GameFile) file = sample_file(SAMPLE_OPEN);
    save("Été <&%s\".SNA", game_file_tape(file));
    g_auto(Result) result = run("info --json 'Été <&%s\".SNA'");
    g_autoptr(JsonNode) root = json_from_string(result.out, NULL);
    JsonObject *object = json_node_get_object(root);
    g_assert_cmpstr(json_object_get_string_member(object, "engine"), ==, "open");
    g_assert_cmpint(json_object_get_int_member(object, "blocks"), ==,
                    city_count_blocks(&game_file_game(file)->city));
    g_assert_cmpint(json_object_get_int_member(object, "tick_address"), ==, 0x8014);
}

TEST(cli, exporting_and_importing_changes_no_byte)
{
    for (Sample sample = 0; sample <= SAMPLE_TWO_FILE; sample++) {
        g_autoptr(GBytes) tape = sample_tape(sample);
        if (!tape)
            return;
        save("a.tap", tape);
        for (const PartFormat *format = part_formats(); format->part_name; format++) {
            if (!format->import || (format->part == PART_SCREEN && sample != SAMPLE_OPEN))
                continue;
            g_autofree char *part =
                g_strdup_printf("%s part.%s", format->part_name, format->extension);
            g_autofree char *export = g_strconcat("export a.tap ", part, NULL);
            g_autofree char *import = g_strconcat("import a.tap ", part, " a.tap", NULL);
            assert_runs(export);
            assert_runs(import);
            assert_file_is("a.tap", tape);
        }
    }
}

TEST(cli, parts_are_taken_and_shared_as_a_patch)
{
    assert_runs("new a.tap");
    assert_runs("new --template arena B.TZX");
    assert_runs("take a.tap city,levels B.TZX mod.tap");
    g_autoptr(GameFile) base = open_named("a.tap"), other = open_named("B.TZX"),
                        mod = open_named("mod.tap");
    g_assert_cmpint(game_file_format(other), ==, TAPE_TZX);
    g_autofree Game *expected = game_copy(base);
    game_copy_parts(expected, game_file_game(other), PART_CITY | PART_LEVELS);
    assert_same_game(game_file_game(mod), expected);

    assert_runs("make-patch a.tap mod.tap mod.bps");
    assert_fails("apply-patch B.TZX mod.bps B.TZX",
                 "mod.bps: the patch is for another copy of the game, “a.tap”");
    assert_file_is("B.TZX", game_file_tape(other));
    assert_runs("apply-patch a.tap mod.bps a.tap");
    assert_file_is("a.tap", game_file_tape(mod));
    assert_file_is("a.tap.bak", game_file_tape(base));
}

TEST(cli, the_starter_and_the_original_swap_parts)
{
    g_autoptr(GameFile) original = sample_file(SAMPLE_TWO_FILE), starter = sample_file(SAMPLE_OPEN);
    if (!original)
        return;
    save("a.tap", game_file_tape(original));
    save("b.tap", game_file_tape(starter));
    assert_runs("take a.tap city,sprites,blocks,messages,levels,screen b.tap c.tap");
    assert_runs("convert c.tap d.tap --engine open");
    g_autoptr(GameFile) moved = open_named("d.tap");
    g_autofree Game *expected = game_copy(starter);
    expected->levels.pace = game_file_game(moved)->levels.pace;
    g_assert_cmphex(game_diff(game_file_game(moved), expected), ==, PART_WORDING);
}

TEST(cli, a_failure_is_one_line_and_leaves_the_output_alone)
{
    g_autoptr(GBytes) tape = sample_tape(SAMPLE_OPEN),
                      text = g_bytes_new_static("1: {at 22,0}x\n", 14);
    g_autoptr(GByteArray) array = bytes_copy(tape);
    array->data[array->len - 1] ^= 1;
    g_autoptr(GBytes) bad = bytes_of(array);
    save("a.tap", tape);
    save("bad.tap", bad);
    save("é%s.txt", text);
    static const char *const cases[][2] = {
        {"", "COMMAND: "},
        {"explode", "explode: there is no such command"},
        {"convert a.tap", "convert: expected FILE OUT"},
        {"convert --colour a.tap a.tap", "convert: "},
        {"convert --engine original a.tap a.tap", "--engine: "},
        {"new --template maze a.tap", "--template: "},
        {"convert 'no\nfile' a.tap", "no file: no such file"},
        {"convert . a.tap", ".: is a directory"},
        {"convert é%s.txt a.tap", "é%s.txt: it is not a Spectrum tape"},
        {"convert bad.tap a.tap", "bad.tap: block 6 (the game’s code) has a bad checksum; --force"},
        {"convert a.tap a.sna", "a.sna: a tape’s name must end in"},
        {"convert a.tap missing/a.tap", "missing/a.tap: no such file"},
        {"export a.tap ants a.bin", "ants: there is no such part"},
        {"export a.tap city a.tap", "a.tap: "},
        {"import a.tap messages é%s.txt a.tap", "é%s.txt: line 1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_fails(cases[i][0], cases[i][1]);
        assert_file_is("a.tap", tape);
    }
    assert_runs("convert --force bad.tap bad.tap");
    assert_file_is("bad.tap", tape);
}

TEST(cli, help_lists_the_commands_and_their_options)
{
    g_auto(Result) help = run("--help");
    g_auto(Result) options = run("convert --help");
    g_auto(Result) version = run("--version");
    g_assert_cmpint(help.status | options.status | version.status, ==, 0);
    g_assert_nonnull(strstr(help.out, "apply-patch"));
    g_assert_nonnull(strstr(options.out, "--engine"));
    g_assert_true(g_str_has_prefix(version.out, "formicary-cli "));
}

TEST(cli, a_game_that_never_starts_hangs_no_command)
{
    g_autoptr(GBytes) tape = sample_tape(SAMPLE_TWO_FILE);
    if (!tape)
        return;
    /* A HALT after the DI with which its code begins. */
    g_autoptr(GByteArray) array = bytes_copy(tape);
    array->data[array->len - 0x8000 + 1] = 0x76;
    g_autoptr(GBytes) stuck = bytes_of(array);
    save("a.tap", stuck);
    assert_runs("convert --force a.tap a.tap");
    assert_fails("run a.tap --play --frames 1", "a.tap: ");
}
