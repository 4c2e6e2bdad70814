#include "shell/tour.h"

#include "shell/fixture.h"
#include <glib/gi18n.h>

static const Scene scenes[] = {
    {"city", "win.page::city", TRUE},
    {"city-select", "city.tool::select", TRUE},
    {"city-box", "city.tool::box"},
    {"city-column", "city.tool::column"},
    {"city-stamp", "city.tool::stamp", TRUE},
    {"city-guard", "things.take(14)", TRUE},
    {"city-flip", "things.take(7)"},
    {"city-things-closed", "things.palette"},
    {"city-check", "city.reach", TRUE},
    {"city-ground", "city.ground", TRUE},
    {"sprites", "win.page::sprites", TRUE},
    {"look-colours", "win.page::look", TRUE},
    {"look-font", "win.page::look", TRUE},
    {"look-screens", "win.page::look", TRUE},
    {"messages", "win.page::messages", TRUE},
    {"messages-music", "win.page::messages", TRUE},
    {"levels", "win.page::levels", TRUE},
    {"levels-story", "levels.write"},
    {"levels-overview", "levels.section(4)"},
    {"levels-wording", "levels.section(1)", TRUE},
    {"levels-screen", "levels.section(2)"},
    {"levels-homes", "levels.section(3)"},
    {"levels-rules", "levels.section(0)", TRUE},
    {"play", "win.page::play", TRUE},
    {"ground-beside", "win.play-beside"},
    {"city-beside", "city.ground"},
    {"column-beside", "city.tool::column"},
    {"select-beside", "city.tool::select"},
    {"sprites-beside", "win.page::sprites"},
    {"screens-beside", "win.page::look"},
    {"messages-beside", "win.page::messages"},
    {"levels-beside", "win.page::levels"},
};

static const char *scene_name = "";

static void enter(FmWindow *window, const Scene *scene)
{
    g_autofree char *action = NULL;
    g_autoptr(GVariant) target = NULL;
    scene_name = scene->name;
    g_assert_true(g_action_parse_detailed_name(scene->action, &action, &target, NULL));
    g_assert_true(
        gtk_widget_activate_action_variant(GTK_WIDGET(fm_window_get_page(window)), action, target));
    driver_settle();
    if (g_str_has_prefix(scene->name, "look-")) {
        driver_show_look(window, scene->name + strlen("look-"));
        driver_settle();
    }
    if (g_str_has_prefix(scene->name, "messages-")) {
        driver_click(
            driver_find(driver_find(window, "GtkStackSwitcher"),
                        g_str_has_suffix(scene->name, "music") ? _("Music") : _("Messages")));
        driver_settle();
    }
    if (g_str_equal(scene->name, "city-check")) {
        driver_click(driver_find(window, _("Check")));
        /* The checker fills its lists in the background. */
        DRIVER_WAIT(driver_try_find(window, _("Not proved yet")) &&
                    driver_try_find(window, "FmSpotBadge"));
        driver_settle();
    }
}

void tour(void (*look)(FmWindow *window, const Scene *scene))
{
    g_autoptr(TestWindow) window = driver_window(TOUR_WIDTH, TOUR_HEIGHT);
    for (const Scene *scene = scenes; scene < scenes + G_N_ELEMENTS(scenes); scene++) {
        enter(window, scene);
        look(window, scene);
    }
}

static void add_widgets(GPtrArray *widgets, GtkWidget *widget)
{
    if (!gtk_widget_get_mapped(widget))
        return;
    g_ptr_array_add(widgets, g_object_ref(widget));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        add_widgets(widgets, child);
}

GPtrArray *tour_list_widgets(gpointer root)
{
    GPtrArray *widgets = g_ptr_array_new_with_free_func(g_object_unref);
    add_widgets(widgets, root);
    return widgets;
}

void tour_menus(FmWindow *window, void (*look)(GtkWidget *button, GMenuModel *menu))
{
    g_autoptr(GPtrArray) widgets = tour_list_widgets(window);
    for (guint i = 0; i < widgets->len; i++) {
        GtkMenuButton *button = widgets->pdata[i];
        if (!GTK_IS_MENU_BUTTON(button) || !gtk_widget_is_sensitive(GTK_WIDGET(button)) ||
            g_object_get_data(G_OBJECT(button), "toured"))
            continue;
        g_object_set_data(G_OBJECT(button), "toured", button);
        gtk_menu_button_popup(button);
        if (gtk_menu_button_get_menu_model(button))
            look(GTK_WIDGET(button), gtk_menu_button_get_menu_model(button));
        gtk_menu_button_popdown(button);
    }
}

