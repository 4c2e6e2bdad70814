#include "app/play/play_page.h"

#include "app/lazy_menu.h"
#include "app/names.h"
#include "app/numbered_list.h"
#include "app/play/key_legend.h"
#include "app/play/play_controls.h"
#include "app/play/play_map.h"
#include "app/play/play_screen.h"
#include "app/play/transport.h"
#include "app/settings.h"
#include "config.h"
#include <glib/gi18n.h>

struct _FmPlayPage {
    FmPage parent;
    FmPlayer *player;
    gboolean updating; /* the choosers are being set, not used */

    FmPlayScreen *screen;
    FmTransport *transport;
    FmPlayMap *map;
    FmKeyLegend *legend;
    GtkDropDown *rescue, *spot;
    GtkStringList *rescues, *spots;
    GtkLabel *place;
    GtkWidget *volume, *layouts, *waiting;
    GtkMenuButton *export_button;
    GMenuModel *export_menu;
};

G_DEFINE_FINAL_TYPE(FmPlayPage, fm_play_page, FM_TYPE_PAGE)

static void show_start(FmPlayPage *self)
{
    const Levels *levels = &fm_document_get_game(fm_page_get_document(FM_PAGE(self)))->levels;
    const Start *start = fm_player_get_start(self->player);
    const int count = MAX(levels->rescue_count, 1), rescue = MIN(start->rescue, count - 1);
    const int spots = rescue_spot_count(&levels->rescues[rescue]);
    self->updating = TRUE;
    fm_number_items(self->rescues, 0, count, fm_rescue_name);
    fm_number_items(self->spots, 0, spots, fm_spot_name);
    gtk_drop_down_set_selected(self->rescue, rescue);
    gtk_drop_down_set_selected(self->spot, MIN(start->spot, spots - 1));
    self->updating = FALSE;
    gtk_widget_set_sensitive(GTK_WIDGET(self->spot), spots > 1);

    const char *usual = levels->rescues[rescue].own & OWN_START ? _("From its own start")
                                                                : _("From the game’s start");
    g_autofree char *place =
        start->from_cell ? g_strdup_printf(_("From the cell %d, %d"), start->cell.x, start->cell.y)
                         : g_strdup(usual);
    gtk_label_set_label(self->place, place);
}

static void show_game(FmPlayPage *self)
{
    const RunnerReport *report = fm_player_get_report(self->player);
    /* The keys are read from the game's memory, which a tape has yet to fill. */
    const bool has_keys = report->picture && !report->progress.loading;
    /* Direct keys are the same in both layouts. */
    gtk_widget_set_visible(self->layouts,
                           has_keys && report->progress.keys.scheme == KEY_SCHEME_ORIGINAL);
    gtk_widget_set_visible(GTK_WIDGET(self->legend), has_keys);
    const Game *game = fm_document_get_game(fm_page_get_document(FM_PAGE(self)));
    fm_key_legend_set_keys(self->legend, &report->progress.keys, game);
    const int rescue = MIN(report->progress.rescue, RESCUE_MAX_COUNT - 1);
    gtk_widget_set_visible(self->waiting, has_keys && levels_number_in(&game->levels, rescue,
                                                                       LEVEL_PACE) == PACE_TURNS);
    show_start(self);
}

static void on_start_chosen(FmPlayPage *self)
{
    if (self->player && !self->updating)
        fm_player_play_rescue(self->player, GTK_WIDGET(self),
                              gtk_drop_down_get_selected(self->rescue),
                              gtk_drop_down_get_selected(self->spot));
}

static void fm_play_page_refresh(FmPage *page, GameParts parts)
{
    if (parts & PART_LEVELS)
        show_game(FM_PLAY_PAGE(page));
}

static gboolean fm_play_page_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(FM_PLAY_PAGE(widget)->screen));
}

static void fm_play_page_constructed(GObject *object)
{
    FmPlayPage *self = FM_PLAY_PAGE(object);
    G_OBJECT_CLASS(fm_play_page_parent_class)->constructed(object);
    self->player = g_object_ref(fm_player_for(fm_page_get_document(FM_PAGE(self))));
    fm_play_controls_attach(GTK_WIDGET(self), self->player);
    fm_play_screen_bind(self->screen, self->player);
    fm_transport_bind(self->transport, self->player);
    fm_play_map_bind(self->map, self->player);
    g_settings_bind(fm_settings(), "volume", self->volume, "value", G_SETTINGS_BIND_DEFAULT);
    g_signal_connect_object(self->player, "changed", G_CALLBACK(show_game), self,
                            G_CONNECT_SWAPPED);
}

static void fm_play_page_dispose(GObject *object)
{
    FmPlayPage *self = FM_PLAY_PAGE(object);
    self->updating = TRUE;
    if (self->player)
        g_signal_handlers_disconnect_by_data(self->player, self);
    G_OBJECT_CLASS(fm_play_page_parent_class)->dispose(object);
    g_clear_object(&self->player);
}

static void fm_play_page_class_init(FmPlayPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->constructed = fm_play_page_constructed;
    G_OBJECT_CLASS(class)->dispose = fm_play_page_dispose;
    widget_class->grab_focus = fm_play_page_grab_focus;
    FM_PAGE_CLASS(class)->commands = fm_play_commands;
    FM_PAGE_CLASS(class)->refresh = fm_play_page_refresh;
    g_type_ensure(FM_TYPE_PLAY_SCREEN);
    g_type_ensure(FM_TYPE_TRANSPORT);
    g_type_ensure(FM_TYPE_PLAY_MAP);
    g_type_ensure(FM_TYPE_KEY_LEGEND);
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/play/play_page.ui");
    gtk_widget_class_bind_template_child(widget_class, FmPlayPage, screen);
    gtk_widget_class_bind_template_child(widget_class, FmPlayPage, transport);
    gtk_widget_class_bind_template_child(widget_class, FmPlayPage, map);
    gtk_widget_class_bind_template_child(widget_class, FmPlayPage, legend);
    gtk_widget_class_bind_template_child(widget_class, FmPlayPage, rescue);
    gtk_widget_class_bind_template_child(widget_class, FmPlayPage, spot);
    gtk_widget_class_bind_template_child(widget_class, FmPlayPage, rescues);
    gtk_widget_class_bind_template_child(widget_class, FmPlayPage, spots);
    gtk_widget_class_bind_template_child(widget_class, FmPlayPage, place);
    gtk_widget_class_bind_template_child(widget_class, FmPlayPage, volume);
    gtk_widget_class_bind_template_child(widget_class, FmPlayPage, layouts);
    gtk_widget_class_bind_template_child(widget_class, FmPlayPage, waiting);
    gtk_widget_class_bind_template_child(widget_class, FmPlayPage, export_button);
    gtk_widget_class_bind_template_child(widget_class, FmPlayPage, export_menu);
    gtk_widget_class_bind_template_callback(widget_class, on_start_chosen);
}

static void fm_play_page_init(FmPlayPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fm_set_lazy_menu(self->export_button, self->export_menu);
}
