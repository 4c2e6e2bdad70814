#include "monkey/monkey.h"

#include "app/ground/ground_view.h"
#include "monkey/dialogs.h"
#include "shell/fixture.h"
#include "shell/tour.h"

enum { MOST_WINDOWS = 3, MOST_REPEATS = 16 };

typedef struct {
    GRand *random;
    GStrv props;
    GtkWindow *window; /* the one in hand */
    char *held_key;
    Button held_button; /* 0 for none */
} Monkey;

typedef void Step(Monkey *monkey);

typedef struct {
    Step *step;
    int percent;
} Habit;

static int below(Monkey *monkey, int limit)
{
    return g_rand_int_range(monkey->random, 0, limit);
}

#define ONE_OF(monkey, array) ((array)[below(monkey, G_N_ELEMENTS(array))])

static gpointer one_in(Monkey *monkey, GPtrArray *array)
{
    return array->len ? array->pdata[below(monkey, array->len)] : NULL;
}

static const char *any_prop(Monkey *monkey)
{
    return monkey->props[below(monkey, g_strv_length(monkey->props))];
}

static void add_shortcuts(GPtrArray *keys, const FmCommand *commands)
{
    for (const FmCommand *command = commands; command && command->label; command++) {
        g_auto(GStrv) shortcuts = g_strsplit(command->shortcut ? command->shortcut : "", " ", -1);
        for (GStrv shortcut = shortcuts; *shortcut; shortcut++) {
            guint keyval;
            GdkModifierType held;
            if (gtk_accelerator_parse(*shortcut, &keyval, &held) && driver_has_key(keyval))
                g_ptr_array_add(keys, g_strconcat(held & GDK_CONTROL_MASK ? "ctrl+" : "",
                                                  held & GDK_SHIFT_MASK ? "shift+" : "",
                                                  held & GDK_ALT_MASK ? "alt+" : "",
                                                  gdk_keyval_name(keyval), NULL));
        }
    }
}

static char *any_keys(Monkey *monkey)
{
    static const char *const plain[] = {
        "Up",   "Down", "Left", "Right", "Return",      "space",  "Escape",    "Tab",   "Delete",
        "Home", "End",  "a",    "v",     "shift+grave", "ctrl+z", "BackSpace", "ctrl+v"};
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
    const int kind = below(monkey, 6);
    if (kind == 0)
        add_shortcuts(keys, fm_window_commands);
    else if (kind < 4 && FM_IS_WINDOW(monkey->window))
        add_shortcuts(keys,
                      FM_PAGE_GET_CLASS(fm_window_get_page(FM_WINDOW(monkey->window)))->commands);
    if (kind == 1 && driver_try_find(monkey->window, "FmGroundView"))
        add_shortcuts(keys, fm_ground_commands);
    return g_strdup(keys->len ? one_in(monkey, keys) : ONE_OF(monkey, plain));
}

static void press(Monkey *monkey)
{
    g_autofree char *keys = any_keys(monkey);
    g_test_message("press %s", keys);
    driver_press(keys);
}

static void repeat(Monkey *monkey)
{
    g_autofree char *keys = any_keys(monkey);
    g_test_message("repeat %s", keys);
    driver_repeat(keys, g_str_equal(keys, "ctrl+shift+n") ? 2 : 2 + below(monkey, MOST_REPEATS));
}

static void let_go(Monkey *monkey)
{
    g_autofree char *key = g_steal_pointer(&monkey->held_key);
    if (key)
        driver_hold(key, FALSE);
    if (monkey->held_button)
        driver_button(monkey->held_button, FALSE);
    monkey->held_button = 0;
}

static void hold_through_other_steps(Monkey *monkey)
{
    static const char *const keys[] = {"Up",    "Left", "space", "Return",    "grave",
                                       "shift", "ctrl", "alt",   "BackSpace", "w"};
    let_go(monkey);
    monkey->held_key = g_strdup(ONE_OF(monkey, keys));
    g_test_message("hold %s", monkey->held_key);
    driver_hold(monkey->held_key, TRUE);
}

static void type(Monkey *monkey)
{
    static const char *const texts[] = {
        "7",     "1,500", "700 ",    "-1",        "99999999999", "64, 64, 2", "HELLO THERE",
        "~~~~~", "{at ",  "{ink 2}", "{note 14}", "<b>&%s\"",    "{view 300}"};
    const char *text = ONE_OF(monkey, texts);
    g_test_message("type %s", text);
    driver_type(text);
}

static gboolean is_control(GtkWidget *widget)
{
    return (GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_SWITCH(widget) ||
            GTK_IS_TEXT(widget) || GTK_IS_TEXT_VIEW(widget) || GTK_IS_RANGE(widget) ||
            GTK_IS_LIST_BOX_ROW(widget) || GTK_IS_FLOW_BOX_CHILD(widget) ||
            g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkModelButton") ||
            g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkListItemWidget")) &&
           /* These need a window manager. */
           !gtk_widget_get_ancestor(widget, GTK_TYPE_WINDOW_CONTROLS);
}

static gboolean is_canvas(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    return g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "Fm") && !GTK_IS_WINDOW(widget) &&
           !FM_IS_PAGE(widget) && !is_control(widget) && g_list_model_get_n_items(controllers);
}

