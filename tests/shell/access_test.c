#include "app/list_stop.h"
#include "app/sprites/frame_list.h"
#include "shell/tour.h"

/* GTK builds these of several widgets, and they count as one. */
static gboolean is_compound(GtkWidget *widget)
{
    return GTK_IS_MENU_BUTTON(widget) || ADW_IS_SPLIT_BUTTON(widget) || GTK_IS_DROP_DOWN(widget) ||
           GTK_IS_SPIN_BUTTON(widget) || GTK_IS_ENTRY(widget) || ADW_IS_ENTRY_ROW(widget) ||
           GTK_IS_SCALE_BUTTON(widget) || GTK_IS_WINDOW_CONTROLS(widget) ||
           FM_IS_LIST_STOP(widget) || ADW_IS_COMBO_ROW(widget);
}

static GtkWidget *control_of(GtkWidget *widget)
{
    GtkWidget *control = widget;
    for (; widget; widget = gtk_widget_get_parent(widget))
        if (is_compound(widget))
            control = widget;
    return control;
}

static GPtrArray *list_controls(gpointer root)
{
    g_autoptr(GPtrArray) widgets = tour_list_widgets(root);
    GPtrArray *controls = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < widgets->len; i++) {
        GtkWidget *widget = widgets->pdata[i], *control = control_of(widget);
        if ((gtk_widget_get_focusable(widget) || GTK_IS_BUTTON(widget)) &&
            !GTK_IS_SCROLLED_WINDOW(widget) && !GTK_IS_WINDOW_CONTROLS(control) &&
            !g_ptr_array_find(controls, control, NULL))
            g_ptr_array_add(controls, g_object_ref(control));
    }
    return controls;
}

static gboolean shows_text(GtkWidget *control)
{
    g_autoptr(GPtrArray) parts = tour_list_widgets(control);
    for (guint i = 0; i < parts->len; i++)
        if (GTK_IS_LABEL(parts->pdata[i]) && *gtk_label_get_text(parts->pdata[i]))
            return TRUE;
    return FALSE;
}

static void check_name(GtkWidget *control)
{
    if (shows_text(control))
        return;
    GtkAccessible *accessible = GTK_ACCESSIBLE(control);
    if (!gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL) &&
        !gtk_test_accessible_has_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
        tour_complain(control, "no accessible name");
    /* A field has its label beside it, and on a canvas a tooltip would be in the way. */
    if ((GTK_IS_BUTTON(control) || GTK_IS_MENU_BUTTON(control) || GTK_IS_RANGE(control)) &&
        !gtk_widget_get_has_tooltip(control))
        tour_complain(control, "no tooltip");
}

/* GTK cannot be asked for an action. But a button is sensitive when its action is there and
 * enabled, and activating a disabled one does nothing but say that it is there. */
static void check_action(GtkWidget *widget, const char *action, GVariant *target)
{
    GtkWidget *probe = g_object_new(GTK_TYPE_BUTTON, "visible", FALSE, NULL);
    gtk_widget_set_parent(probe, widget);
    g_object_set(probe, "action-target", target, "action-name", action, NULL);
    if (!gtk_widget_get_sensitive(probe) &&
        !gtk_widget_activate_action_variant(widget, action, target))
        tour_complain(widget, "there is no action %s", action);
    gtk_widget_unparent(probe);
}

static void check_rows(GtkWidget *button, GMenuModel *menu)
{
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        g_autofree char *action = NULL;
        g_autoptr(GVariant) target =
            g_menu_model_get_item_attribute_value(menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);
        if (g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &action))
            check_action(button, action, target);
        g_autoptr(GMenuLinkIter) links = g_menu_model_iterate_item_links(menu, i);
        for (GMenuModel *link; g_menu_link_iter_get_next(links, NULL, &link); g_object_unref(link))
            check_rows(button, link);
    }
}

static void check_menu(GtkWidget *button, GMenuModel *menu)
{
    check_rows(button, menu);
    tour_check_menu_mnemonics(button, menu);
}

static void claim_shortcuts(GHashTable *taken, GtkWidget *widget, GListModel *shortcuts)
{
    for (guint i = 0; i < g_list_model_get_n_items(shortcuts); i++) {
        g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(shortcuts, i);
        GtkShortcutAction *action = gtk_shortcut_get_action(shortcut);
        if (!GTK_IS_NAMED_ACTION(action))
            continue;
        const char *name = gtk_named_action_get_action_name(GTK_NAMED_ACTION(action));
        check_action(widget, name, gtk_shortcut_get_arguments(shortcut));
        char *keys = gtk_shortcut_trigger_to_string(gtk_shortcut_get_trigger(shortcut));
        if (!g_hash_table_add(taken, keys))
            tour_complain(widget, "%s, the shortcut of %s, is taken", keys, name);
    }
}

/* Those that work wherever the focus is. GTK gives its own controllers names. */
static void check_shortcuts(FmWindow *window)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) widgets = tour_list_widgets(window);
    for (guint i = 0; i < widgets->len; i++) {
        g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widgets->pdata[i]);
        for (guint k = 0; k < g_list_model_get_n_items(controllers); k++) {
            g_autoptr(GtkEventController) keys = g_list_model_get_item(controllers, k);
            if (GTK_IS_SHORTCUT_CONTROLLER(keys) && !gtk_event_controller_get_name(keys) &&
                (i == 0 || gtk_shortcut_controller_get_scope(GTK_SHORTCUT_CONTROLLER(keys)) ==
                               GTK_SHORTCUT_SCOPE_GLOBAL))
                claim_shortcuts(taken, widgets->pdata[i], G_LIST_MODEL(keys));
        }
    }
    g_assert_true(g_hash_table_contains(taken, "<Control>s"));
}

