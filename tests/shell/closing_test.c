#include "shell/fixture.h"

#include "app/check/checker.h"
#include "app/job.h"
#include "app/look/look_page.h"
#include "app/play/player.h"
#include <sys/resource.h>

static int alive;

static void count_down(gpointer unused, GObject *gone)
{
    alive--;
}

static void watch(gpointer object)
{
    alive++;
    g_object_weak_ref(object, count_down, NULL);
}

static void watch_our_widgets(GtkWidget *widget)
{
    if (g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "Fm"))
        watch(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        watch_our_widgets(child);
}

TEST(closing, a_window_in_the_middle_of_every_kind_of_work_is_freed)
{
    TestWindow *window = driver_window(1024, 700);
    FmDocument *document = fm_window_get_document(window);
    for (int tab = 0; tab < FM_LOOK_TAB_COUNT; tab++) {
        driver_show_look(window, fm_look_tabs[tab].name);
        driver_settle();
    }
    driver_press("alt+3");
    driver_click(driver_find(window, "Music"));
    const char *const keys[] = {"alt+1", "n", "v", "3", "alt+2", "alt+5", "alt+4", "F9", "F5"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        driver_press(keys[i]);
    DRIVER_WAIT(fm_player_get_state(fm_player_for(document)));
    fm_checker_prove(fm_checker_for(document));
    DRIVER_WAIT(fm_checker_get_proofs(fm_checker_for(document))->running);

    watch_our_widgets(GTK_WIDGET(window));
    watch(document);
    watch(fm_player_for(document));
    watch(fm_checker_for(document));
    /* Each of these starts more work, which the window does not live to see. */
    edit_time(window, 501);
    activate(window, "win.page", "messages");
    activate(window, "win.play", NULL);
    driver_close(window);
    DRIVER_WAIT(alive == 0);
}

TEST(closing, discarding_leaves_the_other_windows_working)
{
    g_autoptr(TestWindow) other = driver_window(1024, 700);
    FmWindow *window = driver_window(1024, 700);
    g_object_unref(window);
    watch(window);
    edit_time(window, 501);
    driver_press("ctrl+w");
    driver_click(driver_find(driver_dialog("Discard"), "Discard"));
    DRIVER_WAIT(alive == 0);
    driver_focus(other);
    driver_press("alt+2");
    g_assert_nonnull(driver_try_find(other, "FmSpritesPage"));
}

TEST(closing, a_menu_that_is_open_does_not_keep_the_keyboard)
{
    g_autoptr(TestWindow) other = driver_window(1024, 700);
    TestWindow *window = driver_window(1024, 700);
    driver_press("F10");
    driver_find(window, "GtkPopoverMenu");
    driver_close(window);
    driver_focus(other);
    driver_press("alt+2");
    g_assert_nonnull(driver_try_find(other, "FmSpritesPage"));
}

TEST(closing, works_from_full_screen)
{
    static const char *const keys[] = {"ctrl+w", "ctrl+q"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autoptr(TestWindow) window = driver_window(1024, 700);
        edit_time(window, 501);
        driver_press("F5");
        driver_press("F11");
        driver_dialog("FmPlayScreen");
        driver_press(keys[i]);
        driver_answer("Discard");
        g_assert_cmpuint(g_list_model_get_n_items(gtk_window_get_toplevels()), ==, 0);
    }
}

TEST(closing, a_file_size_limit_does_not_end_the_program)
{
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){5000, before.rlim_max});
    edit_time(window, 501);
    GtkWidget *notice = driver_find(window, "FmNotice");
    DRIVER_WAIT(driver_try_find(notice, "label"));
    setrlimit(RLIMIT_FSIZE, &before);
    g_assert_cmpstr(gtk_label_get_text(GTK_LABEL(driver_find(notice, "label"))), ==,
                    "Unsaved changes cannot be kept safe from a crash: file too large");
    g_assert_true(is_modified(window));
}

static gpointer drop_reference(gpointer object)
{
    g_object_unref(object);
    return NULL;
}

TEST(closing, an_icon_that_a_thread_lets_go_is_freed_by_the_window)
{
    g_autoptr(GFile) file = g_file_new_for_path("icon.svg");
    GtkIconPaintable *icon = gtk_icon_paintable_new_for_file(file, 16, 1);
    watch(icon);
    g_thread_join(g_thread_new(NULL, drop_reference, icon));
    g_assert_cmpint(alive, ==, 1);
    DRIVER_WAIT(alive == 0);
}

static int job_may_end, job_has_ended;

static void wait_for_leave(FmJob *job, GCancellable *cancellable, GError **error)
{
    while (!g_atomic_int_get(&job_may_end))
        g_usleep(1000);
}

static void fail_if_done(FmJob *job, GtkWidget *owner, const GError *error)
{
    g_assert_not_reached();
}

static void note_end(FmJob *job)
{
    job_has_ended = TRUE;
}

static void give_leave(gpointer unused)
{
    g_assert_cmpuint(g_list_model_get_n_items(gtk_window_get_toplevels()), ==, 0);
    g_atomic_int_set(&job_may_end, TRUE);
}

TEST(closing, a_slow_job_does_not_bring_a_closed_window_back)
{
    TestWindow *window = driver_window(1024, 700);
    const FmJob job = {wait_for_leave, fail_if_done, note_end};
    fm_job_run(GTK_WIDGET(window), "Slow", g_memdup2(&job, sizeof job));
    g_timeout_add_once(400, give_leave, NULL);
    driver_close(window);
    DRIVER_WAIT(job_has_ended);
}
