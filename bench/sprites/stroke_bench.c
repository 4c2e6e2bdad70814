/* From an event to the end of the frame that shows it in every preview and thumbnail. */
#include "app/sprites/sprites_page.h"
#include "sprites/page_driver.h"
#include "support/timing.h"

enum { STROKES = 10, ROUNDS = 16, MAX_VIEWS = 5 };

typedef struct {
    FmWindow *window;
    GtkEventController *events;
    FmPixelView *views[MAX_VIEWS];
    guint hashes[MAX_VIEWS];
    int view_count;
    bool waiting;
    double event_time;
    GArray *times;
    int late; /* previews that the first frame after an event left as they were */
} Watch;

static void on_changed(Watch *watch)
{
    watch->waiting = true;
}

static gboolean on_event(Watch *watch)
{
    if (!watch->waiting)
        watch->event_time = thread_milliseconds();
    return FALSE;
}

static gboolean on_any_event(Watch *watch)
{
    on_changed(watch);
    return FALSE;
}

static void on_painted(Watch *watch)
{
    const double spent = thread_milliseconds() - watch->event_time;
    for (int i = 0; i < watch->view_count; i++) {
        const guint hash = preview_hash(watch->views[i]);
        watch->late += watch->waiting && hash == watch->hashes[i];
        watch->hashes[i] = hash;
    }
    g_array_append_vals(watch->times, &spent, watch->waiting);
    watch->waiting = false;
}

static void watch_start(Watch *watch, FmWindow *window, const char *view_names)
{
    g_auto(GStrv) names = g_strsplit(view_names, " ", MAX_VIEWS);
    *watch = (Watch){window, gtk_event_controller_legacy_new(),
                     .times = g_array_new(FALSE, FALSE, sizeof(double))};
    for (; names[watch->view_count]; watch->view_count++)
        watch->views[watch->view_count] =
            FM_PIXEL_VIEW(driver_find(window, names[watch->view_count]));
    gtk_event_controller_set_propagation_phase(watch->events, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(watch->events, "event", G_CALLBACK(on_event), watch);
    gtk_widget_add_controller(GTK_WIDGET(window), watch->events);
    g_signal_connect_swapped(gtk_widget_get_frame_clock(GTK_WIDGET(window)), "after-paint",
                             G_CALLBACK(on_painted), watch);
    g_signal_connect_swapped(fm_window_get_document(window), "changed", G_CALLBACK(on_changed),
                             watch);
}

static void watch_report(Watch *watch, const char *what)
{
    GtkWidget *window = GTK_WIDGET(watch->window);
    g_autoptr(GArray) times = watch->times;
    g_signal_handlers_disconnect_by_data(gtk_widget_get_frame_clock(window), watch);
    g_signal_handlers_disconnect_by_data(fm_window_get_document(watch->window), watch);
    gtk_widget_remove_controller(window, watch->events);
    g_assert_cmpuint(times->len, >, 0);
    g_array_sort(times, compare_times);
    g_test_message("%d wide, %s: %u times, median %.2f ms, worst %.2f ms",
                   gtk_widget_get_width(window), what, times->len,
                   g_array_index(times, double, times->len / 2),
                   g_array_index(times, double, times->len - 1));
    g_assert_cmpint(watch->late, ==, 0);
}

static void measure(int width, int height, int frame, bool all, const char *view_names)
{
    g_autoptr(TestWindow) window = driver_window(width, height);
    driver_press("alt+2");
    gtk_widget_activate_action(GTK_WIDGET(fm_window_get_page(window)), "sprites.frame", "i", frame);
    press_each(all ? "ctrl+alt+a Delete" : "Delete");
    /* So that every dab can be seen: at the start, clear of the city, and with a mirrored twin,
     * since one of the two falls on the dithered ground's paper. */
    for (int i = 0; i < driver_game(window)->levels.rescue_count && frame < SPRITE_COUNT; i++)
        driver_press("n");
    driver_press("s");

    Watch watch;
    watch_start(&watch, window, view_names);
    for (int y = 3; y < 3 + STROKES; y++) {
        point_at_pixel(window, "picture_canvas", 1, y);
        driver_button(LEFT_BUTTON, TRUE);
        for (int x = 2; x < 8; x++)
            point_at_pixel(window, "picture_canvas", x, y);
        driver_button(LEFT_BUTTON, FALSE);
    }
    watch_report(&watch, all                    ? "a dab on all the sprites"
                         : frame < SPRITE_COUNT ? "a dab on a sprite"
                                                : "a dab on a block");
}

TEST(stroke, reaches_every_preview_in_the_next_frame)
{
    const char *views = "city_view walk_view masked_view unmasked_view";
    for (int all = 0; all < 2; all++) {
        measure(1024, 700, sprite_index_of_frame(FRAME_BOY), all, views);
        measure(1600, 900, sprite_index_of_frame(FRAME_BOY), all, views);
    }
    measure(1600, 900, FIRST_BLOCK_FRAME, false, "city_view wide_view");
}

/* Each command is undone, which is timed with it. */
TEST(commands, on_all_the_sprites)
{
    const char *const commands[][2] = {{"shift+h", "flip"},
                                       {"ctrl+v", "paste"},
                                       {"k", "auto-mask"},
                                       {"shift+m", "make all facings"}};
    g_autoptr(TestWindow) window = sprites_window();
    press_each("p ctrl+c ctrl+alt+a");
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        Watch watch;
        watch_start(&watch, window, "");
        for (int round = 0; round < ROUNDS; round++) {
            driver_press(commands[i][0]);
            driver_press("ctrl+z");
        }
        watch_report(&watch, commands[i][1]);
    }
}

TEST(frames, selecting_and_dragging)
{
    g_autoptr(TestWindow) window = sprites_window();
    FmSpriteEditor *editor =
        fm_sprites_page_get_editor(FM_SPRITES_PAGE(fm_window_get_page(window)));
    Watch watch;
    driver_press("p");
    watch_start(&watch, window, "");
    g_signal_connect_swapped(editor, "changed", G_CALLBACK(on_changed), &watch);
    for (int round = 0; round < ROUNDS; round++)
        press_each("ctrl+alt+a Escape");
    g_signal_handlers_disconnect_by_data(editor, &watch);
    watch_report(&watch, "select all the sprites, or one");

    driver_press("shift+a");
    driver_move(thumbnail_of(window, editor->frame), 10, 10);
    driver_button(LEFT_BUTTON, TRUE);
    watch_start(&watch, window, "");
    g_signal_connect_swapped(watch.events, "event", G_CALLBACK(on_any_event), &watch);
    for (int frame = 4; frame < 4 + ROUNDS; frame++)
        driver_move(thumbnail_of(window, frame), 10, 10);
    watch_report(&watch, "drag a person to the next thumbnail");
    driver_button(LEFT_BUTTON, FALSE);
}
