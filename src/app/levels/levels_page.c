#include "app/check/checker.h"
#include "app/check/route_layer.h"
#include "app/levels/levels_page_private.h"
#include "app/map/map_controls.h"
#include "app/play/player.h"
#include "app/width_first.h"
#include "config.h"
#include "game/rescues.h"
#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(FmLevelsPage, fm_levels_page, FM_TYPE_PAGE)

static const FmCommand commands[] = {
    {"levels.add-rescue", N_("Add a Rescue"), "r"},
    {"levels.duplicate-rescue", N_("Duplicate the Rescue"), "<Control>d"},
    {"levels.remove-rescue", N_("Remove the Rescue"), "<Shift>Delete"},
    {"levels.move-rescue(-1)", N_("Move the Rescue Earlier"), "<Control><Shift>Page_Up"},
    {"levels.move-rescue(1)", N_("Move the Rescue Later"), "<Control><Shift>Page_Down"},
    {"levels.add-spot", N_("Add a Spot"), "s"},
    {"levels.remove-spot", N_("Remove the Selected Spot")},
    {"levels.delete", N_("Remove the Selected Spot, Thing or Chaser"), "Delete"},
    {"levels.write", N_("Write the Story"), "F2"},
    {NULL, N_("Go Back from the Story to the Map"), "Escape"},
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
    FM_PALETTE_COMMANDS,
    FM_MAP_COMMANDS,
    {"map.next-upper", N_("Show, Ghost or Hide the Upper Layers"), "i"},
    {"map.ceiling-by(1)", N_("One More Solid Layer"), "Page_Up"},
    {"map.ceiling-by(-1)", N_("One Less Solid Layer"), "Page_Down"},
    {0},
};

static Marker selected(FmLevelsPage *self)
{
    return fm_marker_layer_get_selected(self->markers);
}

/* The City page shows the same route, so it is put away with this page. */
static void show_route(FmLevelsPage *self)
{
    const Marker marker = selected(self);
    const SpotId id = {section_rescue(self->section),
                       marker_kind(marker) == MARKER_KIND_SPOT ? marker_spot(marker) : 0};
    const bool wanted = gtk_widget_get_mapped(GTK_WIDGET(self)) && id.rescue >= 0;
    fm_route_layer_choose(FM_ROUTE_LAYER(fm_route_layer_for(fm_page_get_document(FM_PAGE(self)))),
                          wanted ? id : NO_ROUTE);
}

static void show_middle(FmLevelsPage *self)
{
    const bool on_screen =
        self->writing || self->section == SECTION_WORDING || self->section == SECTION_SCREEN;
    gtk_stack_set_visible_child_name(self->middle, on_screen                           ? "screen"
                                                   : self->section == SECTION_OVERVIEW ? "overview"
                                                                                       : "map");
    gtk_widget_set_visible(self->back_to_map, self->writing);
    if (!on_screen)
        return;
    if (self->section_on_screen != self->section)
        fm_live_screen_clear(self->screen);
    self->section_on_screen = self->section;
    screen_preview_show(self->screen, fm_page_get_document(FM_PAGE(self)), self->section,
                        self->word);
}

/* `marker` if the rescue has it; or else its nearest spot, if it has a friend. */
static Marker marker_in(const Levels *levels, int rescue, Marker marker)
{
    const bool is_its_own = marker_rescue(marker) == rescue;
    if (is_its_own && marker_exists(levels, marker))
        return marker;
    const bool past_last = is_its_own && marker_kind(marker) == MARKER_KIND_SPOT;
    return rescue_has_friend(&levels->rescues[rescue])
               ? marker_of_spot(rescue, past_last ? levels->rescues[rescue].last_spot : 0)
               : MARKER_NONE;
}