void tour_dialogs(void (*look)(GtkWidget *dialog, const char *name))
{
    static const char *const dialogs[][2] = {
        {"app.preferences", "FmPreferences"}, {"app.shortcuts", "AdwPreferencesWindow"},
        {"app.about", "AdwAboutWindow"},      {"city.save-stamp", "AdwMessageDialog"},
        {"win.choose-new", "FmNewDialog"},    {"window.close", "AdwMessageDialog"},
    };
    g_autoptr(TestWindow) window = driver_window(TOUR_WIDTH, TOUR_HEIGHT);
    edit_time(window, 501);
    driver_press("ctrl+a");
    for (size_t i = 0; i < G_N_ELEMENTS(dialogs); i++) {
        enter(window, &(Scene){dialogs[i][0], dialogs[i][0]});
        GtkWidget *dialog = driver_dialog(dialogs[i][1]);
        look(dialog, dialogs[i][0]);
        gtk_window_close(GTK_WINDOW(dialog));
    }
    for (int i = 0; i < 2; i++) {
        scene_name = i ? "import-screen" : "import-city";
        GtkWidget *dialog = import_slope(window, i ? "screen" : "city");
        look(dialog, scene_name);
        gtk_window_close(GTK_WINDOW(dialog));
    }
}

void tour_check_fit(gpointer window)
{
    GtkRequisition least;
    gtk_widget_get_preferred_size(window, &least, NULL);
    if (least.width > TOUR_WIDTH || least.height > TOUR_HEIGHT)
        tour_complain(window, "it needs %d×%d", least.width, least.height);
    g_autoptr(GPtrArray) widgets = tour_list_widgets(window);
    for (guint i = 0; i < widgets->len; i++) {
        GtkLabel *label = widgets->pdata[i];
        if (GTK_IS_LABEL(label) && pango_layout_is_ellipsized(gtk_label_get_layout(label)))
            tour_complain(GTK_WIDGET(label), "“%s” is cut short", gtk_label_get_text(label));
    }
}

static void claim_mnemonic(GHashTable *taken, GtkWidget *widget, const char *label)
{
    gunichar letter = 0;
    pango_parse_markup(label, -1, '_', NULL, NULL, &letter, NULL);
    if (letter && !g_hash_table_add(taken, GUINT_TO_POINTER(g_unichar_tolower(letter))))
        tour_complain(widget, "the mnemonic of “%s” is taken", label);
}

void tour_check_mnemonics(gpointer window)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) widgets = tour_list_widgets(window);
    for (guint i = 0; i < widgets->len; i++)
        if (GTK_IS_LABEL(widgets->pdata[i]) && gtk_label_get_use_underline(widgets->pdata[i]))
            claim_mnemonic(taken, widgets->pdata[i], gtk_label_get_label(widgets->pdata[i]));
}

static void claim_rows(GHashTable *taken, GtkWidget *button, GMenuModel *menu)
{
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        g_autoptr(GMenuModel) section = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SECTION);
        g_autoptr(GMenuModel) submenu = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SUBMENU);
        g_autofree char *label = NULL;
        if (g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_LABEL, "s", &label))
            claim_mnemonic(taken, button, label);
        if (section)
            claim_rows(taken, button, section);
        if (submenu)
            tour_check_menu_mnemonics(button, submenu);
    }
}

void tour_check_menu_mnemonics(GtkWidget *button, GMenuModel *menu)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    claim_rows(taken, button, menu);
}

void tour_complain(GtkWidget *widget, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *fault = g_strdup_vprintf(format, values);
    va_end(values);
    GtkWidget *ours = widget;
    while (gtk_widget_get_parent(ours) && !g_str_has_prefix(G_OBJECT_TYPE_NAME(ours), "Fm"))
        ours = gtk_widget_get_parent(ours);
    const char *id = gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget));
    g_test_message("%s: %s %s in %s: %s", scene_name, G_OBJECT_TYPE_NAME(widget), id ? id : "",
                   G_OBJECT_TYPE_NAME(ours), fault);
    g_test_fail();
}
