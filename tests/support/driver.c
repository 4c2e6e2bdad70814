#include "support/driver.h"

#include "app/settings.h"
#include "app/shell/application.h"
#include "app/shell/exchange.h"
#include "formats/pictures/png_file.h"
#include "support/display.h"
#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>
#include <math.h>

enum { REPEAT_MS = 12 };

static Display *display;
static GtkApplication *application;
static gboolean foreign_layout;
static GtkWidget *focused; /* weak: the window that the test last gave the keyboard to */

static void hold_back_sliders(GtkWidget *widget)
{
    const gboolean is_path_bar = g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkPathBar");
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        if (is_path_bar)
            gtk_widget_set_child_visible(child, FALSE);
        else
            hold_back_sliders(child);
}

/* GTK 4.8's path bar places its two arrows only once a thread has looked the folder up, and warns
 * if a frame comes first. Hidden until then, they are shown by the bar itself as it places them. */
static void mend_file_chooser(GListModel *windows, guint position, guint removed, guint added)
{
    g_autoptr(GtkWidget) window = added ? g_list_model_get_item(windows, position) : NULL;
    if (GTK_IS_FILE_CHOOSER_DIALOG(window))
        g_signal_connect(window, "realize", G_CALLBACK(hold_back_sliders), NULL);
}

/* GTK starts before the tests get folders of their own, which hide the system's icons and types. */
static void start_toolkit(void)
{
    static const char *const environment[][2] = {
        {"GTK_A11Y", "test"},
        {"GSETTINGS_BACKEND", "memory"},
        {"SDL_AUDIODRIVER", "dummy"},
        {"GIO_USE_VFS", "local"},
        {"GIO_USE_VOLUME_MONITOR", "unix"},
        {"GTK_USE_PORTAL", "0"},
        {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
        {"ADW_DISABLE_PORTAL", "1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(environment); i++)
        g_setenv(environment[i][0], environment[i][1], TRUE);
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *home = g_strconcat(program, "-home", NULL);
    g_mkdir_with_parents(home, 0700);
    g_setenv("XDG_DATA_HOME", home, TRUE);
    g_setenv("XDG_CONFIG_HOME", home, TRUE);
    display = display_start();
    application = GTK_APPLICATION(fm_application_new());
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                 FALSE, "gtk-recent-files-enabled", FALSE, NULL);
    g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(mend_file_chooser),
                     NULL);
    XkbSetAutoRepeatRate(display, XkbUseCoreKbd, REPEAT_MS, REPEAT_MS);
    gtk_recent_manager_get_default();
    g_content_type_set_mime_dirs(NULL);
    gtk_icon_theme_has_icon(gtk_icon_theme_get_for_display(gdk_display_get_default()),
                            "open-menu-symbolic");
}

__attribute__((constructor)) static void register_start(void)
{
    test_before_all(start_toolkit);
}

static GtkWidget *find_window(const char *name)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        if (driver_try_find(window, name))
            return window;
    }
    return NULL;
}

static void count_frame(int *count)
{
    ++*count;
}

static void wait_for_frame(GtkWidget *window)
{
    g_autoptr(GdkFrameClock) clock = g_object_ref(gtk_widget_get_frame_clock(window));
    int frames = 0;
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(count_frame), &frames);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    DRIVER_WAIT(frames || !gtk_widget_get_mapped(window));
    g_signal_handlers_disconnect_by_data(clock, &frames);
}

/* Bounded, because a running game always has something to do. */
static void run_pending(void)
{
    for (int i = 0; i < 200 && g_main_context_iteration(NULL, FALSE); i++)
        continue;
}

void driver_settle(void)
{
    XSync(display, False);
    gdk_display_sync(gdk_display_get_default());
    run_pending();
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        if (gtk_widget_get_mapped(window))
            wait_for_frame(window);
    }
    run_pending();
}

void driver_wait_step(gint64 started, const char *condition)
{
    if (g_get_monotonic_time() - started > G_TIME_SPAN_MINUTE) {
        driver_screenshot("gave-up");
        g_error("Gave up waiting for: %s", condition);
    }
    if (!g_main_context_iteration(NULL, FALSE))
        g_usleep(1000);
}

static Window x_window_of(GtkWidget *widget)
{
    return gdk_x11_surface_get_xid(gtk_native_get_surface(gtk_widget_get_native(widget)));
}

static gboolean is_viewable(GtkWidget *window)
{
    XWindowAttributes attributes;
    return gtk_widget_get_mapped(window) &&
           XGetWindowAttributes(display, x_window_of(window), &attributes) &&
           attributes.map_state == IsViewable;
}