/* After an undo, the section or the marker may be no more. */
static void show(FmLevelsPage *self, Section section, Marker marker)
{
    FmDocument *document = fm_page_get_document(FM_PAGE(self));
    const Levels *levels = &fm_document_get_game(document)->levels;
    const int last = MAX(rescues_listed(levels) - 1, 0),
              rescue = MIN(section_rescue(section), last);
    if (rescue >= 0)
        marker = marker_in(levels, rescue, marker);
    self->section = SECTION_FIRST_RESCUE + rescue;
    fm_marker_layer_select(self->markers, marker);
    if (rescue >= 0)
        fm_document_show_level(document, rescue);
    show_route(self);
    fm_levels_sidebar_select(self->sidebar, self->section);
    fm_levels_inspector_show(self->inspector, document, self->section, marker);
    levels_page_enable_rescue_actions(self);
    if (marker_kind(marker) != MARKER_KIND_SPOT)
        gtk_widget_action_set_enabled(GTK_WIDGET(self), "levels.remove-spot", FALSE);
    show_middle(self);
}

/* Keys must not go on into a story that has left the middle. */
static void stop_writing(FmLevelsPage *self)
{
    if (!self->writing)
        return;
    self->writing = false;
    show_middle(self);
    if (GTK_IS_TEXT_VIEW(gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)))))
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void show_marker(FmLevelsPage *self, Marker marker)
{
    const int rescue = marker_rescue(marker);
    stop_writing(self);
    show(self, rescue < 0 ? SECTION_HOMES : SECTION_FIRST_RESCUE + rescue, marker);
}

/* That of the selected marker; without one, the start of the level on show. */
static Voxel place_of_interest(FmLevelsPage *self)
{
    const Levels *levels = &levels_page_game(self)->levels;
    const int level = fm_document_get_showing(fm_page_get_document(FM_PAGE(self))).level;
    return voxel_of_cell(selected(self) == MARKER_NONE ? levels_start_in(levels, level)
                                                       : marker_cell(levels, selected(self)));
}

static void reveal_selected(FmLevelsPage *self)
{
    if (selected(self) != MARKER_NONE || section_rescue(self->section) >= 0)
        fm_map_canvas_reveal(self->canvas, place_of_interest(self));
}

void levels_page_go_to(FmLevelsPage *self, Marker marker)
{
    show_marker(self, marker);
    reveal_selected(self);
}

static void on_picked(FmLevelsPage *self)
{
    if (selected(self) == MARKER_NONE)
        show(self, self->section, MARKER_NONE);
    else
        show_marker(self, selected(self));
}

static void show_section(FmLevelsPage *self, Section section)
{
    stop_writing(self);
    self->word = WORDING_TITLE;
    show(self, section, section == SECTION_HOMES ? MARKER_START : MARKER_NONE);
    reveal_selected(self);
}

static void on_section(GtkWidget *page, const char *action, GVariant *section)
{
    show_section(FM_LEVELS_PAGE(page), g_variant_get_int32(section));
}

/* The overview has nothing to show without proofs. */
static void on_overview_shown(FmLevelsPage *self)
{
    FmDocument *document = fm_page_get_document(FM_PAGE(self));
    FmChecker *checker = fm_checker_for(document);
    if (!fm_checker_get_proofs(checker)->wanted && !fm_document_is_locked(document, PART_LEVELS))
        fm_checker_prove(checker);
}

static void on_select(GtkWidget *page, const char *action, GVariant *marker)
{
    levels_page_go_to(FM_LEVELS_PAGE(page), g_variant_get_int32(marker));
}

static void on_word(GtkWidget *page, const char *action, GVariant *key)
{
    FM_LEVELS_PAGE(page)->word = g_variant_get_int32(key);
    show_middle(FM_LEVELS_PAGE(page));
}

static void on_write(GtkWidget *page, const char *action, GVariant *unused)
{
    FmLevelsPage *self = FM_LEVELS_PAGE(page);
    const bool was_writing = self->writing;
    self->writing = true;
    if (!was_writing)
        show_middle(self);
    fm_levels_inspector_focus_story(self->inspector);
}

static void on_map(GtkWidget *page, const char *action, GVariant *unused)
{
    stop_writing(FM_LEVELS_PAGE(page));
    gtk_widget_grab_focus(page);
}

