#include "app/levels/levels_page.h"

#include "app/check/route_layer.h"
#include "app/levels/inspector.h"
#include "app/levels/marker_layer.h"
#include "app/levels/sidebar.h"
#include "app/map/map_canvas.h"
#include "app/map/map_controls.h"
#include "app/play/player.h"
#include "config.h"
#include <glib/gi18n.h>

struct _FmLevelsPage {
    FmPage parent;
    FmLevelsSidebar *sidebar;
    FmMapCanvas *canvas;
    FmLevelsInspector *inspector;
    FmMarkerLayer *markers;
    Section section;
    gboolean needs_fresh_start;
};

G_DEFINE_FINAL_TYPE(FmLevelsPage, fm_levels_page, FM_TYPE_PAGE)

static const FmCommand commands[] = {
    {"levels.step(1)", N_("Select the Next Marker"), "bracketright n"},
    {"levels.step(-1)", N_("Select the Previous Marker"), "bracketleft p"},
    {"levels.nudge((-1,0))", N_("Move the Marker Left"), "<Alt>Left"},
    {"levels.nudge((1,0))", N_("Move the Marker Right"), "<Alt>Right"},
    {"levels.nudge((0,-1))", N_("Move the Marker Up"), "<Alt>Up"},
    {"levels.nudge((0,1))", N_("Move the Marker Down"), "<Alt>Down"},
    {"levels.floor(1)", N_("Put the Marker on the Floor Above"), "<Alt>Page_Up"},
    {"levels.floor(-1)", N_("Put the Marker on the Floor Below"), "<Alt>Page_Down"},
    {"levels.play", N_("Play the Selected Spot"), "<Shift>F5"},
    {"win.import::levels", N_("Import a Levels File")},
    {"win.export::levels", N_("Export a Levels File")},
    FM_MAP_COMMANDS,
    {0},
};

static const Game *game_of(FmLevelsPage *self)
{
    return fm_document_get_committed(fm_page_get_document(FM_PAGE(self)));
}

static Marker selected(FmLevelsPage *self)
{
    return fm_marker_layer_get_selected(self->markers);
}

static Cell selected_cell(FmLevelsPage *self)
{
    return marker_cell(&game_of(self)->levels, selected(self));
}

/* The City page shows the same route, so it is put away with this page. */
static void show_route(FmLevelsPage *self)
{
    const bool wanted =
        gtk_widget_get_mapped(GTK_WIDGET(self)) && selected(self) >= MARKER_FIRST_SPOT;
    fm_route_layer_choose(
        FM_ROUTE_LAYER(fm_route_layer_for(fm_page_get_document(FM_PAGE(self)))),
        wanted ? spot_index(&game_of(self)->levels,
                            (SpotId){marker_rescue(selected(self)), marker_spot(selected(self))})
               : SPOT_NONE);
}

static void show(FmLevelsPage *self, Section section, Marker marker)
{
    self->section = section;
    fm_marker_layer_select(self->markers, marker);
    show_route(self);
    fm_levels_sidebar_select(self->sidebar, section);
    fm_levels_inspector_show(self->inspector, fm_page_get_document(FM_PAGE(self)), section, marker);
}

static void show_marker(FmLevelsPage *self, Marker marker)
{
    /* The start and the homes, whose rescue is -1, come just before the first rescue. */
    show(self, SECTION_FIRST_RESCUE + marker_rescue(marker), marker);
}

static void reveal_selected(FmLevelsPage *self)
{
    if (selected(self) != MARKER_NONE)
        fm_map_canvas_reveal(self->canvas, voxel_of_cell(selected_cell(self)));
}

static void on_picked(FmLevelsPage *self)
{
    show_marker(self, selected(self));
}

static void show_section(FmLevelsPage *self, Section section)
{
    const int rescue = section_rescue(section);
    show(self, section,
         rescue >= 0                ? marker_of_spot(rescue, 0)
         : section == SECTION_HOMES ? MARKER_START
                                    : MARKER_NONE);
    if (selected(self) == MARKER_NONE)
        return;
    const Voxel at = voxel_of_cell(selected_cell(self));
    fm_map_canvas_centre_on(self->canvas, at.x + 0.5, at.y + 0.5);
}

static void on_section(GtkWidget *page, const char *action, GVariant *section)
{
    show_section(FM_LEVELS_PAGE(page), g_variant_get_int32(section));
}

static void on_select(GtkWidget *page, const char *action, GVariant *marker)
{
    show_marker(FM_LEVELS_PAGE(page), g_variant_get_int32(marker));
    reveal_selected(FM_LEVELS_PAGE(page));
}

static void on_step(GtkWidget *page, const char *action, GVariant *direction)
{
    FmLevelsPage *self = FM_LEVELS_PAGE(page);
    fm_document_interrupt(fm_page_get_document(FM_PAGE(self)));
    Marker marker = selected(self);
    do
        marker = (marker + g_variant_get_int32(direction) + MARKER_COUNT) % MARKER_COUNT;
    while (!marker_is_played(&game_of(self)->levels, marker));
    show_marker(self, marker);
    reveal_selected(self);
}

