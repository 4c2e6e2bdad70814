/* The window's small comforts: its notes, its manual, the title, and going on where it ended. */
#include "app/play/player.h"
#include "app/settings.h"
#include "app/shell/last_sitting.h"
#include "shell/fixture.h"
#include "shell/tour.h"
#include <glib/gstdio.h>

static void show_note(FmWindow *window)
{
    activate(window, "win.notify",
             "“castle.png” could be one of several parts. Drop it on that "
             "part’s page, or use Import.");
    driver_settle();
}

static void check_note(FmWindow *window)
{
    graphene_rect_t note, tool;
    g_assert_true(gtk_widget_compute_bounds(driver_find(driver_find(window, "FmNotice"), "label"),
                                            GTK_WIDGET(window), &note));
    g_autoptr(GPtrArray) widgets = tour_list_widgets(window);
    for (guint i = 0; i < widgets->len; i++) {
        GtkWidget *widget = widgets->pdata[i];
        if ((GTK_IS_BUTTON(widget) || GTK_IS_TEXT(widget)) && driver_is_in_sight(widget) &&
            gtk_widget_compute_bounds(widget, GTK_WIDGET(window), &tool) &&
            graphene_rect_intersection(&note, &tool, NULL))
            tour_complain(widget, "a note covers it");
    }
}

static void check_new_note(FmWindow *window, const Scene *scene)
{
    show_note(window);
    g_autofree char *name = g_strconcat("note-", scene->name, NULL);
    driver_screenshot(name);
    check_note(window);
}

TEST(edges, a_note_covers_no_tool)
{
    tour(check_new_note);
}

TEST(edges, a_note_makes_way_for_the_next_page)
{
    g_autoptr(TestWindow) window = driver_window(1280, 800);
    /* Built beforehand, so that the note does not fade first. */
    driver_press("alt+2");
    driver_press("alt+1");
    show_note(window);
    driver_press("alt+2");
    check_note(window);
}

static void wait_frames(FmPlayer *player, int count)
{
    const Progress *progress = &fm_player_get_report(player)->progress;
    const uint64_t until = progress->frame + count;
    DRIVER_WAIT(progress->frame >= until);
}

TEST(edges, plays_from_the_title)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    FmPlayer *player = fm_player_for(fm_window_get_document(window));
    driver_press("ctrl+t");
    DRIVER_WAIT(fm_player_get_report(player)->picture);
    wait_frames(player, 5);
    driver_screenshot("title");
    g_assert_false(fm_player_get_report(player)->progress.loading);
    g_assert_cmpuint(fm_player_get_trail(player)->len, ==, 0);
    driver_press("g");
    while (fm_player_get_trail(player)->len < 5) {
        wait_frames(player, 25);
        driver_press("z");
    }
    g_assert_cmphex(fm_player_get_state(player)->objects[OBJECT_PLAYER].base, ==, FRAME_GIRL);
}

static TestWindow *start_again(void)
{
    FmWindow *window = fm_window_new(GTK_APPLICATION(g_application_get_default()));
    fm_last_sitting_resume(window);
    DRIVER_WAIT(gtk_widget_get_visible(GTK_WIDGET(window)));
    driver_focus(window);
    return g_object_ref(window);
}

static GVariant *view_of(FmWindow *window)
{
    FmPage *page = fm_window_get_page(window);
    g_autoptr(GVariantDict) view = g_variant_dict_new(NULL);
    if (FM_PAGE_GET_CLASS(page)->save_view)
        FM_PAGE_GET_CLASS(page)->save_view(page, view);
    return g_variant_ref_sink(g_variant_dict_end(view));
}

TEST(edges, starts_with_the_last_file_page_and_view)
{
    static const char *const sittings[][4] = {{"alt+1", "w", "minus"},
                                              {"alt+2", "Page_Down"},
                                              {"alt+3"},
                                              {"alt+4", "w", "bracketright"},
                                              {"alt+5"}};
    g_autofree char *path = write_tape("game.tap", 500);
    for (size_t i = 0; i < G_N_ELEMENTS(sittings); i++) {
        g_autoptr(TestWindow) first = driver_window(1024, 700);
        driver_open(first, path);
        for (const char *const *key = sittings[i]; *key; key++)
            driver_press(*key);
        const GType page = G_OBJECT_TYPE(fm_window_get_page(first));
        g_autoptr(GVariant) view = view_of(first);
        const GType focus = G_OBJECT_TYPE(gtk_window_get_focus(GTK_WINDOW(first)));
        driver_press("ctrl+w");

        g_autoptr(TestWindow) second = start_again();
        g_autoptr(GVariant) restored = view_of(second);
        g_assert_cmpint(driver_game(second)->levels.time, ==, 500);
        g_assert_false(is_modified(second));
        g_assert_true(G_OBJECT_TYPE(fm_window_get_page(second)) == page);
        g_assert_cmpvariant(restored, view);
        g_assert_cmpstr(G_OBJECT_TYPE_NAME(gtk_window_get_focus(GTK_WINDOW(second))), ==,
                        g_type_name(focus));
    }

    g_unlink(path);
    g_autoptr(TestWindow) window = start_again();
    g_assert_null(fm_document_get_origin(fm_window_get_document(window))->location);
    g_assert_nonnull(driver_find(driver_find(window, "FmNotice"), "label"));
    driver_reset_settings();
}

static gboolean file_holds(const char *path, const char *text)
{
    g_autofree char *contents = NULL;
    return g_file_get_contents(path, &contents, NULL, NULL) && strstr(contents, text);
}

static void assert_link_leads_somewhere(const char *folder, const char *from, const char *link)
{
    g_auto(GStrv) parts = g_strsplit(link, "#", 2);
    g_autofree char *path = g_build_filename(folder, *parts[0] ? parts[0] : from, NULL);
    g_autofree char *anchor = g_strdup_printf("id=\"%s\"", parts[1] ? parts[1] : "");
    if (!file_holds(path, parts[1] ? anchor : ""))
        g_test_fail_printf("%s links to %s", from, link);
}

TEST(edges, every_link_in_the_manual_leads_somewhere)
{
    g_autofree char *folder = test_built_path("docs/manual");
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GRegex) links = g_regex_new("(?:href|src)=\"(?!\\w+:)([^\"]+)", 0, 0, NULL);
    int count = 0;
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL), *page = NULL;
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_str_has_suffix(name, ".html"))
            continue;
        g_assert_true(g_file_get_contents(path, &page, NULL, NULL));
        for (g_regex_match(links, page, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL), count++) {
            g_autofree char *link = g_match_info_fetch(match, 1);
            assert_link_leads_somewhere(folder, name, link);
        }
    }
    g_assert_cmpint(count, >, 100);
}

TEST(edges, the_manual_opens_at_the_page_in_hand)
{
    g_autofree char *copy = test_scratch_path("shown.html");
    g_autofree char *command = g_strdup_printf("cp %%f %s", copy);
    g_autoptr(GAppInfo) browser = g_app_info_create_from_commandline(command, NULL, 0, NULL);
    g_assert_true(g_app_info_set_as_default_for_type(browser, "x-scheme-handler/file", NULL));
    G_GNUC_UNUSED g_autoptr(TestWindow) window = driver_window(1024, 700);
    driver_press("alt+3");
    driver_press("shift+F1");
    DRIVER_WAIT(file_holds(copy, "<title>Messages</title>"));
}