void driver_focus(gpointer window)
{
    g_autoptr(GtkWidget) held = g_object_ref(window);
    DRIVER_WAIT(is_viewable(held) || !gtk_widget_get_visible(held));
    if (!gtk_widget_get_visible(held))
        return;
    g_set_weak_pointer(&focused, held);
    XRaiseWindow(display, x_window_of(window));
    XSetInputFocus(display, x_window_of(window), RevertToNone, CurrentTime);
    driver_settle();
}

void driver_animate(gboolean animate)
{
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", animate, NULL);
}

void driver_reset_settings(void)
{
    g_autoptr(GSettingsSchema) schema = NULL;
    g_object_get(fm_settings(), "settings-schema", &schema, NULL);
    g_auto(GStrv) keys = g_settings_schema_list_keys(schema);
    for (GStrv key = keys; *key; key++)
        g_settings_reset(fm_settings(), *key);
}

static gboolean is_progress_showing(void)
{
    GtkWidget *dialog = find_window("GtkSpinner");
    return dialog != focused && ADW_IS_MESSAGE_DIALOG(dialog);
}

/* On a slow machine a job shows its progress, which takes the keyboard. A user would wait for that,
 * and a window manager would then give the keyboard back. */
static void wait_for_keyboard(void)
{
    DRIVER_WAIT(!is_progress_showing());
    Window holder;
    int revert;
    XGetInputFocus(display, &holder, &revert);
    if (focused && gtk_widget_get_mapped(focused) &&
        (holder == None || holder == PointerRoot || holder == DefaultRootWindow(display)))
        driver_focus(focused);
}

void driver_unfocus(void)
{
    g_clear_weak_pointer(&focused);
    XSetInputFocus(display, None, RevertToNone, CurrentTime);
    driver_settle();
}

void driver_layout(const char *layout)
{
    g_autoptr(GSubprocess) tool =
        g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, "setxkbmap", layout, NULL);
    g_assert_true(g_subprocess_wait_check(tool, NULL, NULL));
    foreign_layout = !g_str_equal(layout, "us");
    driver_press("shift");
}

TestWindow *driver_window(int width, int height)
{
    FmWindow *window = fm_window_new(application);
    gtk_window_set_default_size(GTK_WINDOW(window), width, height);
    gtk_window_present(GTK_WINDOW(window));
    driver_focus(window);
    if (foreign_layout)
        driver_layout("us");
    return g_object_ref(window);
}

void driver_close(TestWindow *window)
{
    if (gtk_window_get_application(GTK_WINDOW(window)))
        fm_window_destroy(window);
    g_object_unref(window);
    driver_settle();
}

void driver_open(FmWindow *window, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GameFile) before =
        game_file_ref(fm_document_get_file(fm_window_get_document(window)));
    fm_take_dropped(window, file);
    DRIVER_WAIT(fm_document_get_file(fm_window_get_document(window)) != before);
    driver_focus(window);
}

const Game *driver_game(FmWindow *window)
{
    return fm_document_get_game(fm_window_get_document(window));
}

GtkWidget *driver_show_look(FmWindow *window, const char *tab)
{
    GtkWidget *look = GTK_WIDGET(fm_page_show(GTK_WIDGET(window), "look"));
    GtkStack *tabs = GTK_STACK(gtk_widget_get_template_child(look, G_OBJECT_TYPE(look), "tabs"));
    gtk_stack_set_visible_child_name(tabs, tab);
    return adw_bin_get_child(ADW_BIN(gtk_stack_get_visible_child(tabs)));
}

static gboolean answers_to(GtkWidget *widget, const char *name)
{
    const char *action =
        GTK_IS_ACTIONABLE(widget) ? gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)) : NULL;
    g_autofree char *detailed =
        action ? g_action_print_detailed_name(
                     action, gtk_actionable_get_action_target_value(GTK_ACTIONABLE(widget)))
               : NULL;
    return g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), name) == 0 ||
           g_str_equal(G_OBJECT_TYPE_NAME(widget), name) || g_strcmp0(detailed, name) == 0 ||
           (GTK_IS_LABEL(widget) && g_str_equal(gtk_label_get_text(GTK_LABEL(widget)), name));
}

GtkWidget *driver_try_find(gpointer root, const char *name)
{
    if (!gtk_widget_get_mapped(root))
        return NULL;
    GtkWidget *found = answers_to(root, name) ? root : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(root); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = driver_try_find(child, name);
    return found;
}

GtkWidget *driver_find(gpointer root, const char *name)
{
    GtkWidget *found = driver_try_find(root, name);
    if (!found) {
        driver_screenshot("gave-up");
        g_error("Nothing on the screen is called %s", name);
    }
    return found;
}