static void on_nudge(GtkWidget *page, const char *action, GVariant *direction)
{
    FmLevelsPage *self = FM_LEVELS_PAGE(page);
    if (selected(self) == MARKER_NONE)
        return;
    int right, down;
    g_variant_get(direction, "(ii)", &right, &down);
    const Voxel step = projection_step(fm_map_canvas_get_view(self->canvas), right, down);
    const Cell cell = voxel_to_cell(voxel_add(voxel_of_cell(selected_cell(self)), step));
    fm_marker_layer_move(self->markers, cell_settle(&game_of(self)->city, cell));
    reveal_selected(self);
}

static void on_floor(GtkWidget *page, const char *action, GVariant *direction)
{
    FmLevelsPage *self = FM_LEVELS_PAGE(page);
    if (selected(self) != MARKER_NONE)
        fm_marker_layer_move(self->markers,
                             cell_change_floor(&game_of(self)->city, selected_cell(self),
                                               g_variant_get_int32(direction)));
}

static void on_play(GtkWidget *page, const char *action, GVariant *number)
{
    const Marker marker = number ? g_variant_get_int32(number) : selected(FM_LEVELS_PAGE(page));
    const Marker spot = MAX(marker, MARKER_FIRST_SPOT);
    fm_player_play_rescue(fm_player_for(fm_page_get_document(FM_PAGE(page))), page,
                          marker_rescue(spot), marker_spot(spot));
}

static void refresh(FmPage *page, GameParts parts)
{
    FmLevelsPage *self = FM_LEVELS_PAGE(page);
    if (self->needs_fresh_start) {
        self->needs_fresh_start = FALSE;
        show_section(self, SECTION_FIRST_RESCUE);
    }
    fm_levels_sidebar_refresh(self->sidebar, fm_page_get_document(page));
    fm_levels_inspector_refresh(self->inspector);
}

static void replaced(FmPage *page)
{
    FM_LEVELS_PAGE(page)->needs_fresh_start = TRUE;
    fm_levels_inspector_clear(FM_LEVELS_PAGE(page)->inspector);
}

static gboolean fm_levels_page_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(FM_LEVELS_PAGE(widget)->canvas));
}

static void fm_levels_page_constructed(GObject *object)
{
    FmLevelsPage *self = FM_LEVELS_PAGE(object);
    G_OBJECT_CLASS(fm_levels_page_parent_class)->constructed(object);
    FmDocument *document = fm_page_get_document(FM_PAGE(self));
    g_autoptr(FmMapLayer) markers = fm_marker_layer_new(document, MARKERS_TAGGED);
    self->markers = FM_MARKER_LAYER(markers);
    g_signal_connect_swapped(markers, "picked", G_CALLBACK(on_picked), self);
    fm_map_canvas_attach(self->canvas, FM_PAGE(self));
    fm_map_canvas_add_layer(self->canvas, fm_route_layer_for(document));
    fm_map_canvas_add_layer(self->canvas, markers);
    g_signal_connect_after(self, "map", G_CALLBACK(show_route), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(show_route), NULL);
}

static void fm_levels_page_class_init(FmLevelsPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    FmPageClass *page_class = FM_PAGE_CLASS(class);
    G_OBJECT_CLASS(class)->constructed = fm_levels_page_constructed;
    widget_class->grab_focus = fm_levels_page_grab_focus;
    page_class->commands = commands;
    page_class->parts = PART_LEVELS | PART_WORDING | PART_SCREEN;
    page_class->refresh = refresh;
    page_class->replaced = replaced;

    gtk_widget_class_install_action(widget_class, "levels.section", "i", on_section);
    gtk_widget_class_install_action(widget_class, "levels.select", "i", on_select);
    gtk_widget_class_install_action(widget_class, "levels.step", "i", on_step);
    gtk_widget_class_install_action(widget_class, "levels.nudge", "(ii)", on_nudge);
    gtk_widget_class_install_action(widget_class, "levels.floor", "i", on_floor);
    gtk_widget_class_install_action(widget_class, "levels.play", NULL, on_play);
    gtk_widget_class_install_action(widget_class, "levels.play-spot", "i", on_play);

    g_type_ensure(FM_TYPE_LEVELS_SIDEBAR);
    g_type_ensure(FM_TYPE_LEVELS_INSPECTOR);
    g_type_ensure(FM_TYPE_MAP_CANVAS);
    g_type_ensure(FM_TYPE_MAP_CONTROLS);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                APP_RESOURCES "/levels/levels_page.ui");
    gtk_widget_class_bind_template_child(widget_class, FmLevelsPage, sidebar);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsPage, canvas);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsPage, inspector);
}

static void fm_levels_page_init(FmLevelsPage *self)
{
    self->needs_fresh_start = TRUE;
    gtk_widget_init_template(GTK_WIDGET(self));
}