static void show_layers(FmLevelsPage *self)
{
    const Scene scene = fm_map_canvas_get_scene(self->canvas);
    g_autofree char *ceiling = g_strdup_printf("%d", scene.ceiling + 1);
    /* Translators: of the map's layers; keep it short. */
    gtk_label_set_text(self->layers, scene.upper == UPPER_SHOWN ? C_("layers", "All") : ceiling);
}

static void on_step(GtkWidget *page, const char *action, GVariant *direction)
{
    FmLevelsPage *self = FM_LEVELS_PAGE(page);
    fm_document_interrupt(fm_page_get_document(FM_PAGE(self)));
    const Levels *levels = &levels_page_game(self)->levels;
    const int level = fm_document_get_showing(fm_page_get_document(FM_PAGE(self))).level;
    Marker marker = selected(self);
    do
        marker = (marker + g_variant_get_int32(direction) + MARKER_COUNT) % MARKER_COUNT;
    while (marker < MARKER_FIRST_OWN_START
               ? !marker_is_played(levels, marker)
               : marker_rescue(marker) != level || !marker_exists(levels, marker));
    levels_page_go_to(self, marker);
}

static void on_nudge(GtkWidget *page, const char *action, GVariant *direction)
{
    FmLevelsPage *self = FM_LEVELS_PAGE(page);
    int right, down;
    g_variant_get(direction, "(ii)", &right, &down);
    fm_marker_layer_nudge(self->markers, self->canvas, right, down, 0);
}

static void on_floor(GtkWidget *page, const char *action, GVariant *direction)
{
    FmLevelsPage *self = FM_LEVELS_PAGE(page);
    fm_marker_layer_nudge(self->markers, self->canvas, 0, 0, g_variant_get_int32(direction));
}

static void on_delete(GtkWidget *page, const char *action, GVariant *unused)
{
    FmLevelsPage *self = FM_LEVELS_PAGE(page);
    if (marker_is_piece(selected(self)))
        fm_marker_layer_remove_piece(self->markers);
    else if (!fm_place_layer_is_holding(fm_palette_get_layer(self->palette)))
        gtk_widget_activate_action(page, "levels.remove-spot", NULL);
}

static void on_play(GtkWidget *page, const char *action, GVariant *number)
{
    FmDocument *document = fm_page_get_document(FM_PAGE(page));
    Marker marker = number ? g_variant_get_int32(number) : selected(FM_LEVELS_PAGE(page));
    if (marker_kind(marker) != MARKER_KIND_SPOT)
        marker = marker_of_spot(fm_document_get_showing(document).level, 0);
    fm_player_play_rescue(fm_player_for(document), page, marker_rescue(marker),
                          marker_spot(marker));
}

static void refresh(FmPage *page, GameParts parts)
{
    FmLevelsPage *self = FM_LEVELS_PAGE(page);
    const Section on_show =
        SECTION_FIRST_RESCUE + fm_document_get_showing(fm_page_get_document(page)).level;
    fm_levels_sidebar_refresh(self->sidebar, fm_page_get_document(page));
    if (self->needs_fresh_start) {
        self->needs_fresh_start = FALSE;
        show_section(self, on_show);
        const Voxel at = place_of_interest(self);
        fm_map_canvas_centre_on(self->canvas, at.x + 0.5, at.y + 0.5);
        fm_commands_describe(GTK_WIDGET(self->inspector), commands);
    } else if (section_rescue(self->section) >= 0 && self->section != on_show) {
        show_section(self, on_show);
    } else {
        show(self, self->section, selected(self));
    }
}

static void replaced(FmPage *page)
{
    FM_LEVELS_PAGE(page)->needs_fresh_start = TRUE;
    fm_levels_inspector_clear(FM_LEVELS_PAGE(page)->inspector);
}

