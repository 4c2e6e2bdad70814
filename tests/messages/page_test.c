#include "app/messages/message_screen.h"
#include "app/messages/messages_page.h"
#include "app/messages/piano_roll.h"
#include "game/message/events.h"
#include "game/message/text.h"
#include "support/driver.h"

#define assert_stored(window, number, expected)                                                    \
    do {                                                                                           \
        g_autofree char *stored = message_bank_text(&driver_game(window)->messages, number);       \
        g_assert_cmpstr(stored, ==, expected);                                                     \
    } while (0)

#define assert_code(window, expected)                                                              \
    do {                                                                                           \
        g_autofree char *shown = NULL;                                                             \
        g_object_get(code_buffer(window), "text", &shown, NULL);                                   \
        g_assert_cmpstr(shown, ==, expected);                                                      \
    } while (0)

static GtkTextBuffer *code_buffer(FmWindow *window)
{
    return gtk_text_view_get_buffer(GTK_TEXT_VIEW(driver_find(window, "code")));
}

static FmMessageStage *settled_stage(FmWindow *window)
{
    FmMessageStage *stage =
        fm_messages_page_get_stage(FM_MESSAGES_PAGE(fm_window_get_page(window)));
    DRIVER_WAIT(fm_message_stage_is_current(stage));
    g_assert_cmpstr(fm_message_stage_get_failure(stage), ==, NULL);
    return stage;
}

/* On the Messages page, with this as the first message. */
static TestWindow *window_with(const char *text)
{
    TestWindow *window = driver_window(1024, 700);
    driver_press("alt+3");
    gtk_text_buffer_set_text(code_buffer(window), text, -1);
    fm_document_interrupt(fm_window_get_document(window));
    return window;
}

/* NULL, with the test skipped, when the real game is absent. */
static TestWindow *window_with_original(void)
{
    g_autofree char *tape = test_real_path("ANTATTCK.TAP");
    if (!tape)
        return NULL;
    TestWindow *window = driver_window(1024, 700);
    driver_open(window, tape);
    driver_press("alt+3");
    return window;
}

static void point_at_box(GtkWidget *widget, graphene_rect_t box)
{
    driver_move(widget, box.origin.x + box.size.width / 2, box.origin.y + box.size.height / 2);
}

static void point_at_cell(FmWindow *window, int row, int column)
{
    GtkWidget *screen = driver_find(window, "screen");
    point_at_box(screen,
                 fm_message_screen_get_cell(FM_MESSAGE_SCREEN(screen), (TextCell){row, column}));
}

static void point_at_step(FmWindow *window, int step, int pitch)
{
    GtkWidget *roll = driver_find(window, "roll");
    point_at_box(roll, fm_roll_box(fm_piano_roll_get_rows(FM_PIANO_ROLL(roll)), step, 1, pitch));
}

static void click(Button button)
{
    driver_button(button, TRUE);
    driver_button(button, FALSE);
}

TEST(messages_page, text_is_typed_coloured_and_dragged_on_the_screen)
{
    g_autoptr(TestWindow) window = window_with("{note 3 x4}");
    point_at_cell(window, 4, 6);
    click(LEFT_BUTTON);
    driver_type("Hi {");
    driver_press("BackSpace");
    driver_click(driver_find(window, "messages.ink(2)"));
    driver_type("you");
    assert_stored(window, 1, "{at 4,6}Hi {ink 2}you{note 3 x4}{view 56}");

    point_at_cell(window, 4, 7);
    driver_button(LEFT_BUTTON, TRUE);
    point_at_cell(window, 6, 9);
    point_at_cell(window, 12, 11);
    driver_button(LEFT_BUTTON, FALSE);
    driver_click(driver_find(window, "messages.paper(6)"));
    driver_click(driver_find(window, "messages.view-paper(5)"));
    assert_code(window, "{view black on cyan}{at 12,10}{paper yellow}Hi {ink red}you{note D5 x4}"
                        "{view black on white}");

    const ScreenShot *shot = fm_message_stage_get_shot(settled_stage(window));
    g_assert_cmpint(shot->bytes[screen_attribute_offset(13, 12 * 8)], ==, 6 * 8 + 2);
    g_assert_cmpint(shot->bytes[screen_attribute_offset(13, 2 * 8)], ==, 40);
    driver_screenshot("messages");
    for (int i = 0; i < 3; i++)
        driver_press("ctrl+z");
    assert_code(window, "{at 4,6}Hi {ink red}you{note D5 x4}{view black on white}");
}

