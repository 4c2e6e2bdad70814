#include "check/halls.h"
#include "formats/game_file.h"
#include "game/rescues.h"
#include "playtest/keys.h"
#include "rules/memory_map.h"
#include "support/games.h"
#include "support/machine.h"
#include "support/shell.h"
#include <json-glib/json-glib.h>

/* Unused arguments are NULL. */
static ShellResult run_check(const char *path, const char *a, const char *b, const char *c)
{
    return test_cli("check", (const char *[]){path, a, b, c, NULL});
}

static GBytes *read_file(const char *folder, const char *name)
{
    g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
    return g_file_load_bytes(file, NULL, NULL, NULL);
}

/* As someone else's emulator would: from the two files alone. */
static void assert_proof_wins(const char *folder, const char *stem, TestRom rom)
{
    g_autofree char *snapshot_name = g_strconcat(stem, ".sna", NULL);
    g_autofree char *keys_name = g_strconcat(stem, ".keys", NULL);
    g_autoptr(GBytes) snapshot = read_file(folder, snapshot_name);
    g_autoptr(GBytes) text = read_file(folder, keys_name);
    g_autoptr(GameFile) file = game_file_from_bytes(snapshot, OPEN_STRICT, NULL, NULL);
    g_autoptr(GArray) keys = keys_file_read(text, NULL);
    g_autoptr(Spectrum) spectrum = test_spectrum_from_snapshot(rom, snapshot);
    if (!spectrum)
        return;
    const Object *friend = (const Object *)(spectrum->memory + ADDRESS_OBJECTS) + OBJECT_FRIEND;
    uint16_t tick_address = game_file_tick_address(file);
    g_assert_cmphex(spectrum->cpu.pc, ==, tick_address);
    for (guint tick = 0; tick < keys->len; tick++) {
        g_assert_cmpint(friend->state, !=, FRIEND_RESCUED);
        spectrum->keys = g_array_index(keys, KeySet, tick);
        if (tick + 1 < keys->len)
            g_assert_true(spectrum_run_to(spectrum, NULL, tick_address, 30ull * SPECTRUM_HZ));
    }
    spectrum_run_frames(spectrum, NULL, 50);
    g_assert_cmpint(friend->state, ==, FRIEND_RESCUED);
}

static JsonArray *list_in(JsonNode *report, const char *name)
{
    return json_object_get_array_member(json_node_get_object(report), name);
}

static int count_spots(JsonNode *report, const char *reach, gboolean proved)
{
    int count = 0;
    for (guint i = 0; i < json_array_get_length(list_in(report, "spots")); i++) {
        JsonObject *spot = json_array_get_object_element(list_in(report, "spots"), i);
        g_assert_cmpint(json_object_get_int_member(spot, "rescue"), ==, (i + 7) / 4);
        g_assert_cmpint(json_object_get_int_member(spot, "spot"), ==, i ? (i - 1) % 4 + 1 : 1);
        count += g_str_equal(json_object_get_string_member(spot, "reach"), reach) &&
                 json_object_get_boolean_member_with_default(spot, "proved", FALSE) == proved;
    }
    return count;
}

