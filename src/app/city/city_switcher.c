#include "app/city/city_switcher.h"

#include "app/lazy_menu.h"
#include "app/notify.h"
#include "app/simple_action.h"
#include "config.h"
#include "game/cities.h"
#include <glib/gi18n.h>

struct _FmCitySwitcher {
    GtkBox parent;
    GtkBox *tabs;
    GtkMenuButton *menu_button;
    GMenuModel *menu;
    GtkWidget *buttons[CITY_MAX_COUNT]; /* each made when it is first needed */

    /* The page keeps these alive. */
    FmDocument *document;
    GActionMap *actions;
};

G_DEFINE_FINAL_TYPE(FmCitySwitcher, fm_city_switcher, GTK_TYPE_BOX)

static int shown_city(const FmCitySwitcher *self)
{
    return fm_document_get_showing(self->document).city;
}

static void on_show(GSimpleAction *action, GVariant *city, gpointer switcher)
{
    fm_document_show_city(FM_CITY_SWITCHER(switcher)->document, g_variant_get_int32(city));
}

static void on_show_next(GSimpleAction *action, GVariant *step, gpointer switcher)
{
    FmCitySwitcher *self = switcher;
    const int count = game_city_count(fm_document_get_game(self->document));
    fm_document_show_city(self->document,
                          (shown_city(self) + g_variant_get_int32(step) + count) % count);
}

static void on_add(GSimpleAction *action, GVariant *unused, gpointer switcher)
{
    FmCitySwitcher *self = switcher;
    g_autofree Game *game = fm_document_begin_edit(self->document);
    cities_insert(game, game_city_count(game));
    if (fm_document_commit(self->document, game, _("Add City"), NULL))
        fm_document_show_city(self->document, game->last_city);
}

static void on_duplicate(GSimpleAction *action, GVariant *unused, gpointer switcher)
{
    FmCitySwitcher *self = switcher;
    const int city = shown_city(self);
    g_autofree Game *game = fm_document_begin_edit(self->document);
    cities_duplicate(game, city);
    if (fm_document_commit(self->document, game, _("Duplicate City"), NULL))
        fm_document_show_city(self->document, city + 1);
}

static void on_remove(GSimpleAction *action, GVariant *unused, gpointer switcher)
{
    FmCitySwitcher *self = switcher;
    const int city = shown_city(self);
    g_autofree Game *game = fm_document_begin_edit(self->document);
    const int moved = cities_level_count(game, city);
    cities_remove(game, city);
    if (fm_document_commit(self->document, game, _("Remove City"), NULL) && moved)
        fm_notify(switcher,
                  ngettext("%d rescue was played there, and is now in city 1",
                           "%d rescues were played there, and are now in city 1", moved),
                  moved);
}

static void show_tab(FmCitySwitcher *self, const Game *game, int city)
{
    if (!self->buttons[city]) {
        g_autofree char *number = g_strdup_printf("%d", city + 1);
        self->buttons[city] = g_object_new(
            GTK_TYPE_TOGGLE_BUTTON, "label", number, "has-frame", FALSE, "focus-on-click", FALSE,
            "action-target", g_variant_new_int32(city), "action-name", "city.show-city", NULL);
        gtk_box_append(self->tabs, self->buttons[city]);
    }
    const int levels = cities_level_count(game, city);
    g_autofree char *tooltip = g_strdup_printf(
        ngettext("City %d, with %d rescue", "City %d, with %d rescues", levels), city + 1, levels);
    if (g_strcmp0(tooltip, gtk_widget_get_tooltip_text(self->buttons[city])) != 0)
        gtk_widget_set_tooltip_text(self->buttons[city], tooltip);
}

void fm_city_switcher_refresh(FmCitySwitcher *self)
{
    const Game *game = fm_document_get_game(self->document);
    const int count = game_city_count(game);
    gtk_widget_set_visible(GTK_WIDGET(self), cities_limit(game) > 1);
    gtk_widget_set_visible(GTK_WIDGET(self->tabs), count > 1);
    for (int city = 0; city < CITY_MAX_COUNT; city++) {
        if (city < count && count > 1)
            show_tab(self, game, city);
        if (self->buttons[city])
            gtk_widget_set_visible(self->buttons[city], city < count);
    }
    fm_action_set_state(self->actions, "show-city", g_variant_new_int32(shown_city(self)));
    fm_action_enable(self->actions, "add-city", count < cities_limit(game));
    fm_action_enable(self->actions, "duplicate-city", count < cities_limit(game));
    fm_action_enable(self->actions, "remove-city", count > 1);
}

void fm_city_switcher_attach(FmCitySwitcher *self, FmDocument *document, GActionMap *actions)
{
    static const GActionEntry entries[] = {
        {"show-city", on_show, "i", "0"},
        {"show-next-city", on_show_next, "i"},
        {"add-city", on_add},
        {"duplicate-city", on_duplicate},
        {"remove-city", on_remove},
    };
    self->document = document;
    self->actions = actions;
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), self);
}

static void fm_city_switcher_class_init(FmCitySwitcherClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                APP_RESOURCES "/city/city_switcher.ui");
    gtk_widget_class_bind_template_child(widget_class, FmCitySwitcher, tabs);
    gtk_widget_class_bind_template_child(widget_class, FmCitySwitcher, menu_button);
    gtk_widget_class_bind_template_child(widget_class, FmCitySwitcher, menu);
}

static void fm_city_switcher_init(FmCitySwitcher *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fm_set_lazy_menu(self->menu_button, self->menu);
}