GtkWidget *driver_dialog(const char *name)
{
    DRIVER_WAIT(find_window(name));
    GtkWidget *dialog = find_window(name);
    driver_focus(dialog);
    return dialog;
}

static void return_focus(GtkWidget *dialog, GtkWindow *parent)
{
    DRIVER_WAIT(!gtk_widget_get_mapped(dialog));
    g_set_weak_pointer(&focused, GTK_WIDGET(parent));
    if (parent && gtk_widget_get_mapped(GTK_WIDGET(parent)))
        XSetInputFocus(display, x_window_of(GTK_WIDGET(parent)), RevertToNone, CurrentTime);
    driver_settle();
}

static GtkWindow *ref_parent(GtkWidget *dialog)
{
    GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(dialog));
    return parent ? g_object_ref(parent) : NULL;
}

void driver_answer(const char *label)
{
    DRIVER_WAIT(find_window(label) && !FM_IS_WINDOW(find_window(label)));
    g_autoptr(GtkWidget) dialog = g_object_ref(driver_dialog(label));
    g_autoptr(GtkWindow) parent = ref_parent(dialog);
    driver_click(driver_find(dialog, label));
    return_focus(dialog, parent);
}

gboolean driver_offer_file(const char *path)
{
    g_autoptr(GtkWidget) dialog = g_object_ref(driver_dialog("GtkFileChooserDialog"));
    g_autoptr(GtkWindow) parent = ref_parent(dialog);
    driver_press("ctrl+l");
    /* Set at once, because the chooser completes a path while it is being typed. */
    gtk_editable_set_text(GTK_EDITABLE(gtk_window_get_focus(GTK_WINDOW(dialog))), path);
    for (int tries = 0; tries < 200 && gtk_widget_get_mapped(dialog) && !find_window("Replace");
         tries++) {
        if (tries % 10 == 0)
            driver_press("Return");
        driver_settle();
    }
    if (gtk_widget_get_mapped(dialog) && !find_window("Replace"))
        return FALSE;
    if (gtk_widget_get_mapped(dialog))
        driver_answer("Replace");
    return_focus(dialog, parent);
    return TRUE;
}

void driver_choose_file(const char *path)
{
    g_assert_true(driver_offer_file(path));
}

void driver_move(GtkWidget *widget, double x, double y)
{
    GtkNative *native = gtk_widget_get_native(widget);
    graphene_point_t point;
    double inset_x, inset_y;
    int left, top;
    Window child;
    g_assert_true(
        gtk_widget_compute_point(widget, GTK_WIDGET(native), &GRAPHENE_POINT_INIT(x, y), &point));
    gtk_native_get_surface_transform(native, &inset_x, &inset_y);
    XTranslateCoordinates(display, x_window_of(widget), DefaultRootWindow(display), 0, 0, &left,
                          &top, &child);
    const int scale = gtk_widget_get_scale_factor(widget);
    XTestFakeMotionEvent(display, -1, left + (int)floor((point.x + inset_x) * scale),
                         top + (int)floor((point.y + inset_y) * scale), 0);
    /* GTK holds a motion until a frame begins, and one may already be under way. */
    driver_settle();
    driver_settle();
}

void driver_button(Button button, gboolean down)
{
    XTestFakeButtonEvent(display, button, down, 0);
    driver_settle();
}

static void click(Button button)
{
    XTestFakeButtonEvent(display, button, True, 0);
    driver_button(button, FALSE);
}

void driver_click_at(GtkWidget *widget, double x, double y, Button button)
{
    driver_move(widget, x, y);
    click(button);
}

static graphene_rect_t bounds_of(GtkWidget *widget)
{
    graphene_rect_t bounds;
    g_assert_true(
        gtk_widget_compute_bounds(widget, GTK_WIDGET(gtk_widget_get_native(widget)), &bounds));
    return bounds;
}

gboolean driver_is_in_sight(GtkWidget *widget)
{
    const graphene_rect_t bounds = bounds_of(widget);
    graphene_point_t middle;
    graphene_rect_get_center(&bounds, &middle);
    GtkWidget *there = gtk_widget_pick(GTK_WIDGET(gtk_widget_get_native(widget)), middle.x,
                                       middle.y, GTK_PICK_DEFAULT);
    return there && (there == widget || gtk_widget_is_ancestor(there, widget));
}