TEST(command, reports_an_error_and_proves_the_rest)
{
    g_autofree Game *game = bare_game((Cell){60, 110, 0});
    game->levels.rescue_count = 2;
    game->levels.tweaks = TWEAK_TURN_KEYS;
    const Cell spots[] = {{50, 110, 2}, {30, 30, 6}, {70, 120, 0}, {72, 120, 0}};
    rescue_set_spots(&game->levels.rescues[1], spots, G_N_ELEMENTS(spots));
    build(game, 50, 110, 50, 110, 3);
    build(game, 30, 30, 30, 30, COLUMN_FULL);
    g_autofree char *path = test_save_game(game);
    g_autofree char *folder = test_scratch_path("new folder/proofs");

    g_auto(ShellResult) outcome = run_check(path, "--json", "--prove", folder);
    g_assert_cmpint(outcome.status, ==, 1);
    g_autoptr(JsonNode) report = json_from_string(outcome.output, NULL);
    g_assert_cmpint(count_spots(report, "on-foot", TRUE), ==, 3);
    g_assert_cmpint(count_spots(report, "with-ant", TRUE), ==, 1);
    g_assert_cmpint(count_spots(report, "unreachable", FALSE), ==, 1);
    g_assert_cmpint(json_array_get_length(list_in(report, "findings")), ==, 1);
    JsonObject *finding = json_array_get_object_element(list_in(report, "findings"), 0);
    g_assert_cmpstr(json_object_get_string_member(finding, "severity"), ==, "error");
    g_assert_cmpstr(json_object_get_string_member(finding, "text"), ==,
                    "Rescue 2, spot 2: the friend cannot be reached. The player gets as far as "
                    "(30, 29) at height 0, and is stopped by a step 6 blocks high");
    JsonObject *lost = json_array_get_object_element(list_in(report, "spots"), 2);
    g_assert_false(json_object_has_member(lost, "bites"));
    JsonObject *way_break = json_object_get_object_member(lost, "break");
    g_assert_cmpstr(json_object_get_string_member(way_break, "obstacle"), ==, "step");
    g_assert_cmpint(json_object_get_int_member(way_break, "size"), ==, 6);
    g_assert_cmpint(
        json_object_get_int_member(json_object_get_object_member(way_break, "beyond"), "z"), ==, 6);
    JsonObject *won = json_array_get_object_element(list_in(report, "spots"), 0);
    g_assert_cmpfloat_with_epsilon(json_object_get_double_member(won, "time_share") *
                                       game->levels.time * 3,
                                   json_object_get_int_member(won, "proof_ticks"), 0.01);
    g_assert_cmpint(json_object_get_int_member(won, "bites"), >=, 0);
    g_assert_null(read_file(folder, "2-2.keys"));
    g_assert_null(read_file(folder, "2-1.szx"));
    assert_proof_wins(folder, "2-1", TEST_ROM_OPENSE);

    /* A proof that no longer holds does not stay in the folder. */
    game->levels.rescues[1].spots[0] = spots[1];
    rescue_remove_spot(&game->levels.rescues[1], 3);
    g_free(test_save_game(game));
    g_auto(ShellResult) again = run_check(path, "--prove", folder, NULL);
    g_assert_nonnull(strstr(again.output, "Rescue 2, spot 1: unreachable; not proved\n"));
    g_assert_true(g_str_has_suffix(again.output, "\n2 errors\n"));
    g_assert_null(read_file(folder, "2-1.keys"));
    g_assert_null(read_file(folder, "2-1.sna"));
    g_assert_null(read_file(folder, "2-4.keys"));
}

TEST(command, proves_unless_it_is_to_be_quick)
{
    g_autofree Game *game = bare_game((Cell){60, 110, 0});
    g_autofree char *path = test_save_game(game);
    g_auto(ShellResult) full = run_check(path, NULL, NULL, NULL);
    g_assert_cmpint(full.status, ==, 0);
    g_assert_true(g_str_has_suffix(full.output, "; proved\nNo problems found\n"));
    g_auto(ShellResult) quick = run_check(path, "--quick", NULL, NULL);
    g_assert_cmpint(quick.status, ==, 0);
    g_assert_true(g_str_has_suffix(quick.output, "allowed\nNot proved yet\n"));
    for (int is_quick = 0; is_quick < 2; is_quick++) {
        g_auto(ShellResult) outcome = run_check(path, "--json", is_quick ? "--quick" : NULL, NULL);
        g_autoptr(JsonNode) report = json_from_string(outcome.output, NULL);
        g_assert_cmpint(json_object_get_boolean_member(json_node_get_object(report), "sound"), ==,
                        !is_quick);
    }
}

TEST(command, an_unproved_spot_is_an_error_that_says_why)
{
    g_autofree Game *game = bare_game((Cell){60, 110, 0});
    game->levels.start = game->levels.ant_homes[0];
    game->levels.energy = 1;
    g_autofree char *path = test_save_game(game);
    g_auto(ShellResult) outcome = run_check(path, NULL, NULL, NULL);
    g_assert_cmpint(outcome.status, ==, 1);
    g_assert_nonnull(strstr(outcome.output, "Error: Rescue 1, spot 1: the energy runs out"));
}

TEST(command, a_doubtful_spot_is_not_with_an_ant)
{
    g_autofree Game *game = bare_game((Cell){30, 30, 3});
    build(game, 30, 30, 30, 30, 7);
    g_autofree char *path = test_save_game(game);
    g_auto(ShellResult) outcome = run_check(path, "--json", "--quick", NULL);
    g_assert_cmpint(outcome.status, ==, 1);
    g_autoptr(JsonNode) report = json_from_string(outcome.output, NULL);
    g_assert_cmpint(count_spots(report, "doubtful", FALSE), ==, 1);
}