TEST(messages_page, the_first_click_selects_a_phrase_and_the_next_goes_into_it)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    driver_press("alt+3");
    point_at_cell(window, 14, 12);
    click(LEFT_BUTTON);
    driver_type("OW");
    point_at_cell(window, 14, 16);
    click(LEFT_BUTTON);
    driver_type("O");
    g_autofree char *text = message_bank_text(&driver_game(window)->messages, 1);
    *strstr(text, "{note") = '\0';
    g_assert_cmpstr(text, ==, "{centre 14}{paper 6}OOW");
}

TEST(messages_page, dead_keys_and_pasted_signs_give_the_nearest_letters)
{
    g_autoptr(TestWindow) window = window_with("{at 3,3}ADI");
    driver_layout("es");
    driver_press("dead_acute");
    driver_press("shift+o");
    driver_press("ntilde");
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), "\t“ő”…");
    driver_press("ctrl+v");
    DRIVER_WAIT(gtk_text_buffer_get_char_count(code_buffer(window)) > 13);
    assert_stored(window, 1, "{at 3,3}ADIÓñ \"o\"...");
    gtk_text_buffer_set_text(code_buffer(window), "{at 3,3}¿QUÉ…", -1);
    assert_code(window, "{at 3,3}¿QUÉ...");
}

TEST(messages_page, text_beside_the_view_goes_in_with_a_warning)
{
    g_autoptr(TestWindow) window = window_with("{at 14,25}TOO WIDE!");
    assert_stored(window, 1, "{at 14,25}TOO WIDE!");
    g_assert_nonnull(
        strstr(gtk_label_get_text(GTK_LABEL(driver_find(window, "problem"))), "row 14, column 31"));
    settled_stage(window);
    driver_settle();
    driver_screenshot("messages-leftover");
}

TEST(messages_page, centred_text_wraps_as_it_is_typed_and_pasted)
{
    g_autoptr(TestWindow) window = window_with("{at 15,3}{paper red}{note C♯5}OH");
    driver_press("ctrl+e");
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)),
                           " NO\r\nTHAT WAS A VERY LONG WAY TO FALL\n");
    driver_press("ctrl+v");
    DRIVER_WAIT(gtk_text_buffer_get_char_count(code_buffer(window)) > 60);
    driver_press("alt+Down");
    driver_press("alt+Up");
    driver_type("EN");
    point_at_cell(window, 13, 15);
    driver_button(LEFT_BUTTON, TRUE);
    point_at_cell(window, 5, 16);
    driver_button(LEFT_BUTTON, FALSE);
    assert_code(window,
                "{centre 5}{paper red}{note C#5}OH NO{line}THAT WAS A VERY LONG WAY TO FALLEN");
    const ScreenShot *shot = fm_message_stage_get_shot(settled_stage(window));
    for (int column = 1; column <= 30; column++)
        g_assert_cmpint(shot->bytes[screen_attribute_offset(column, 7 * 8)] == 2 * 8, ==,
                        column >= 13 && column < 19);
}

