#include "app/city/city_page_private.h"

#include "app/city/city_commands.h"
#include "app/city/mirror_layer.h"
#include "app/lazy_menu.h"
#include "app/map/map_controls.h"
#include "app/window_room.h"
#include "config.h"
#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(FmCityPage, fm_city_page, FM_TYPE_PAGE)

/* Widths of the window. All but the first are with the game beside the page. */
enum {
    ROOM_FOR_TOOL_NAME = 1160,
    ROOM_FOR_TWO_SIDEBARS = 1200,
    ROOM_FOR_ONE_BAR = 1260,
    ROOM_FOR_GAME_AND_TOOL_NAME = 1720
};

static void show_place(FmCityPage *self)
{
    const FmMapPointer *pointer = fm_map_canvas_get_pointer(self->canvas);
    Voxel place = {0};
    if (pointer && !fm_build_layer_get_target(self->building, &place))
        place = pointer->hit.voxel.z < 0 ? pointer->stand : pointer->hit.voxel;
    fm_status_bar_show_place(self->status, pointer ? &place : NULL);
}

static void on_toolbox_changed(FmCityPage *self)
{
    fm_tool_options_show(self->options, self->toolbox);
    fm_status_bar_show_hint(self->status, _(fm_toolbox_get_tool(self->toolbox)->hint));
    fm_map_canvas_point_again(self->canvas);
}

/* The layer that is built in is never among those that are hidden. */
static void on_layer_chosen(FmCityPage *self)
{
    int layer;
    g_object_get(self->toolbox, "layer", &layer, NULL);
    if (layer > 0)
        g_object_set(self->canvas, "ceiling", layer, NULL);
}

static void on_go_to(GSimpleAction *action, GVariant *unused, gpointer page)
{
    FmCityPage *self = page;
    if (!city_page_shows_ground(self))
        fm_status_bar_ask_for_cell(self->status);
}

static void add_tool_button(FmCityPage *self, const char *name)
{
    g_autofree char *icon = g_strdup_printf("fm-%s-symbolic", name);
    gtk_box_append(self->tool_list,
                   g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                "focus-on-click", FALSE, "action-name", "city.tool",
                                "action-target", g_variant_new_string(name), NULL));
}

static void add_actions(FmCityPage *self)
{
    static const GActionEntry entries[] = {{"go-to", on_go_to}};
    GActionMap *map = G_ACTION_MAP(self->actions);
    g_autoptr(GPropertyAction) sidebar = g_property_action_new("sidebar", self->sidebar, "visible");
    g_action_map_add_action(map, G_ACTION(sidebar));
    g_action_map_add_action_entries(map, entries, G_N_ELEMENTS(entries), self);
    fm_toolbox_add_actions(self->toolbox, map);
    fm_city_switcher_attach(self->switcher, fm_page_get_document(FM_PAGE(self)), map);
    selection_actions_add(self);
    picture_actions_add(self);
    city_features_add(self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "city", G_ACTION_GROUP(self->actions));
}

static void fm_city_page_constructed(GObject *object)
{
    FmCityPage *self = FM_CITY_PAGE(object);
    G_OBJECT_CLASS(fm_city_page_parent_class)->constructed(object);
    FmDocument *document = fm_page_get_document(FM_PAGE(self));
    g_autoptr(FmMapLayer) mirrors = fm_mirror_layer_new(self->toolbox);
    self->building = fm_build_layer_new(document, self->toolbox);
    self->selecting = fm_select_layer_new(document, self->toolbox);
    self->markers = FM_MARKER_LAYER(fm_marker_layer_new(document, MARKERS_QUIET));
    fm_map_canvas_attach(self->canvas, FM_PAGE(self));
    fm_map_canvas_add_layer(self->canvas, mirrors);
    fm_map_canvas_add_layer(self->canvas, FM_MAP_LAYER(self->building));
    fm_map_canvas_add_layer(self->canvas, FM_MAP_LAYER(self->selecting));
    fm_status_bar_set_canvas(self->status, self->canvas);
    fm_city_sidebar_attach(self->sidebar, document, self->canvas, self->toolbox);
    add_actions(self);

    g_signal_connect_object(self->canvas, "pointed", G_CALLBACK(show_place), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->toolbox, "notify::layer", G_CALLBACK(on_layer_chosen), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->toolbox, "notify", G_CALLBACK(on_toolbox_changed), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    on_toolbox_changed(self);
    show_place(self);
}

static void fm_city_page_refresh(FmPage *page, GameParts parts)
{
    FmCityPage *self = FM_CITY_PAGE(page);
    fm_status_bar_show_count(self->status,
                             city_count_blocks(fm_document_get_city(fm_page_get_document(page))));
    fm_city_sidebar_refresh(self->sidebar);
    fm_city_switcher_refresh(self->switcher);
}

/* A small city, such as the arena, could otherwise open out of sight. */
static void fm_city_page_replaced(FmPage *page)
{
    const Box built = city_bounds(fm_document_get_city(fm_page_get_document(page)));
    const Box box = box_is_empty(built) ? BOX_CITY : built;
    fm_map_canvas_centre_on(FM_CITY_PAGE(page)->canvas, (box.low.x + box.high.x + 1) / 2.0,
                            (box.low.y + box.high.y + 1) / 2.0);
}

static void fm_city_page_save_view(FmPage *page, GVariantDict *view)
{
    g_variant_dict_insert(view, "city", "i",
                          fm_document_get_showing(fm_page_get_document(page)).city);
    fm_map_canvas_save_view(FM_CITY_PAGE(page)->canvas, view);
}

static void fm_city_page_restore_view(FmPage *page, GVariantDict *view)
{
    int city;
    if (g_variant_dict_lookup(view, "city", "i", &city))
        fm_document_show_city(fm_page_get_document(page), city);
    fm_map_canvas_restore_view(FM_CITY_PAGE(page)->canvas, view);
}

static gboolean fm_city_page_grab_focus(GtkWidget *widget)
{
    FmCityPage *self = FM_CITY_PAGE(widget);
    return gtk_widget_grab_focus(city_page_shows_ground(self) ? self->ground
                                                              : GTK_WIDGET(self->canvas));
}

static void fm_city_page_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(fm_city_page_parent_class)->map(widget);
    gtk_widget_grab_focus(widget);
}