/* In an open menu if there is one, since that takes all clicks. */
static GtkWidget *ref_any_widget(Monkey *monkey, gboolean (*fits)(GtkWidget *))
{
    g_autoptr(GPtrArray) widgets = tour_list_widgets(monkey->window);
    for (guint i = widgets->len; i-- > 0 && fits == is_control;)
        if (GTK_IS_POPOVER(widgets->pdata[i])) {
            g_autoptr(GPtrArray) all = widgets;
            widgets = tour_list_widgets(all->pdata[i]);
            break;
        }
    for (guint i = widgets->len; i-- > 0;) {
        GtkWidget *widget = widgets->pdata[i];
        if (!fits(widget) || !gtk_widget_is_sensitive(widget) || !driver_is_in_sight(widget))
            g_ptr_array_remove_index(widgets, i);
    }
    return widgets->len ? g_object_ref(one_in(monkey, widgets)) : NULL;
}

static void point_into(Monkey *monkey, GtkWidget *widget)
{
    const double x = g_rand_double(monkey->random), y = g_rand_double(monkey->random);
    if (gtk_widget_get_mapped(widget))
        driver_move(widget, x * gtk_widget_get_width(widget), y * gtk_widget_get_height(widget));
}

static void click_one(Monkey *monkey, gboolean (*fits)(GtkWidget *))
{
    g_autoptr(GtkWidget) widget = ref_any_widget(monkey, fits);
    if (!widget)
        return;
    const char *action =
        GTK_IS_ACTIONABLE(widget) ? gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)) : NULL;
    g_test_message("click %s %s", G_OBJECT_TYPE_NAME(widget), action ? action : "");
    let_go(monkey);
    driver_click_at(widget, gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0,
                    LEFT_BUTTON);
}

static void click_control(Monkey *monkey)
{
    click_one(monkey, is_control);
}

/* Now and then the button stays down, so that the next steps come in the middle of the drag. */
static void point_and_press(Monkey *monkey, gboolean (*fits)(GtkWidget *))
{
    static const Button buttons[] = {LEFT_BUTTON,   LEFT_BUTTON, LEFT_BUTTON, RIGHT_BUTTON,
                                     MIDDLE_BUTTON, WHEEL_UP,    WHEEL_DOWN};
    g_autoptr(GtkWidget) widget = ref_any_widget(monkey, fits);
    const Button button = ONE_OF(monkey, buttons);
    if (!widget || button == monkey->held_button)
        return;
    g_test_message("button %d on %s", button, G_OBJECT_TYPE_NAME(widget));
    point_into(monkey, widget);
    driver_button(button, TRUE);
    if (below(monkey, 3))
        point_into(monkey, widget);
    if (button <= RIGHT_BUTTON && !monkey->held_button && !below(monkey, 4))
        monkey->held_button = button;
    else
        driver_button(button, FALSE);
}

static void use_canvas(Monkey *monkey)
{
    point_and_press(monkey, is_canvas);
}

static void turn_page(Monkey *monkey)
{
    g_autofree char *keys = g_strdup_printf("alt+%d", 1 + below(monkey, 6));
    g_test_message("press %s", keys);
    let_go(monkey);
    driver_press(keys);
}

static void drop_a_file(Monkey *monkey)
{
    const char *path = any_prop(monkey);
    g_test_message("drop %s", path);
    drop(FM_WINDOW(monkey->window), path);
}

static void resize(Monkey *monkey)
{
    const int width = 1024 + below(monkey, 600), height = 640 + below(monkey, 300);
    g_test_message("resize to %d by %d", width, height);
    gtk_window_set_default_size(monkey->window, width, height);
}

static void close_window(Monkey *monkey)
{
    g_test_message("close %s", G_OBJECT_TYPE_NAME(monkey->window));
    gtk_window_close(monkey->window);
}

static void quit(Monkey *monkey)
{
    g_test_message("quit");
    g_action_group_activate_action(G_ACTION_GROUP(g_application_get_default()), "quit", NULL);
}

static void follow_a_habit(Monkey *monkey, const Habit *habit)
{
    for (int chance = below(monkey, 100); (chance -= habit->percent) >= 0;)
        habit++;
    habit->step(monkey);
}

static void use_editor(Monkey *monkey)
{
    static const Habit habits[] = {
        {press, 24},       {click_control, 24}, {use_canvas, 22},
        {repeat, 6},       {type, 6},           {hold_through_other_steps, 3},
        {let_go, 5},       {turn_page, 5},      {drop_a_file, 3},
        {close_window, 1}, {resize, 1},
    };
    follow_a_habit(monkey, habits);
}

static gboolean is_map(GtkWidget *widget)
{
    return g_str_equal(G_OBJECT_TYPE_NAME(widget), "FmMapCanvas");
}

static gboolean is_placing_control(GtkWidget *widget)
{
    return is_control(widget) &&
           (gtk_widget_get_ancestor(widget, g_type_from_name("FmPalette")) ||
            gtk_widget_get_ancestor(widget, g_type_from_name("FmCitySwitcher")));
}

