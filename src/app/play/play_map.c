#include "app/play/play_map.h"

#include "app/backdrop.h"
#include "app/controllers.h"
#include "app/map/map_draw.h"
#include "app/pixel_view.h"
#include "game/attempt.h"
#include <glib/gi18n.h>

/* A pixel to a cell, with some of the ground outside the walls. */
enum { MARGIN = 16, SIDE = CITY_SIDE + 2 * MARGIN, MARK_RADIUS = 4 };

#define THING_COLOUR ((Colour)0xFF26A269)
#define CITY_OPACITY 0.55 /* so that the marks stand out */

struct _FmPlayMap {
    GtkWidget parent;
    FmPlayer *player;
};

G_DEFINE_FINAL_TYPE(FmPlayMap, fm_play_map, GTK_TYPE_WIDGET)

/* One that is off the map is shown at its edge. */
static double map_coordinate(int coordinate)
{
    return CLAMP(coordinate + MARGIN + 0.5, MARK_RADIUS, SIDE - MARK_RADIUS);
}

/* An arrow for the player, a ring for the friend and a cross for each chaser. */
static void draw_object(cairo_t *cairo, const Object *object, ObjectIndex index)
{
    const Voxel cell = voxel_of_cell(object_cell(object));
    const double radius = MARK_RADIUS;
    cairo_save(cairo);
    cairo_translate(cairo, map_coordinate(cell.x), map_coordinate(cell.y));
    if (index == OBJECT_PLAYER) {
        cairo_rotate(cairo, -G_PI_2 * (object->facing % FACING_COUNT));
        cairo_move_to(cairo, -radius, -radius / 2);
        cairo_line_to(cairo, 0, radius);
        cairo_line_to(cairo, radius, -radius / 2);
        cairo_close_path(cairo);
    } else if (index == OBJECT_FRIEND) {
        cairo_arc(cairo, 0, 0, radius, 0, 2 * G_PI);
    } else {
        for (int sign = -1; sign <= 1; sign += 2) {
            cairo_move_to(cairo, -radius / 2, sign * radius / 2);
            cairo_line_to(cairo, radius / 2, -sign * radius / 2);
        }
    }
    fm_map_stroke(cairo, index <= OBJECT_FRIEND ? MAP_BLUE : MAP_RED);
    cairo_restore(cairo);
}

/* A small square for each that is still there. */
static void draw_things(cairo_t *cairo, const Rescue *rescue, const State *state)
{
    const double side = MARK_RADIUS / 2.0;
    for (int i = 0; i < rescue->thing_count; i++) {
        if (rescue->things[i].kind == THING_FLIP || (state && state_is_gone(state, i)))
            continue;
        const Voxel cell = voxel_of_cell(rescue->things[i].cell);
        cairo_rectangle(cairo, map_coordinate(cell.x) - side / 2, map_coordinate(cell.y) - side / 2,
                        side, side);
    }
    fm_map_stroke(cairo, THING_COLOUR);
}

static const Game *game_of(FmPlayMap *self)
{
    return fm_document_get_game(fm_player_get_document(self->player));
}

static int rescue_of(FmPlayMap *self)
{
    const int rescue = fm_player_get_report(self->player)->progress.rescue;
    return MIN(rescue, MAX(game_of(self)->levels.rescue_count - 1, 0));
}

static void fm_play_map_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    FmPlayMap *self = FM_PLAY_MAP(widget);
    const Game *game = game_of(self);

    g_autoptr(Picture) city = scene_minimap(&(Scene){.city = game_city_of(game, rescue_of(self)),
                                                     .look = LOOK_COLOUR,
                                                     .backdrop = fm_theme_backdrop()});
    cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, SIDE, SIDE));
    cairo_push_group(cairo);
    fm_paint_picture(cairo, city, &GRAPHENE_RECT_INIT(MARGIN, MARGIN, CITY_SIDE, CITY_SIDE));
    cairo_pop_group_to_source(cairo);
    cairo_paint_with_alpha(cairo, CITY_OPACITY);
    const State *state = fm_player_get_state(self->player);
    draw_things(cairo, &game->levels.rescues[rescue_of(self)], state);
    for (int index = state ? state_object_count(state) : 0; index-- > 0;)
        if (index != OBJECT_GRENADE && !state->objects[index].boom &&
            object_is_present(&state->objects[index]))
            draw_object(cairo, &state->objects[index], index);
    cairo_destroy(cairo);
}

static void on_clicked(FmPlayMap *self, int presses, double x, double y)
{
    if (!gtk_widget_contains(GTK_WIDGET(self), x, y))
        return;
    const City *city = game_city_of(game_of(self), rescue_of(self));
    Cell cell = {(int)x - MARGIN, (int)y - MARGIN};
    while (city_column(city, cell.x, cell.y) >> cell.z)
        cell.z++;
    fm_player_play_rescue_from(self->player, GTK_WIDGET(self), rescue_of(self), cell);
}

void fm_play_map_bind(FmPlayMap *self, FmPlayer *player)
{
    const GCallback redraw = G_CALLBACK(gtk_widget_queue_draw);
    self->player = g_object_ref(player);
    g_signal_connect_object(player, "ticked", redraw, self, G_CONNECT_SWAPPED);
    g_signal_connect_object(fm_player_get_document(player), "changed", redraw, self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", redraw, self,
                            G_CONNECT_SWAPPED);
}

static void fm_play_map_finalize(GObject *object)
{
    g_object_unref(FM_PLAY_MAP(object)->player);
    G_OBJECT_CLASS(fm_play_map_parent_class)->finalize(object);
}

static void fm_play_map_class_init(FmPlayMapClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fm_play_map_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = fm_play_map_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void fm_play_map_init(FmPlayMap *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    fm_handle_clicks(widget, GDK_BUTTON_PRIMARY, "released", G_CALLBACK(on_clicked));
    gtk_widget_set_size_request(widget, SIDE, SIDE);
    gtk_widget_set_halign(widget, GTK_ALIGN_CENTER);
    gtk_widget_set_valign(widget, GTK_ALIGN_START);
    gtk_widget_add_css_class(widget, "card");
    gtk_widget_set_cursor_from_name(widget, "crosshair");
    gtk_widget_set_tooltip_text(
        widget, _("The arrow is you, the ring is your friend, the "
                  "crosses are chasers and the squares are things. Click to play from there."));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Map"),
                                   -1);
}