static void save_view(FmPage *page, GVariantDict *view)
{
    g_variant_dict_insert(view, "section", "i", FM_LEVELS_PAGE(page)->section);
    fm_map_canvas_save_view(FM_LEVELS_PAGE(page)->canvas, view);
}

static void restore_view(FmPage *page, GVariantDict *view)
{
    FmLevelsPage *self = FM_LEVELS_PAGE(page);
    int section;
    refresh(page, PART_ALL);
    if (g_variant_dict_lookup(view, "section", "i", &section) && section >= 0 &&
        section < SECTION_COUNT)
        show_section(self, section);
    fm_map_canvas_restore_view(self->canvas, view);
}

static gboolean fm_levels_page_grab_focus(GtkWidget *widget)
{
    FmLevelsPage *self = FM_LEVELS_PAGE(widget);
    if (self->writing)
        return gtk_widget_activate_action(widget, "levels.write", NULL);
    return gtk_widget_get_child_visible(gtk_widget_get_parent(GTK_WIDGET(self->canvas)))
               ? gtk_widget_grab_focus(GTK_WIDGET(self->canvas))
               : gtk_widget_child_focus(GTK_WIDGET(self->sidebar), GTK_DIR_TAB_FORWARD);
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
    fm_palette_attach(self->palette, FM_PAGE(self), self->canvas, self->markers);
    fm_proof_chart_attach(self->time_chart, document, CHART_SHARE_OF_TIME);
    fm_proof_chart_attach(self->bites_chart, document, CHART_BITES);
    g_signal_connect_swapped(self->time_chart, "map", G_CALLBACK(on_overview_shown), self);
    g_signal_connect_swapped(self->canvas, "notify::upper", G_CALLBACK(show_layers), self);
    g_signal_connect_swapped(self->canvas, "notify::ceiling", G_CALLBACK(show_layers), self);
    show_layers(self);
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
    page_class->save_view = save_view;
    page_class->restore_view = restore_view;

    gtk_widget_class_install_action(widget_class, "levels.section", "i", on_section);
    gtk_widget_class_install_action(widget_class, "levels.select", "i", on_select);
    gtk_widget_class_install_action(widget_class, "levels.step", "i", on_step);
    gtk_widget_class_install_action(widget_class, "levels.nudge", "(ii)", on_nudge);
    gtk_widget_class_install_action(widget_class, "levels.floor", "i", on_floor);
    gtk_widget_class_install_action(widget_class, "levels.delete", NULL, on_delete);
    gtk_widget_class_install_action(widget_class, "levels.play", NULL, on_play);
    gtk_widget_class_install_action(widget_class, "levels.play-spot", "i", on_play);
    gtk_widget_class_install_action(widget_class, "levels.word", "i", on_word);
    gtk_widget_class_install_action(widget_class, "levels.write", NULL, on_write);
    gtk_widget_class_install_action(widget_class, "levels.map", NULL, on_map);
    levels_page_install_rescue_actions(widget_class);

    g_type_ensure(FM_TYPE_LEVELS_SIDEBAR);
    g_type_ensure(FM_TYPE_LEVELS_INSPECTOR);
    g_type_ensure(FM_TYPE_LIVE_SCREEN);
    g_type_ensure(FM_TYPE_PROOF_CHART);
    g_type_ensure(FM_TYPE_MAP_CANVAS);
    g_type_ensure(FM_TYPE_MAP_CONTROLS);
    g_type_ensure(FM_TYPE_PALETTE);
    g_type_ensure(FM_TYPE_WIDTH_FIRST);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                APP_RESOURCES "/levels/levels_page.ui");
    gtk_widget_class_bind_template_child(widget_class, FmLevelsPage, sidebar);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsPage, canvas);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsPage, middle);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsPage, palette);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsPage, layers);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsPage, screen);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsPage, back_to_map);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsPage, time_chart);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsPage, bites_chart);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsPage, inspector);
}

static void fm_levels_page_init(FmLevelsPage *self)
{
    self->needs_fresh_start = TRUE;
    gtk_widget_init_template(GTK_WIDGET(self));
}