void driver_click(GtkWidget *widget)
{
    /* Work that ends in the background can move the widget while the pointer is on its way. */
    graphene_rect_t before, after;
    do {
        before = bounds_of(widget);
        driver_move(widget, gtk_widget_get_width(widget) / 2.0,
                    gtk_widget_get_height(widget) / 2.0);
        after = bounds_of(widget);
    } while (!graphene_rect_equal(&before, &after));
    click(LEFT_BUTTON);
}

void driver_drag(GtkWidget *widget, double from_x, double from_y, double to_x, double to_y,
                 Button button)
{
    driver_move(widget, from_x, from_y);
    driver_button(button, TRUE);
    driver_move(widget, to_x, to_y);
    driver_button(button, FALSE);
}

static void send_key(KeySym symbol, gboolean down)
{
    const KeyCode code = XKeysymToKeycode(display, symbol);
    g_assert_cmpint(code, !=, 0);
    XTestFakeKeyEvent(display, code, down, 0);
}

static void send_keys(const char *keys, gboolean down)
{
    if (down)
        wait_for_keyboard();
    g_auto(GStrv) names = g_strsplit(keys, "+", -1);
    for (guint count = g_strv_length(names), i = 0; i < count; i++) {
        const char *name = names[down ? i : count - 1 - i];
        send_key(g_str_equal(name, "ctrl")    ? XK_Control_L
                 : g_str_equal(name, "shift") ? XK_Shift_L
                 : g_str_equal(name, "alt")   ? XK_Alt_L
                                              : XStringToKeysym(name),
                 down);
    }
}

gboolean driver_has_key(guint keyval)
{
    return XKeysymToKeycode(display, keyval) != 0;
}

void driver_hold(const char *keys, gboolean down)
{
    send_keys(keys, down);
    driver_settle();
}

static gboolean count_press(GSignalInvocationHint *hint, guint count, const GValue *values,
                            gpointer presses)
{
    *(int *)presses += gdk_event_get_event_type(g_value_peek_pointer(&values[1])) == GDK_KEY_PRESS;
    return TRUE;
}

static gboolean has_keyboard(void)
{
    Window focus;
    int revert;
    XGetInputFocus(display, &focus, &revert);
    return focus != None;
}

void driver_repeat(const char *keys, int times)
{
    const guint signal = g_signal_lookup("event", GDK_TYPE_SURFACE);
    int presses = 0;
    const gulong hook = g_signal_add_emission_hook(signal, 0, count_press, &presses, NULL);
    XAutoRepeatOn(display);
    send_keys(keys, TRUE);
    DRIVER_WAIT(presses >= times || !has_keyboard());
    XAutoRepeatOff(display);
    driver_hold(keys, FALSE);
    g_signal_remove_emission_hook(signal, hook);
}

void driver_hold_code(int keycode, gboolean down)
{
    XTestFakeKeyEvent(display, keycode, down, 0);
    driver_settle();
}

void driver_press(const char *keys)
{
    send_keys(keys, TRUE);
    driver_hold(keys, FALSE);
}

void driver_type(const char *text)
{
    for (const char *letter = text; *letter; letter++) {
        const KeySym symbol = (KeySym)*letter;
        const gboolean shifted =
            XkbKeycodeToKeysym(display, XKeysymToKeycode(display, symbol), 0, 0) != symbol;
        if (shifted)
            send_key(XK_Shift_L, TRUE);
        send_key(symbol, TRUE);
        send_key(symbol, FALSE);
        if (shifted)
            send_key(XK_Shift_L, FALSE);
    }
    driver_settle();
}

void driver_screenshot(const char *name)
{
    const char *folder = g_getenv("FORMICARY_SCREENSHOTS");
    if (!folder)
        return;
    gdk_display_sync(gdk_display_get_default());
    int width = 1, height = 1;
    for (const GList *window = gtk_application_get_windows(application); window;
         window = window->next) {
        XWindowAttributes place;
        if (gtk_widget_get_mapped(window->data) &&
            XGetWindowAttributes(display, x_window_of(window->data), &place)) {
            width = CLAMP(place.x + place.width, width, DisplayWidth(display, 0));
            height = CLAMP(place.y + place.height, height, DisplayHeight(display, 0));
        }
    }
    XImage *image =
        XGetImage(display, DefaultRootWindow(display), 0, 0, width, height, AllPlanes, ZPixmap);
    g_autoptr(Picture) picture = picture_new(width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            picture_row(picture, y)[x] = COLOUR_INK | XGetPixel(image, x, y);
    XDestroyImage(image);
    g_autoptr(GBytes) png = png_file_encode(picture);
    g_autofree char *path = g_strdup_printf("%s/%s.png", folder, name);
    g_assert_true(
        g_file_set_contents(path, g_bytes_get_data(png, NULL), g_bytes_get_size(png), NULL));
}