TEST(command, a_level_with_no_friend_is_one_spot_with_its_route)
{
    g_autofree Game *game =
        halls_game("escape", "exit 35,15;door 2 20,15;key 2 18,18;portal 1 12,12", "");
    rescue_set_number(&game->levels.rescues[0], LEVEL_TIME, 200);
    g_autofree char *path = test_save_game(game);
    g_auto(ShellResult) outcome = run_check(path, "--json", NULL, NULL);
    g_assert_cmpint(outcome.status, ==, 0);
    g_autoptr(JsonNode) report = json_from_string(outcome.output, NULL);
    g_assert_cmpint(json_array_get_length(list_in(report, "spots")), ==, 1);
    g_assert_cmpint(count_spots(report, "on-foot", TRUE), ==, 1);
    JsonObject *spot = json_array_get_object_element(list_in(report, "spots"), 0);
    g_assert_false(json_object_get_boolean_member(spot, "friend"));
    g_assert_cmpint(json_object_get_int_member(spot, "ticks_allowed"), ==, 600);
    g_autofree char *first_stop = json_to_string(
        json_array_get_element(json_object_get_array_member(spot, "route"), 0), FALSE);
    g_assert_cmpstr(first_stop, ==, "{\"kind\":\"key\",\"number\":2,\"x\":18,\"y\":18,\"z\":0}");
    JsonObject *finding = json_array_get_object_element(list_in(report, "findings"), 0);
    g_assert_cmpstr(json_object_get_string_member(finding, "kind"), ==, "portal-without-twin");
    g_assert_cmpint(json_object_get_int_member(finding, "rescue"), ==, 1);
    g_assert_cmpint(json_object_get_int_member(finding, "x"), ==, 12);
}

TEST(command, names_what_it_cannot_use)
{
    g_autofree Game *game = bare_game((Cell){60, 110, 0});
    g_autofree char *path = test_save_game(game);
    g_autofree char *missing = test_scratch_path("missing");
    g_autofree char *under_a_file = g_build_filename(path, "proofs", NULL);
    const char *const cases[][4] = {{missing, missing},
                                    {missing, path, "--rom", missing},
                                    {under_a_file, path, "--prove", under_a_file},
                                    {"--quick", path, "--quick", "--prove=proofs"}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(ShellResult) outcome = run_check(cases[i][1], cases[i][2], cases[i][3], NULL);
        g_assert_cmpint(outcome.status, ==, 2);
        g_assert_cmpstr(outcome.output, ==, "");
        g_assert_nonnull(strstr(outcome.errors, cases[i][0]));
        g_assert_cmpstr(strchr(outcome.errors, '\n'), ==, "\n");
    }
}

TEST(command, the_real_game)
{
    g_autofree char *path = test_real_path("ANTATTCK.TAP");
    if (!path)
        return;
    g_autofree char *folder = test_scratch_path("proofs");
#ifdef __SANITIZE_ADDRESS__
    const gboolean prove = FALSE; /* the replays would take most of a minute */
#else
    const gboolean prove = TRUE;
#endif
    g_auto(ShellResult) outcome =
        run_check(path, "--json", prove ? "--prove" : "--quick", prove ? folder : NULL);
    g_assert_cmpint(outcome.status, ==, 0);
    g_autoptr(JsonNode) report = json_from_string(outcome.output, NULL);
    g_assert_cmpint(count_spots(report, "on-foot", prove), ==, 25);
    g_assert_cmpint(count_spots(report, "with-ant", prove), ==, 12);
    g_assert_cmpint(json_array_get_length(list_in(report, "findings")), ==, 0);
    if (!prove)
        return;
    assert_proof_wins(folder, "10-4", TEST_ROM_SINCLAIR);
    g_autoptr(GBytes) with_rom = read_file(folder, "10-4.szx");
    g_assert_nonnull(with_rom);
}

TEST(command, does_not_judge_levels_that_it_cannot_read)
{
    g_autoptr(GBytes) real = test_real_bytes("antattac.sna");
    if (!real)
        return;
    size_t size;
    g_autofree uint8_t *bytes = g_bytes_unref_to_data(g_steal_pointer(&real), &size);
    /* The DATA of line 1011, with the second rescue's spots, becomes a REM. */
    uint8_t *line = bytes;
    while (line + 5 < bytes + size &&
           (line[0] << 8 | line[1] | line[4] << 16) != (1011 | 0xE4 << 16))
        line++;
    line[4] = 0xEA;
    g_autofree char *path = test_scratch_path("edited.sna");
    g_assert_true(g_file_set_contents(path, (const char *)bytes, size, NULL));
    g_auto(ShellResult) outcome = run_check(path, NULL, NULL, NULL);
    g_assert_cmpint(outcome.status, ==, 2);
    g_assert_nonnull(strstr(outcome.errors, "BASIC"));
}
