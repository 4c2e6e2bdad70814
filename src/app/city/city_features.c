/* What other features bring to the City page: their map layers, the ground view and play. */
#include "app/city/city_page_private.h"

#include "app/chase/chase_layer.h"
#include "app/check/reach_layer.h"
#include "app/check/route_layer.h"
#include "app/ground/eye_layer.h"
#include "app/ground/ground_view.h"
#include "app/play/player.h"
#include "app/play/trail_layer.h"
#include <glib/gi18n.h>

bool city_page_shows_ground(FmCityPage *self)
{
    return gtk_stack_get_visible_child(self->views) != self->map;
}

static void on_eye_moved(FmCityPage *self)
{
    const Eye eye = fm_ground_view_get_eye(FM_GROUND_VIEW(self->ground));
    fm_city_sidebar_set_eye(self->sidebar, city_page_shows_ground(self) ? &eye : NULL);
}

static void leave_ground(FmCityPage *self)
{
    if (city_page_shows_ground(self))
        g_action_group_activate_action(G_ACTION_GROUP(self->actions), "ground", NULL);
}

static void enter_ground(FmCityPage *self)
{
    if (!self->ground) {
        self->ground = fm_ground_view_new(fm_page_get_document(FM_PAGE(self)));
        gtk_stack_add_child(self->views, self->ground);
        g_signal_connect_swapped(self->ground, "eye-moved", G_CALLBACK(on_eye_moved), self);
        g_signal_connect_swapped(self->ground, "leave", G_CALLBACK(leave_ground), self);
        g_signal_connect_object(self->toolbox, "notify::tool", G_CALLBACK(leave_ground), self,
                                G_CONNECT_SWAPPED);
    }
    /* Looking up the screen. */
    const int view = fm_map_canvas_get_view(self->canvas);
    fm_ground_view_enter(FM_GROUND_VIEW(self->ground), fm_map_canvas_get_place(self->canvas),
                         view == VIEW_TOP ? 180 : 135 - 90 * view);
    if (fm_toolbox_is_selecting(self->toolbox))
        fm_select_layer_select(self->selecting, BOX_EMPTY);
}

static void on_ground(GSimpleAction *action, GVariant *state, gpointer page)
{
    FmCityPage *self = page;
    const bool on_ground = g_variant_get_boolean(state);
    fm_map_canvas_end_drag(self->canvas);
    g_simple_action_set_state(action, state);
    if (on_ground)
        enter_ground(self);
    else
        fm_map_canvas_reveal(self->canvas,
                             place_voxel(fm_ground_view_get_eye(FM_GROUND_VIEW(self->ground)).at));
    gtk_stack_set_visible_child(self->views, on_ground ? self->ground : self->map);
    gtk_widget_set_visible(self->tools, !on_ground);
    gtk_widget_set_visible(self->bar, !on_ground);
    on_eye_moved(self);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_play_here(GSimpleAction *action, GVariant *unused, gpointer page)
{
    FmCityPage *self = page;
    fm_player_play_from(fm_player_for(fm_page_get_document(page)), page,
                        voxel_to_cell(fm_city_sidebar_get_place(self->sidebar)));
}

/* With an action of that name, and a row in `section`, to turn it off and on. */
static void offer_layer(FmCityPage *self, GMenu *section, gpointer layer, const char *name,
                        const char *label)
{
    g_autoptr(GPropertyAction) action = g_property_action_new(name, layer, "visible");
    g_autofree char *detailed_name = g_strconcat("city.", name, NULL);
    g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(action));
    g_menu_append(section, label, detailed_name);
}

static void add_layer(FmCityPage *self, GMenu *section, gpointer layer, const char *name,
                      const char *label)
{
    offer_layer(self, section, layer, name, label);
    fm_map_canvas_add_layer(self->canvas, layer);
}

/* A piece in hand is a tool like the others, so taking either puts the other down. */
static void on_holding(FmCityPage *self)
{
    const bool holding = fm_place_layer_is_holding(fm_palette_get_layer(self->palette));
    if (holding != fm_toolbox_is_placing(self->toolbox))
        g_object_set(self->toolbox, "tool", holding ? "place" : "select", NULL);
}

static void on_tool(FmCityPage *self)
{
    FmPlaceLayer *placing = fm_palette_get_layer(self->palette);
    if (fm_place_layer_is_holding(placing) && !fm_toolbox_is_placing(self->toolbox))
        g_object_set(placing, "holding", FALSE, NULL);
}

static void add_palette(FmCityPage *self)
{
    fm_palette_attach(self->palette, FM_PAGE(self), self->canvas, self->markers);
    FmPlaceLayer *placing = fm_palette_get_layer(self->palette);
    g_object_bind_property(self->toolbox, "layer", placing, "layer", G_BINDING_SYNC_CREATE);
    g_signal_connect_object(placing, "notify::holding", G_CALLBACK(on_holding), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->toolbox, "notify::tool", G_CALLBACK(on_tool), self,
                            G_CONNECT_SWAPPED);
}

void city_features_add(FmCityPage *self)
{
    static const GActionEntry entries[] = {{"ground", NULL, NULL, "false", on_ground},
                                           {"play-here", on_play_here}};
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);

    FmDocument *document = fm_page_get_document(FM_PAGE(self));
    g_autoptr(GMenu) section = g_menu_new();
    fm_map_canvas_add_layer(self->canvas, FM_MAP_LAYER(fm_route_layer_for(document)));
    add_layer(self, section, fm_reach_layer_for(document), "reach", _("_Where the Player Can Go"));
    add_layer(self, section, fm_document_get_companion(document, FM_TYPE_TRAIL_LAYER), "trail",
              _("T_rail of the Last Game"));
    add_layer(self, section, fm_eye_layer_for(document), "eye", _("_Eye of the Ground View"));
    offer_layer(self, section, self->markers, "markers", _("Start, S_pots, Chasers and Things"));
    add_palette(self);
    add_layer(self, section, fm_chase_layer_for(document), "chase", _("C_hase Preview"));
    g_menu_insert_section(self->menu, 2, NULL, G_MENU_MODEL(section));
}
