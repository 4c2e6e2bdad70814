#include "formats/game_file/output.h"
#include "formats/parts/parts.h"
#include "formats/samples.h"
#include "formats/snapshots/library.h"
#include "formats/snapshots/recording.h"
#include "formats/snapshots/snapshot.h"
#include "support/games.h"
#include "support/machine.h"
#include "support/shell.h"
#include "support/test.h"
#include <json-glib/json-glib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* In a script's bare locale. */
static ShellResult run(const char *arguments)
{
    return test_shell("LC_ALL=C formicary-cli %s", arguments);
}

static void assert_runs(const char *arguments)
{
    g_auto(ShellResult) result = run(arguments);
    g_assert_cmpstr(result.errors, ==, "");
    g_assert_cmpint(result.status, ==, 0);
}

static void assert_fails(const char *arguments, const char *line_start)
{
    g_auto(ShellResult) result = run(arguments);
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
    g_auto(ShellResult) result = run("info --json 'Été <&%s\".SNA'");
    g_autoptr(JsonNode) root = json_from_string(result.output, NULL);
    JsonObject *object = json_node_get_object(root);
    g_assert_cmpstr(json_object_get_string_member(object, "engine"), ==, "open");
    g_assert_cmpint(json_object_get_int_member(object, "blocks"), ==,
                    city_count_blocks(&game_file_game(file)->cities[0]));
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
            if (!format->import || test_is_absent_part(format->part) ||
                (format->part & (PART_SCREEN | PARTS_OF_LOOK) && sample != SAMPLE_OPEN))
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

TEST(cli, a_city_is_chosen_and_added_by_its_number)
{
    assert_runs("new --template blank a.tap");
    assert_runs("new b.tap");
    assert_runs("export b.tap city b.bin");
    assert_fails("import a.tap city b.bin a.tap --number 3",
                 "--number: “3” is not a whole number from 1 to 2");
    g_autoptr(GameFile) before = open_named("a.tap"), other = open_named("b.tap");
    assert_runs("import a.tap city b.bin a.tap --number 2");
    g_autoptr(GameFile) after = open_named("a.tap");
    g_autofree Game *expected = game_copy(before);
    expected->cities[++expected->last_city] = game_file_game(other)->cities[0];
    assert_same_game(game_file_game(after), expected);

    assert_runs("export a.tap city second.bin --number 2");
    g_autoptr(GBytes) imported = load("b.bin");
    assert_file_is("second.bin", imported);
    assert_fails("export a.tap city c.bin --number 3", "--number: “3” is not");
    assert_fails("export a.tap levels c.ini --number 1", "--number: it is only for");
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

static char *words_of(const char *story)
{
    g_auto(GStrv) words = g_strsplit(story, " ", -1);
    return g_strjoinv("", words);
}

TEST(cli, the_starter_and_the_original_swap_parts)
{
    g_autoptr(GameFile) original = sample_file(SAMPLE_TWO_FILE), starter = test_plain_file();
    if (!original)
        return;
    save("a.tap", game_file_tape(original));
    save("b.tap", game_file_tape(starter));
    assert_runs("take a.tap city,sprites,blocks,messages,levels,screen b.tap c.tap");
    assert_runs("convert c.tap d.tap --engine open");
    g_autoptr(GameFile) moved = open_named("d.tap");
    g_autofree Game *expected = game_copy(starter);
    expected->levels.pace = game_file_game(moved)->levels.pace;
    expected->levels.camera = CAMERA_CLASSIC;
    expected->levels.controls = KEY_SCHEME_ORIGINAL;
    /* Each engine wraps the same words to its own width. */
    for (int i = 0; i < expected->levels.rescue_count; i++) {
        char *story = expected->levels.rescues[i].story;
        const char *found = game_file_game(moved)->levels.rescues[i].story;
        g_autofree char *words = words_of(story), *found_words = words_of(found);
        g_assert_cmpstr(found_words, ==, words);
        memcpy(story, found, STORY_MAX_LENGTH);
    }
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
        {"convert bad.tap a.tap", "bad.tap: block 4 (the game’s code) has a bad checksum; --force"},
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
    g_auto(ShellResult) help = run("--help");
    g_auto(ShellResult) options = run("convert --help");
    g_auto(ShellResult) version = run("--version");
    g_assert_cmpint(help.status | options.status | version.status, ==, 0);
    g_assert_nonnull(strstr(help.output, "apply-patch"));
    g_assert_nonnull(strstr(options.output, "--engine"));
    g_assert_true(g_str_has_prefix(version.output, "formicary-cli "));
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

TEST(cli, nothing_but_a_tape_replaces_a_game)
{
    g_autoptr(GBytes) tape = sample_tape(SAMPLE_OPEN);
    save("a.tap", tape);
    g_autofree char *path = test_scratch_path("a.tap"), *soft = test_scratch_path("soft.png"),
                    *hard = test_scratch_path("hard.bps");
    g_assert_cmpint(symlink("a.tap", soft) | link(path, hard), ==, 0);
    static const char *const cases[][2] = {
        {"run a.tap --frames 1 --screenshot a.tap", "a.tap"},
        {"run a.tap --frames 1 --force --dump ./a.tap", "./a.tap"},
        {"render a.tap soft.png --view top", "soft.png"},
        {"export a.tap sprites soft.png", "soft.png"},
        {"make-patch a.tap a.tap hard.bps", "hard.bps"},
        {"new --template blank a.tap", "a.tap"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *line = g_strconcat(cases[i][1], ": that file holds a game", NULL);
        assert_fails(cases[i][0], line);
        assert_file_is("a.tap", tape);
        assert_file_is("hard.bps", tape);
    }
    assert_runs("new --force --template blank a.tap");
    assert_file_is("a.tap.bak", tape);
    assert_runs("convert a.tap.bak a.tap");
    assert_file_is("a.tap", tape);
}

static gboolean try_output(const char *name, GBytes *old, GBytes *bytes, gboolean is_source)
{
    save(name, old);
    g_autofree char *path = test_scratch_path(name);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    const gboolean written = output_write(file, bytes, is_source ? file : NULL, NULL);
    assert_file_is(name, written ? bytes : old);
    return written;
}

TEST(output, knows_a_game_from_an_earlier_output)
{
    g_autoptr(Spectrum) spectrum = test_spectrum(TEST_ROM_OPENSE);
    spectrum_run_frames(spectrum, NULL, 100);
    g_autoptr(Recording) recording = recording_new(spectrum);
    g_autoptr(GameFile) file = sample_file(SAMPLE_OPEN);
    GBytes *tape = game_file_tape(file);
    g_autoptr(GByteArray) other = tape_begin(TAPE_TAP), damaged = bytes_copy(tape);
    sample_append_other_program(other, TAPE_TAP);
    damaged->data[2] = 7;
    g_autoptr(GBytes) sna = snapshot_write(spectrum, SNAPSHOT_SNA, NULL),
                      szx = snapshot_write(spectrum, SNAPSHOT_SZX, NULL),
                      rzx = recording_write(recording, spectrum, NULL),
                      dump = g_bytes_new(spectrum->memory + RAM_START, RAM_SIZE);
    GBytes *const tapes[] = {bytes_of(other), bytes_of(damaged),
                             g_bytes_new_from_bytes(tape, 0, 9000),
                             must_build(file, game_file_game(file), TAPE_TZX),
                             sample_zip((SampleMember[]){{"a.tap", tape}}, 1)};
    for (size_t i = 0; i < G_N_ELEMENTS(tapes); i++) {
        g_assert_false(try_output("a.bin", tapes[i], dump, FALSE));
        g_assert_false(try_output("a.szx", tapes[i], szx, FALSE));
        g_assert_false(try_output("a.rzx", tapes[i], rzx, FALSE));
        g_bytes_unref(tapes[i]);
    }
    g_assert_false(try_output("a.sna", sna, dump, FALSE));
    g_assert_false(try_output("a.rzx", rzx, dump, FALSE));
    g_assert_false(try_output("a.sna", sna, sna, TRUE));
    g_assert_true(try_output("a.szx", sna, szx, FALSE));
    g_assert_true(try_output("a.rzx", rzx, rzx, FALSE));

    /* A screen whose first bytes spell a block of a tape. */
    memcpy(spectrum->memory + RAM_START, "\x02\x00\xFF\xFF", 4);
    g_autoptr(GBytes) lookalike = g_bytes_new(spectrum->memory + RAM_START, RAM_SIZE);
    g_assert_cmpint(library_identify(lookalike), ==, LIBSPECTRUM_ID_TAPE_TAP);
    g_assert_true(try_output("a.bin", lookalike, dump, FALSE));
}

TEST(cli, a_command_replaces_its_own_output)
{
    assert_runs("new a.tap");
    for (int round = 0; round < 2; round++) {
        assert_runs("run a.tap --frames 50 --screenshot shot.png --dump ram.bin");
        assert_runs("make-patch a.tap a.tap a.bps");
        assert_runs("convert a.tap b.tzx");
        for (const PartFormat *format = part_formats(); format->part_name; format++) {
            g_autofree char *export = g_strdup_printf("export a.tap %s %s.%s", format->part_name,
                                                      format->part_name, format->extension);
            if (!test_is_absent_part(format->part))
                assert_runs(export);
        }
    }
}

TEST(cli, a_file_that_is_no_plain_tape_is_not_replaced_by_the_tape_made_from_it)
{
    g_autoptr(GBytes) tape = sample_tape(SAMPLE_OPEN),
                      zip = sample_zip((SampleMember[]){{"a.tap", tape}}, 1);
    save("a.tap", zip);
    assert_fails("convert a.tap ./a.tap", "./a.tap: the game was not read from it as a plain tape");
    assert_fails("convert --engine open a.tap a.tap", "a.tap: the game was not read");
    assert_file_is("a.tap", zip);
}

TEST(cli, a_limit_on_file_size_is_an_ordinary_error)
{
    g_autoptr(GBytes) tape = sample_tape(SAMPLE_OPEN);
    save("a.tap", tape);
    assert_runs("export a.tap city city.bin");
    g_autoptr(GBytes) city = load("city.bin");
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10000, limit.rlim_max});
    assert_fails("new --force --template blank a.tap", "a.tap: file too large");
    assert_fails("run a.tap --frames 1 --dump city.bin", "city.bin: file too large");
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_file_is("a.tap", tape);
    assert_file_is("city.bin", city);
    g_autofree char *folder = test_scratch_path("");
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(listing));)
        g_assert_true(g_str_equal(name, "a.tap") || g_str_equal(name, "city.bin"));
}

TEST(cli, run_says_that_the_first_release_wants_sinclairs_rom)
{
    g_autoptr(GBytes) first = sample_tape(SAMPLE_ONE_BLOCK), later = sample_tape(SAMPLE_TWO_FILE),
                      sinclair = test_real_bytes("48.rom");
    if (!first || !later || !sinclair)
        return;
    g_autofree char *opense_path = rom_find("opense.rom");
    g_autoptr(GBytes) opense = bytes_load(opense_path);
    save("first.tzx", first);
    save("later.tap", later);
    save("48.rom", sinclair);
    save("opense.rom", opense);
    assert_runs("run first.tzx --frames 300 --rom 48.rom");
    assert_runs("run later.tap --frames 300 --rom opense.rom");
    g_auto(ShellResult) result = run("run first.tzx --frames 300 --rom opense.rom");
    g_assert_cmpint(result.status, ==, 0);
    g_assert_nonnull(strstr(result.errors, "first.tzx: this tape needs Sinclair’s ROM"));
}
