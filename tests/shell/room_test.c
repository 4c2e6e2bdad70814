/* The meter in the header. */
#include "app/play/player.h"
#include "engine/rig.h"
#include "formats/game_file_machine.h"
#include "rules/memory_map.h"
#include "shell/fixture.h"
#include "support/games.h"
#include "support/shell.h"
#include "web/web_page.h"

/* A chunk from a later release fills all but about `left` bytes of a 48K. */
static char *write_nearly_full_tape(const Game *game, int left)
{
    g_autoptr(GameFile) plain = game_file_new_open(game, NULL);
    Room room;
    g_assert_true(game_file_room(plain, game, &room));
    g_autoptr(GBytes) tape =
        rig_tape_with_chunk(game, room.size - room.used - left, CHUNK_OPTIONAL);
    return test_scratch_file("full.tap", tape);
}

static void assert_info_agrees(FmWindow *window, const char *machine)
{
    g_auto(ShellResult) result = test_shell("formicary-cli info --json full.tap | sed -n "
                                            "'s/.*\"\\(machine\\|room\\)\" : \\(.*\\),/\\2/p'");
    g_autofree char *tooltip =
        g_strdup(gtk_widget_get_tooltip_text(driver_find(window, "FmRoomMeter")));
    g_autofree char *expected =
        g_strdup_printf("\"%s\"\n%.*s\n", machine, (int)strcspn(tooltip, " "), tooltip);
    g_assert_cmpstr(result.output, ==, expected);
}

TEST(room, the_edit_that_tips_a_game_over_says_so)
{
    static const char outgrown[] =
        "The game has outgrown a 48K Spectrum, so its tape now needs a 128K";
    g_autoptr(TestWindow) window = driver_window(1024, 640);
    g_autofree char *path = write_nearly_full_tape(driver_game(window), 20);
    driver_open(window, path);
    driver_settle();
    assert_info_agrees(window, "48k");

    Game game = *driver_game(window);
    g_assert_true(wording_set(&game.wording, WORDING_AUTHOR, "Åse Ødegård, Iñés", NULL));
    g_assert_true(fm_document_commit(fm_window_get_document(window), &game, "author", NULL));
    DRIVER_WAIT(driver_try_find(window, outgrown));
    driver_find(window, "128K");
    driver_screenshot("room-outgrown");
    activate(window, "win.save", NULL);
    DRIVER_WAIT(!is_modified(window));
    assert_info_agrees(window, "128k");

    activate(window, "win.undo", NULL);
    DRIVER_WAIT(driver_try_find(window, "The game fits a 48K Spectrum again"));
    activate(window, "win.redo", NULL);
    DRIVER_WAIT(driver_try_find(window, outgrown));

    /* Another file is no edit. */
    g_autofree char *small = write_tape("small.tap", 500);
    driver_open(window, small);
    DRIVER_WAIT(driver_try_find(window, "48K"));
    g_assert_null(driver_try_find(window, "The game fits a 48K Spectrum again"));
}

static Spectrum *copy_after_ticks(FmPlayer *player, guint count)
{
    const guint before = fm_player_get_trail(player)->len;
    DRIVER_WAIT(fm_player_get_trail(player)->len >= before + count);
    return fm_player_copy_machine(player);
}

TEST(room, a_128k_game_plays_takes_edits_rewinds_and_becomes_a_page)
{
    g_autoptr(TestWindow) window = driver_window(1024, 640);
    FmDocument *document = fm_window_get_document(window);
    FmPlayer *player = fm_player_for(document);
    g_autofree char *path = write_nearly_full_tape(driver_game(window), -20000);
    driver_open(window, path);
    driver_press("F5");
    g_autoptr(Spectrum) before = copy_after_ticks(player, 4);
    g_assert_cmpint(before->model, ==, SPECTRUM_128K);
    driver_screenshot("room-playing-128k");

    Game game = *driver_game(window);
    game.cities[0].columns[0][0] ^= COLUMN_FULL;
    g_assert_true(fm_document_commit(document, &game, "build", NULL));
    g_autoptr(Spectrum) after = copy_after_ticks(player, 2);
    g_assert_cmphex(after->memory[ADDRESS_CITY] ^ before->memory[ADDRESS_CITY], ==, COLUMN_FULL);
    driver_hold("BackSpace", TRUE);
    DRIVER_WAIT(fm_player_get_trail(player)->len == 1);
    driver_hold("BackSpace", FALSE);

    g_autoptr(GBytes) page = web_page_make(fm_document_get_file(document), &game, NULL);
    g_autoptr(GameFile) opened = test_open(page);
    g_assert_cmphex(game_diff(game_file_game(opened), &game), ==, 0);
    g_assert_cmpint(game_file_machine(opened, &game), ==, SPECTRUM_128K);
}