TEST(messages_page, the_message_in_hand_is_its_view)
{
    g_autoptr(TestWindow) window = window_with("");
    FmPage *page = fm_window_get_page(window);
    const FmMessageEditor *editor = fm_messages_page_get_editor(FM_MESSAGES_PAGE(page));
    g_autoptr(GVariantDict) view = g_variant_dict_new(NULL);
    driver_press("alt+Down");
    FM_PAGE_GET_CLASS(page)->save_view(page, view);
    driver_press("alt+Down");
    FM_PAGE_GET_CLASS(page)->restore_view(page, view);
    g_assert_cmpint(editor->number, ==, 2);
    g_variant_dict_insert(view, "message", "i", 99);
    FM_PAGE_GET_CLASS(page)->restore_view(page, view);
    g_assert_cmpint(editor->number, ==, MESSAGE_COUNT);
}

TEST(messages_page, the_page_fits_a_small_window_even_with_a_fault)
{
    g_autoptr(TestWindow) window = window_with("{ink orange}");
    driver_settle();
    int width, height;
    gtk_widget_measure(GTK_WIDGET(window), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                       NULL);
    gtk_widget_measure(GTK_WIDGET(window), GTK_ORIENTATION_VERTICAL, 1024, &height, NULL, NULL,
                       NULL);
    g_assert_cmpint(width, <=, 1024);
    g_assert_cmpint(height, <=, 640);
}

TEST(messages_page, the_keyboard_alone_will_do)
{
    g_autoptr(TestWindow) window = window_with("{at 3,3}AB");
    const char *const keys[] = {"ctrl+Down", "ctrl+b", "Down", "ctrl+shift+b", "alt+c", "t"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        driver_press(keys[i]);
    assert_stored(window, 1, "{view 120}{at 4,3}{bright 1}AB{at 5,5}{time}{view 56}");
}

TEST(messages_page, the_coded_text_and_the_screen_share_a_selection)
{
    g_autoptr(TestWindow) window = window_with("{AT 3, 3}ABC");
    driver_click(driver_find(window, "code"));
    driver_press("shift+Left");
    driver_click(driver_find(window, "messages.flash"));
    assert_code(window, "{at 3,3}AB{flash on}C{view black on white}");
    driver_type("DE");
    driver_press("Return");
    assert_stored(window, 1, "{at 3,3}AB{flash 1}DE{view 56}");
}

TEST(messages_page, a_fault_is_marked_kept_and_never_stored)
{
    g_autoptr(TestWindow) window = window_with("{at 21,30}A");
    driver_click(driver_find(window, "code"));
    driver_type("BCD");
    assert_stored(window, 1, "{at 21,30}AB");
    g_assert_nonnull(
        strstr(gtk_label_get_text(GTK_LABEL(driver_find(window, "problem"))), "scroll?"));
    GtkTextIter at;
    gtk_text_buffer_get_iter_at_offset(code_buffer(window), &at, strlen("{at 21,30}AB"));
    g_assert_true(gtk_text_iter_starts_tag(
        &at,
        gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(code_buffer(window)), "fatal")));
    settled_stage(window);
    driver_screenshot("messages-fault");

    driver_press("alt+Down");
    g_assert_null(driver_try_find(window, "problem"));
    driver_press("alt+2");
    g_autofree char *drafts = fm_window_describe_drafts(window);
    g_assert_nonnull(strstr(drafts, "“Message 1”"));
    driver_press("alt+3");
    driver_press("alt+Up");
    assert_code(window, "{at 21,30}ABCD");
    driver_press("ctrl+z");
    assert_code(window, "{at 21,30}AB");
    g_assert_null(fm_window_describe_drafts(window));
}

TEST(messages_page, a_draft_goes_in_when_room_is_made)
{
    g_autoptr(TestWindow) window = window_with_original();
    if (!window)
        return;
    gtk_text_buffer_set_text(code_buffer(window), "{noise}{noise}", -1);
    g_assert_null(driver_try_find(window, "messages.add"));
    g_assert_null(driver_try_find(window, "A door opens"));
    driver_press("alt+Down");
    g_autoptr(GString) long_text = g_string_new(NULL);
    const MessageBank *bank = &driver_game(window)->messages;
    for (size_t i = 0; i <= message_bank_room(bank) + message_bank_body(bank, 2).length; i++)
        g_string_append(long_text, "{note 1}");
    gtk_text_buffer_set_text(code_buffer(window), long_text->str, -1);
    g_assert_nonnull(strstr(gtk_label_get_text(GTK_LABEL(driver_find(window, "problem"))), "room"));
    driver_press("alt+Up");
    gtk_text_buffer_set_text(code_buffer(window), "", -1);
    assert_stored(window, 2, long_text->str);
    g_assert_cmpstr(gtk_label_get_text(GTK_LABEL(driver_find(window, "room"))), ==, "1 byte left");
}