static void use_map(Monkey *monkey)
{
    point_and_press(monkey, is_map);
}

static void click_placing_control(Monkey *monkey)
{
    click_one(monkey, is_placing_control);
}

static void press_placing_key(Monkey *monkey)
{
    g_auto(GStrv) all = g_strsplit(
        "shift+t shift+n shift+p shift+u shift+j shift+r ctrl+bracketright ctrl+bracketleft Escape "
        "Delete ctrl+z ctrl+shift+z ctrl+a ctrl+c ctrl+x ctrl+v z m p alt+Right alt+Page_Up "
        "ctrl+Page_Down bracketright Return Right alt+1 alt+4",
        " ", -1);
    const char *keys = all[below(monkey, g_strv_length(all))];
    g_test_message("press %s", keys);
    driver_press(keys);
}

static void place_things(Monkey *monkey)
{
    static const Habit habits[] = {{press_placing_key, 36},
                                   {use_map, 36},
                                   {click_placing_control, 20},
                                   {hold_through_other_steps, 3},
                                   {let_go, 5}};
    follow_a_habit(monkey, habits);
}

/* Never with clicks, which could wander out of the test's folder. */
static void use_file_chooser(Monkey *monkey)
{
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(monkey->window);
    const gboolean saving = gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SAVE;
    g_autofree char *suggested = saving ? gtk_file_chooser_get_current_name(chooser) : NULL;
    g_autofree char *name = g_strdup_printf("%u %s", g_rand_int(monkey->random), suggested);
    g_autofree char *path = saving ? test_scratch_path(name) : g_strdup(any_prop(monkey));
    g_test_message("choose %s", path);
    driver_offer_file(path);
}

static void answer(Monkey *monkey)
{
    g_autoptr(GPtrArray) answers = dialogs_list_answers(monkey->window);
    GtkButton *button = one_in(monkey, answers);
    g_test_message("answer %s to %s", gtk_button_get_label(button),
                   adw_message_dialog_get_heading(ADW_MESSAGE_DIALOG(monkey->window)));
    g_signal_emit_by_name(button, "clicked");
}

static void use_dialog(Monkey *monkey)
{
    const int chance = below(monkey, 20);
    let_go(monkey);
    if (!gtk_widget_get_mapped(GTK_WIDGET(monkey->window)))
        return;
    if (chance == 0)
        quit(monkey);
    else if (chance < 6 || ADW_IS_ABOUT_WINDOW(monkey->window)) /* its links would open a browser */
        close_window(monkey);
    else if (GTK_IS_FILE_CHOOSER(monkey->window))
        use_file_chooser(monkey);
    else if (ADW_IS_MESSAGE_DIALOG(monkey->window) && chance < 16)
        answer(monkey);
    else
        (chance % 2 ? press : click_control)(monkey);
}

static void check_documents(void)
{
    g_autoptr(GPtrArray) editors = dialogs_list_editors();
    for (guint i = 0; i < editors->len; i++) {
        FmDocument *document = fm_window_get_document(editors->pdata[i]);
        g_autoptr(GError) error = NULL;
        game_file_accepts(fm_document_get_file(document), fm_document_get_committed(document),
                          &error);
        g_assert_no_error(error);
    }
}

static void take_a_window(Monkey *monkey)
{
    g_autoptr(GPtrArray) editors = dialogs_list_editors();
    GtkWindow *window = dialogs_top();
    if (!window && g_ptr_array_find(editors, monkey->window, NULL) && below(monkey, 20))
        window = monkey->window;
    if (!window && editors->len > MOST_WINDOWS) {
        fm_window_destroy(editors->pdata[0]);
        g_ptr_array_remove_index(editors, 0);
    }
    if (!window)
        window = one_in(monkey, editors);
    g_autoptr(GtkWindow) fresh = window ? NULL : GTK_WINDOW(driver_window(1100, 700));
    window = fresh ? fresh : window;
    if (g_set_object(&monkey->window, window) || !gtk_window_is_active(window))
        driver_focus(monkey->window);
}

static void run(guint32 seed, int steps, GStrv props, Step *in_editor)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Monkey monkey = {random, props};
    g_test_message("monkey %u", seed);
    /* GTK warns of its own accounts when, say, two buttons are down at once. */
    const GLogLevelFlags fatal = g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
    g_log_set_fatal_mask("GLib-GObject", G_LOG_LEVEL_WARNING);
    driver_animate(TRUE);
    for (int step = 0; step < steps; step++) {
        take_a_window(&monkey);
        if (gtk_widget_get_mapped(GTK_WIDGET(monkey.window)))
            (FM_IS_WINDOW(monkey.window) ? in_editor : use_dialog)(&monkey);
        driver_settle();
        check_documents();
    }
    let_go(&monkey);
    driver_animate(FALSE);
    g_log_set_always_fatal(fatal);
    g_object_unref(monkey.window);
}

void monkey_run(guint32 seed, int steps, GStrv props)
{
    run(seed, steps, props, use_editor);
}

void monkey_place_things(guint32 seed, int steps, GStrv props)
{
    run(seed, steps, props, place_things);
}
