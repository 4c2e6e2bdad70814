#include "app/messages/messages_page.h"
#include "app/shell/exchange.h"
#include "game/tune_choices.h"
#include "music/modules.h"
#include "support/driver.h"

static TestWindow *music_window(void)
{
    TestWindow *window = driver_window(1024, 640);
    fm_page_show(GTK_WIDGET(fm_window_get_page(window)), "messages");
    driver_settle();
    driver_click(driver_find(window, "Music"));
    return window;
}

static void act(FmWindow *window, const char *action)
{
    GtkWidget *button = driver_find(window, action);
    gtk_widget_grab_focus(button);
    driver_press("space");
}

static void choose(FmWindow *window, const char *row, guint index)
{
    adw_combo_row_set_selected(ADW_COMBO_ROW(driver_find(window, row)), index);
    driver_settle();
}

static const char *icon_of(FmWindow *window, const char *action)
{
    return gtk_button_get_icon_name(GTK_BUTTON(driver_find(window, action)));
}

TEST(window, the_switch_is_in_sight_when_the_list_is_folded_away)
{
    g_autoptr(TestWindow) window = driver_window(1024, 640);
    driver_press("alt+3");
    driver_press("F9");
    DRIVER_WAIT(!driver_try_find(window, "FmMessageList"));
    driver_screenshot("music-folded");
    driver_click(driver_find(window, "Music"));
    g_assert_nonnull(driver_try_find(window, "FmMusicView"));
    driver_screenshot("music-beside");
    driver_click(driver_find(fm_window_get_page(window), "Messages"));
    g_assert_nonnull(driver_try_find(window, "FmPianoRoll"));
}

TEST(window, a_link_to_a_message_turns_back_from_the_music)
{
    g_autoptr(TestWindow) window = music_window();
    driver_press("alt+1");
    fm_messages_show(GTK_WIDGET(window), 3);
    driver_settle();
    g_assert_true(gtk_widget_is_focus(driver_find(window, "FmMessageScreen")));
    g_assert_cmpint(
        fm_messages_page_get_editor(FM_MESSAGES_PAGE(fm_window_get_page(window)))->number, ==, 3);
}

TEST(window, ready_made_tunes_are_heard_added_chosen_and_removed)
{
    g_autoptr(TestWindow) window = music_window();
    driver_screenshot("music-empty");
    act(window, "music.hear(18)");
    g_assert_cmpstr(icon_of(window, "music.hear(18)"), ==, "media-playback-stop-symbolic");
    act(window, "music.hear(16)");
    g_assert_cmpstr(icon_of(window, "music.hear(18)"), ==, "media-playback-start-symbolic");

    act(window, "music.add(16)");
    DRIVER_WAIT(driver_try_find(window, "128K"));
    act(window, "music.add(17)");
    act(window, "music.add(18)");
    const Levels *levels = &driver_game(window)->levels;
    g_assert_cmpint(levels->tunes[TUNE_FOR_TITLE], ==, 1);
    g_assert_cmpint(levels->tunes[TUNE_FOR_RESCUES], ==, 2);
    choose(window, "ending_tune", 3);
    g_assert_cmpint(driver_game(window)->levels.tunes[TUNE_FOR_ENDING], ==, 3);
    act(window, "music.hear(2)");
    driver_screenshot("music-tunes");

    /* The message is out of sight, so its keys do nothing. */
    const MessageBank *messages = &driver_game(window)->messages;
    g_autofree MessageBank *before = g_memdup2(messages, sizeof *messages);
    driver_press("ctrl+m");
    g_assert_cmpmem(&driver_game(window)->messages, sizeof *before, before, sizeof *before);

    act(window, "music.remove(1)");
    g_assert_cmpint(driver_game(window)->levels.tunes[TUNE_FOR_ENDING], ==, 2);
    g_assert_null(driver_try_find(window, "music.hear(2)"));
    driver_press("ctrl+z");
    g_assert_cmpstr(icon_of(window, "music.hear(2)"), ==, "media-playback-start-symbolic");

    fm_page_show(GTK_WIDGET(fm_window_get_page(window)), "levels");
    driver_settle();
    driver_click(driver_find(window, "Rescue 1"));
    choose(window, "own_tune", 4);
    g_assert_cmpint(rescue_tune(&driver_game(window)->levels.rescues[0]), ==, 3);
    gtk_widget_grab_focus(driver_find(window, "own_tune"));
    driver_screenshot("music-rescue");
}

TEST(window, an_imported_or_dropped_module_plays_and_is_exported_the_same)
{
    g_autoptr(TestWindow) window = music_window();
    g_autoptr(GBytes) module = test_module((ModuleParts){.tracks[0] = BYTES(0x60)});
    g_autofree char *path = test_scratch_path("A.PT3"), *out = test_scratch_path("out.pt3");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_file_set_contents(path, g_bytes_get_data(module, NULL), 300, NULL);
    fm_take_dropped(window, file);
    driver_dialog("Could Not Import “A.PT3”");
    driver_answer("Close");

    g_file_set_contents(path, g_bytes_get_data(module, NULL), (gssize)g_bytes_get_size(module),
                        NULL);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.import-music", "s", "music");
    driver_choose_file(path);
    DRIVER_WAIT(music_count(&driver_game(window)->music) == 1);
    driver_focus(window);
    driver_press("ctrl+z");
    g_assert_cmpint(music_count(&driver_game(window)->music), ==, 0);
    fm_take_dropped(window, file);
    DRIVER_WAIT(music_count(&driver_game(window)->music) == 1);
    g_assert_cmpint(levels_tune_in(&driver_game(window)->levels, 0), ==, 1);
    driver_find(window, "1. A <test> & %s");

    act(window, "music.export(0)");
    driver_choose_file(out);
    DRIVER_WAIT(g_file_test(out, G_FILE_TEST_EXISTS));
    g_autoptr(GMappedFile) exported = g_mapped_file_new(out, FALSE, NULL);
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(exported);
    g_assert_true(g_bytes_equal(bytes, module));
}