static void check_controls(FmWindow *window)
{
    g_autoptr(GPtrArray) controls = list_controls(window);
    g_assert_cmpuint(controls->len, >, 10);
    for (guint i = 0; i < controls->len; i++) {
        gpointer control = controls->pdata[i];
        check_name(control);
        if (GTK_IS_ACTIONABLE(control) && gtk_actionable_get_action_name(control))
            check_action(control, gtk_actionable_get_action_name(control),
                         gtk_actionable_get_action_target_value(control));
    }
}

static void check_dialog(GtkWidget *dialog, const char *name)
{
    g_autoptr(GPtrArray) controls = list_controls(dialog);
    /* The buttons in these two are libadwaita's own. */
    if (!ADW_IS_ABOUT_WINDOW(dialog) && !g_str_equal(name, "app.shortcuts"))
        for (guint i = 0; i < controls->len; i++)
            check_name(controls->pdata[i]);
    tour_check_mnemonics(dialog);
}

TEST(access, dialogs_name_their_controls)
{
    tour_dialogs(check_dialog);
}

static GtkWidget *focused(FmWindow *window)
{
    return control_of(gtk_window_get_focus(GTK_WINDOW(window)));
}

TEST(access, turning_to_a_page_puts_the_focus_on_its_canvas)
{
    static const char *const pages[][2] = {
        {"alt+2", "picture_canvas"}, {"alt+3", "FmMessageScreen"}, {"alt+4", "FmMapCanvas"},
        {"alt+5", "FmPlayScreen"},   {"alt+1", "FmMapCanvas"},
    };
    g_autoptr(TestWindow) window = driver_window(TOUR_WIDTH, TOUR_HEIGHT);
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
        driver_press(pages[i][0]);
        g_assert_true(focused(window) == driver_find(window, pages[i][1]));
    }
}

/* Tab enters a list once, and the arrows move inside it. So too with a newer libadwaita's page
 * switcher. */
static gboolean is_reached(GtkWidget *control, GPtrArray *reached)
{
    GtkWidget *parent = gtk_widget_get_parent(control);
    const gboolean by_arrows = GTK_IS_LIST_BOX(parent) || GTK_IS_FLOW_BOX(parent) ||
                               GTK_IS_LIST_BASE(parent) || FM_IS_FRAME_LIST(parent) ||
                               (ADW_IS_VIEW_SWITCHER(parent) && adw_get_minor_version() > 2);
    for (guint i = 0; i < reached->len; i++)
        if (reached->pdata[i] == control ||
            gtk_widget_is_ancestor(reached->pdata[i], by_arrows ? parent : control))
            return TRUE;
    return FALSE;
}

/* A real key takes a frame, so it is kept for the widgets that might swallow it. */
static void press_tab(FmWindow *window, GtkDirectionType direction)
{
    GtkWidget *control = focused(window);
    if (GTK_IS_TEXT_VIEW(control) ||
        (control && !GTK_IS_BUTTON(control) && g_str_has_prefix(G_OBJECT_TYPE_NAME(control), "Fm")))
        driver_press(direction == GTK_DIR_TAB_FORWARD ? "Tab" : "shift+Tab");
    else
        g_signal_emit_by_name(window, "move-focus", direction);
}

static void go_round(FmWindow *window, GtkDirectionType direction)
{
    const char *key = direction == GTK_DIR_TAB_FORWARD ? "Tab" : "Shift+Tab";
    g_autoptr(GPtrArray) controls = list_controls(window);
    for (guint i = controls->len; i-- > 0;)
        if (!gtk_widget_is_sensitive(controls->pdata[i]))
            g_ptr_array_remove_index(controls, i);
    g_autoptr(GPtrArray) reached = g_ptr_array_new_with_free_func(g_object_unref);
    gtk_widget_grab_focus(GTK_WIDGET(fm_window_get_page(window)));
    GtkWidget *first = focused(window);
    guint presses = 0;
    do {
        if (focused(window))
            g_ptr_array_add(reached, g_object_ref(focused(window)));
        /* A story's screen takes the place of the map. */
        if (first && !gtk_widget_get_mapped(first))
            first = focused(window);
        press_tab(window, direction);
    } while (focused(window) != first && ++presses < 2 * controls->len);
    if (focused(window) != first)
        tour_complain(reached->pdata[reached->len - 1], "%s does not get past it", key);
    for (guint i = 0; i < controls->len; i++)
        if (gtk_widget_get_mapped(controls->pdata[i]) && !is_reached(controls->pdata[i], reached))
            tour_complain(controls->pdata[i], "%s does not reach it", key);
}

static void check_scene(FmWindow *window, const Scene *scene)
{
    tour_check_fit(window);
    check_controls(window);
    /* The messages' commands are put away while the music is shown. */
    if (!g_str_equal(scene->name, "messages-music"))
        check_shortcuts(window);
    tour_check_mnemonics(window);
    if (!scene->is_new)
        return;
    go_round(window, GTK_DIR_TAB_FORWARD);
    go_round(window, GTK_DIR_TAB_BACKWARD);
    tour_menus(window, check_menu);
}

TEST(access, controls_have_names_actions_and_keys_and_tab_reaches_them)
{
    tour(check_scene);
}

TEST(access, the_arrows_move_along_the_page_switcher)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    GtkWidget *button = driver_find(window, "AdwViewSwitcherButton");
    gtk_widget_grab_focus(button);
    while ((button = gtk_widget_get_next_sibling(button))) {
        driver_press("Right");
        g_assert_true(focused(window) == button);
    }
}