/* In a narrow window the running game takes the sidebar's place, and gives it back. The tool's
 * options may have to do without its name, and then need a row of their own. */
static void fit_room(GtkWidget *page, FmRoom room)
{
    FmCityPage *self = FM_CITY_PAGE(page);
    GtkWidget *sidebar = GTK_WIDGET(self->sidebar);
    const bool crowded = room.game_beside && room.width < ROOM_FOR_TWO_SIDEBARS;
    if (crowded && !self->crowded) {
        self->sidebar_gave_way = gtk_widget_get_visible(sidebar);
        gtk_widget_set_visible(sidebar, FALSE);
    } else if (self->crowded && !crowded && self->sidebar_gave_way) {
        gtk_widget_set_visible(sidebar, TRUE);
    }
    self->crowded = crowded;
    fm_tool_options_show_name(
        self->options,
        room.width >= (room.game_beside ? ROOM_FOR_GAME_AND_TOOL_NAME : ROOM_FOR_TOOL_NAME));
    const bool two_rows = room.game_beside && room.width < ROOM_FOR_ONE_BAR;
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->bar), two_rows
                                                                  ? GTK_ORIENTATION_VERTICAL
                                                                  : GTK_ORIENTATION_HORIZONTAL);
}

static void fm_city_page_dispose(GObject *object)
{
    FmCityPage *self = FM_CITY_PAGE(object);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "city", NULL);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "map", NULL);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "things", NULL);
    g_clear_object(&self->actions);
    g_clear_object(&self->building);
    g_clear_object(&self->selecting);
    g_clear_object(&self->markers);
    g_clear_object(&self->toolbox);
    g_clear_pointer(&self->picture, picture_free);
    gtk_widget_dispose_template(GTK_WIDGET(self), FM_TYPE_CITY_PAGE);
    G_OBJECT_CLASS(fm_city_page_parent_class)->dispose(object);
}

static void fm_city_page_class_init(FmCityPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->constructed = fm_city_page_constructed;
    G_OBJECT_CLASS(class)->dispose = fm_city_page_dispose;
    widget_class->grab_focus = fm_city_page_grab_focus;
    widget_class->map = fm_city_page_map;
    FM_PAGE_CLASS(class)->commands = city_commands;
    FM_PAGE_CLASS(class)->parts = PART_CITY;
    FM_PAGE_CLASS(class)->refresh = fm_city_page_refresh;
    FM_PAGE_CLASS(class)->replaced = fm_city_page_replaced;
    FM_PAGE_CLASS(class)->save_view = fm_city_page_save_view;
    FM_PAGE_CLASS(class)->restore_view = fm_city_page_restore_view;

    g_type_ensure(FM_TYPE_MAP_CANVAS);
    g_type_ensure(FM_TYPE_MAP_CONTROLS);
    g_type_ensure(FM_TYPE_TOOL_OPTIONS);
    g_type_ensure(FM_TYPE_STATUS_BAR);
    g_type_ensure(FM_TYPE_CITY_SIDEBAR);
    g_type_ensure(FM_TYPE_CITY_SWITCHER);
    g_type_ensure(FM_TYPE_PALETTE);
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/city/city_page.ui");
    gtk_widget_class_bind_template_child(widget_class, FmCityPage, canvas);
    gtk_widget_class_bind_template_child(widget_class, FmCityPage, options);
    gtk_widget_class_bind_template_child(widget_class, FmCityPage, sidebar);
    gtk_widget_class_bind_template_child(widget_class, FmCityPage, status);
    gtk_widget_class_bind_template_child(widget_class, FmCityPage, switcher);
    gtk_widget_class_bind_template_child(widget_class, FmCityPage, palette);
    gtk_widget_class_bind_template_child(widget_class, FmCityPage, views);
    gtk_widget_class_bind_template_child(widget_class, FmCityPage, map);
    gtk_widget_class_bind_template_child(widget_class, FmCityPage, tools);
    gtk_widget_class_bind_template_child(widget_class, FmCityPage, tool_list);
    gtk_widget_class_bind_template_child(widget_class, FmCityPage, bar);
    gtk_widget_class_bind_template_child(widget_class, FmCityPage, menu_button);
    gtk_widget_class_bind_template_child(widget_class, FmCityPage, menu);
}

static void fm_city_page_init(FmCityPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fm_room_watch(&self->room_watch, GTK_WIDGET(self), fit_room);
    self->actions = g_simple_action_group_new();
    self->toolbox = g_object_new(FM_TYPE_TOOLBOX, NULL);
    fm_set_lazy_menu(self->menu_button, G_MENU_MODEL(self->menu));
    add_tool_button(self, "select");
    for (int i = 0; i < TOOL_COUNT; i++)
        add_tool_button(self, tools[i]->name);
}