TEST(messages_page, the_piano_roll_makes_a_tune_that_plays)
{
    g_autoptr(TestWindow) window = window_with("{at 3,3}A");
    point_at_step(window, 0, 2);
    driver_button(LEFT_BUTTON, TRUE);
    point_at_step(window, 7, 4);
    driver_button(LEFT_BUTTON, FALSE);
    point_at_step(window, 9, PITCH_OF_NOISE);
    click(LEFT_BUTTON);
    assert_stored(window, 1, "{at 3,3}A{note 4 x8}{noise}");
    driver_press("Return");
    driver_press("Up");
    driver_press("shift+Right");
    point_at_step(window, 8, 9);
    click(RIGHT_BUTTON);
    assert_code(window, "{at 3,3}A{note D#5 x8}{rest x2}");

    FmMessageStage *stage = settled_stage(window);
    g_assert_cmpfloat_with_epsilon(fm_message_stage_get_seconds(stage), 10 * 0.038, 0.05);
    gtk_widget_activate_action(driver_find(window, "roll"), "messages.play", NULL);
    g_assert_cmpfloat(fm_message_stage_get_progress(stage), >=, 0);
    DRIVER_WAIT(fm_message_stage_get_progress(stage) < 0);
}

TEST(messages_page, the_roll_follows_a_note_through_three_octaves)
{
    g_autoptr(TestWindow) window = window_with("");
    point_at_step(window, 0, 2);
    click(LEFT_BUTTON);
    driver_press("shift+Down");
    driver_press("shift+Down");
    point_at_step(window, 1, -9);
    click(LEFT_BUTTON);
    driver_press("space");
    assert_code(window, "{note C#4}{note D4}{rest}");
    driver_press("Return");
    assert_code(window, "{note C#4}{note D4}{rest}{note D4}");
    settled_stage(window);
    driver_screenshot("messages-low-notes");
}

TEST(messages_page, a_tune_has_the_whole_roll_and_no_screen)
{
    g_autoptr(TestWindow) window = window_with("");
    fm_message_editor_set_number(
        fm_messages_page_get_editor(FM_MESSAGES_PAGE(fm_window_get_page(window))),
        MESSAGE_TITLE_TUNE);
    g_assert_cmpfloat(fm_message_stage_get_seconds(settled_stage(window)), >, 2);
    g_assert_null(driver_try_find(window, "screen"));
    g_assert_true(g_str_has_prefix(gtk_label_get_text(GTK_LABEL(driver_find(window, "duration"))),
                                   "Lasts 2"));
    driver_screenshot("messages-tune");

    gtk_text_buffer_set_text(code_buffer(window), "", -1);
    driver_settle();
    static const int pitches[] = {LOWEST_NOTE, PITCH_OF_REST, HIGHEST_NOTE};
    for (size_t i = 0; i < G_N_ELEMENTS(pitches); i++) {
        point_at_step(window, (int)i, pitches[i]);
        click(LEFT_BUTTON);
    }
    assert_stored(window, MESSAGE_TITLE_TUNE, "{note B3}{rest}{note C#7}");
    gtk_text_buffer_insert_at_cursor(code_buffer(window), "LA", -1);
    g_autofree char *drafts = fm_window_describe_drafts(window);
    g_assert_nonnull(strstr(drafts, "a tune holds only"));
}

