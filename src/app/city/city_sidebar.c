#include "app/city/city_sidebar.h"

#include "app/check/check_panel.h"
#include "app/city/city_commands.h"
#include "app/pixel_view.h"
#include "app/resting.h"
#include "config.h"
#include "render/game_view.h"

struct _FmCitySidebar {
    GtkBox parent;
    FmPixelView *game_view;
    FmMinimap *minimap;
    GtkLabel *ceiling;
    GtkStack *tabs;
    AdwBin *stamps_bin;

    /* The page keeps these alive. */
    FmDocument *document;
    FmMapCanvas *canvas;
    FmToolbox *toolbox;

    bool has_eye;
    Voxel eye;
    guint game_view_update, tab_builder;
};

G_DEFINE_FINAL_TYPE(FmCitySidebar, fm_city_sidebar, GTK_TYPE_BOX)

Voxel fm_city_sidebar_get_place(FmCitySidebar *self)
{
    return self->has_eye ? self->eye : fm_map_canvas_get_place(self->canvas);
}

Picture *fm_city_sidebar_game_picture(FmCitySidebar *self)
{
    const Scene staged = fm_map_canvas_get_staged_scene(self->canvas);
    City city = *staged.city;
    for (int y = 0; staged.doomed && y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            city.columns[y][x] &= ~staged.doomed->columns[y][x];
    const Scene scene = {.city = &city,
                         .view = fm_map_canvas_get_turn(self->canvas),
                         .figures = staged.figures,
                         .figure_count = staged.figure_count,
                         .figures_share_places = staged.figures_share_places};
    const Voxel origin = game_view_origin(scene.view, fm_city_sidebar_get_place(self));
    const Game *game = fm_document_get_game(self->document);
    return scene_preview(scene, game,
                         showing_scenery(fm_document_get_showing(self->document), game),
                         game_view_area(scene.view, origin));
}

static gboolean update_game_view(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    FmCitySidebar *self = FM_CITY_SIDEBAR(widget);
    fm_pixel_view_take_picture(self->game_view, fm_city_sidebar_game_picture(self));
    self->game_view_update = 0;
    return G_SOURCE_REMOVE;
}

/* Once for a frame, however many events come before it. */
static void queue_game_view(FmCitySidebar *self)
{
    if (!self->game_view_update)
        self->game_view_update =
            gtk_widget_add_tick_callback(GTK_WIDGET(self), update_game_view, NULL, NULL);
}

void fm_city_sidebar_refresh(FmCitySidebar *self)
{
    queue_game_view(self);
    gtk_widget_queue_draw(GTK_WIDGET(self->minimap));
}

void fm_city_sidebar_set_eye(FmCitySidebar *self, const Eye *eye)
{
    self->has_eye = eye;
    if (eye)
        self->eye = place_voxel(eye->at);
    fm_minimap_set_eye(self->minimap, eye);
    queue_game_view(self);
}

static void build_tab(FmCitySidebar *self)
{
    AdwBin *bin = ADW_BIN(gtk_stack_get_visible_child(self->tabs));
    g_clear_handle_id(&self->tab_builder, g_source_remove);
    if (!bin || adw_bin_get_child(bin))
        return;
    fm_rest_when_unseen(bin);
    if (bin == self->stamps_bin) {
        adw_bin_set_child(bin, fm_stamp_palette_new(self->toolbox, self->canvas));
        fm_commands_describe(GTK_WIDGET(bin), city_commands);
    } else {
        adw_bin_set_child(bin, fm_check_panel_new(self->document, self->canvas));
    }
}

FmStampPalette *fm_city_sidebar_show_stamps(FmCitySidebar *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    gtk_stack_set_visible_child(self->tabs, GTK_WIDGET(self->stamps_bin));
    build_tab(self);
    return FM_STAMP_PALETTE(adw_bin_get_child(self->stamps_bin));
}

static gboolean build_tab_when_idle(gpointer sidebar)
{
    build_tab(sidebar);
    return G_SOURCE_REMOVE;
}

/* The first tab waits until the city is on the screen. */
static void fm_city_sidebar_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    FmCitySidebar *self = FM_CITY_SIDEBAR(widget);
    GTK_WIDGET_CLASS(fm_city_sidebar_parent_class)->snapshot(widget, snapshot);
    if (!self->tab_builder && !adw_bin_get_child(ADW_BIN(gtk_stack_get_visible_child(self->tabs))))
        self->tab_builder = g_idle_add_full(G_PRIORITY_LOW, build_tab_when_idle, self, NULL);
}

static void fm_city_sidebar_dispose(GObject *object)
{
    FmCitySidebar *self = FM_CITY_SIDEBAR(object);
    g_clear_handle_id(&self->tab_builder, g_source_remove);
    G_OBJECT_CLASS(fm_city_sidebar_parent_class)->dispose(object);
}

static void fm_city_sidebar_class_init(FmCitySidebarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = fm_city_sidebar_dispose;
    widget_class->snapshot = fm_city_sidebar_snapshot;
    g_type_ensure(FM_TYPE_PIXEL_VIEW);
    g_type_ensure(FM_TYPE_MINIMAP);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                APP_RESOURCES "/city/city_sidebar.ui");
    gtk_widget_class_bind_template_child(widget_class, FmCitySidebar, game_view);
    gtk_widget_class_bind_template_child(widget_class, FmCitySidebar, minimap);
    gtk_widget_class_bind_template_child(widget_class, FmCitySidebar, ceiling);
    gtk_widget_class_bind_template_child(widget_class, FmCitySidebar, tabs);
    gtk_widget_class_bind_template_child(widget_class, FmCitySidebar, stamps_bin);
}

static void fm_city_sidebar_init(FmCitySidebar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void fm_city_sidebar_attach(FmCitySidebar *self, FmDocument *document, FmMapCanvas *canvas,
                            FmToolbox *toolbox)
{
    self->document = document;
    self->canvas = canvas;
    self->toolbox = toolbox;
    fm_minimap_set_canvas(self->minimap, canvas);
    g_object_bind_property(canvas, "ceiling", self->ceiling, "label", G_BINDING_SYNC_CREATE);
    g_signal_connect_object(canvas, "layer-changed", G_CALLBACK(queue_game_view), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(canvas, "moved", G_CALLBACK(queue_game_view), self, G_CONNECT_SWAPPED);
}