TEST(messages_page, the_originals_roll_has_no_rest)
{
    g_autoptr(TestWindow) window = window_with_original();
    if (!window)
        return;
    gtk_text_buffer_set_text(code_buffer(window), "{note 0}", -1);
    point_at_step(window, 0, 0);
    click(LEFT_BUTTON);
    driver_press("Down");
    assert_stored(window, 1, "{noise}");
    gtk_text_buffer_insert_at_cursor(code_buffer(window), "{rest}", -1);
    assert_stored(window, 1, "{noise}");
    g_assert_nonnull(
        strstr(gtk_label_get_text(GTK_LABEL(driver_find(window, "problem"))), "open engine"));
}

TEST(messages_page, escape_cancels_a_drag_and_unreadable_text_is_left_alone)
{
    g_autoptr(TestWindow) window = window_with("{at 3,3}AB");
    point_at_cell(window, 3, 3);
    driver_button(LEFT_BUTTON, TRUE);
    point_at_cell(window, 8, 8);
    assert_code(window, "{at 8,8}AB");
    driver_press("Escape");
    point_at_cell(window, 9, 9);
    driver_button(LEFT_BUTTON, FALSE);
    assert_code(window, "{at 3,3}AB");

    gtk_text_buffer_set_text(code_buffer(window), "{at 3,3}<b>CAFЯ & %s", -1);
    g_assert_nonnull(strstr(gtk_label_get_text(GTK_LABEL(driver_find(window, "problem"))), "Я"));
    driver_type("X");
    assert_code(window, "{at 3,3}<b>CAFЯ & %s");
    driver_click(driver_find(window, "messages.revert"));
    g_assert_null(fm_window_describe_drafts(window));
}

TEST(messages_page, looking_at_every_message_of_the_original_changes_nothing)
{
    g_autoptr(TestWindow) window = window_with_original();
    if (!window)
        return;
    for (int number = 1; number < MESSAGE_COUNT; number++) {
        g_assert_null(driver_try_find(window, "draft_heading"));
        driver_press("alt+Down");
    }
    g_assert_cmpfloat_with_epsilon(fm_message_stage_get_seconds(settled_stage(window)), 9.5, 0.3);
    point_at_cell(window, 2, 3);
    click(LEFT_BUTTON);
    driver_press("alt+Up");
    g_assert_false(fm_document_is_modified(fm_window_get_document(window)));
}

TEST(messages_page, messages_for_signs_are_added_moved_and_removed)
{
    g_autoptr(TestWindow) window = window_with("");
    FmMessageEditor *editor =
        fm_messages_page_get_editor(FM_MESSAGES_PAGE(fm_window_get_page(window)));
    driver_click(driver_find(window, "messages.add"));
    g_assert_cmpfloat(fm_message_stage_get_seconds(settled_stage(window)), >, 0.5);
    DRIVER_WAIT(driver_is_in_sight(driver_find(window, "For Signs")));
    driver_screenshot("messages-sign");
    gtk_text_buffer_set_text(code_buffer(window), "{at 3,3}A", -1);
    driver_press("ctrl+m");
    gtk_text_buffer_set_text(code_buffer(window), "{at 3,3}B", -1);
    driver_press("alt+shift+Up");
    g_assert_cmpint(editor->number, ==, 18);
    assert_stored(window, 18, "{at 3,3}B");
    driver_press("alt+Delete");
    assert_code(window, "{at 3,3}A");
    assert_stored(window, 19, "");

    driver_press("ctrl+m");
    driver_press("ctrl+z");
    g_assert_cmpint(editor->number, ==, 18);
    driver_press("alt+Down");
    g_assert_cmpint(editor->number, ==, MESSAGE_FIRST_EVENT);
    g_assert_cmpfloat(fm_message_stage_get_seconds(settled_stage(window)), <, 0.2);
    driver_screenshot("messages-event");
    gtk_text_buffer_set_text(code_buffer(window), "{note 2}", -1);
    assert_stored(window, MESSAGE_FIRST_EVENT, "{note 2}");
}
