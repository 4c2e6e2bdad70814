#include "app/placing/palette_private.h"

#include "app/names.h"
#include "app/placing/link_layer.h"
#include "app/simple_action.h"
#include "app/widget_state.h"
#include "config.h"
#include "game/abilities.h"
#include "game/misplaced.h"
#include "game/placing.h"
#include "game/rescues.h"
#include "render/level_scene.h"
#include "rules/place.h"
#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(FmPalette, fm_palette, GTK_TYPE_BOX)

enum { TILES_IN_A_ROW = 4, TILE_ZOOM = 2 };

static const char *const descriptions[PIECE_KIND_COUNT] = {
    [THING_TREASURE] = N_("Adds to the score. The goal Collect asks for all of them."),
    [THING_AMMO] = N_("Five more grenades."),
    [THING_ENERGY] = N_("Five more energy for both people."),
    [THING_TIME] = N_("A hundred more on the clock."),
    [THING_KEY] = N_("Opens every door with its number."),
    [THING_DOOR] = N_("Solid until its key is brought. Click a wall’s side to set it in."),
    [THING_SWITCH] = N_("Fills or empties every flip block with its number."),
    [THING_FLIP] = N_("Comes and goes with its switch: a gate, a bridge or a stair."),
    [THING_PORTAL] = N_("Leads to its twin. Drag to place both."),
    [THING_SPIKES] = N_("Bite the people, but not the chasers."),
    [THING_SIGN] = N_("Plays a message."),
    [THING_EXIT] = N_("The way out, in place of the walls."),
    [PIECE_FIRST_CHASER + CHASER_ANT] = N_("Follows the people, and cannot climb."),
    [PIECE_FIRST_CHASER + CHASER_CLIMBER] = N_("An ant that steps up one block."),
    [PIECE_GUARD] = N_("Walks to and fro. Drag as you place it to aim it."),
    [PIECE_FIRST_CHASER + CHASER_ZOMBIE] = N_("Goes straight at the player. Any fall ends it."),
};

static void set_text(GtkLabel *label, char *text)
{
    gtk_label_set_label(label, text);
    g_free(text);
}

/* Setting it builds the button's child anew. */
static void set_menu_label(GtkMenuButton *button, const char *label)
{
    if (g_strcmp0(label, gtk_menu_button_get_label(button)) != 0)
        gtk_menu_button_set_label(button, label);
}

static void paint_tiles(FmPalette *self)
{
    for (int kind = 0; kind < PIECE_KIND_COUNT && self->tiles[kind]; kind++) {
        Piece piece = fm_place_layer_get_kind(self->placing, kind);
        piece.facing = FACING_Y_UP;
        fm_pixel_view_take_picture(self->tiles[kind],
                                   piece_picture(fm_document_get_game(self->document), piece, 0));
    }
}

static void add_tile(FmPalette *self, int kind)
{
    const char *label = piece_kind_label(kind);
    g_autofree char *tooltip = g_strdup_printf("%s\n%s", label, _(descriptions[kind]));
    self->tiles[kind] = g_object_new(FM_TYPE_PIXEL_VIEW, "zoom", TILE_ZOOM, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", self->tiles[kind],
                                     "focus-on-click", FALSE, "action-target",
                                     g_variant_new_int32(kind), "action-name", "things.take", NULL);
    fm_set_tooltip(button, tooltip);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
    gtk_grid_attach(self->grid, button, kind % TILES_IN_A_ROW, kind / TILES_IN_A_ROW, 1, 1);
}

/* The arrows point as the chaser would go on the screen. */
static void show_facings(FmPalette *self)
{
    static const char *const arrows[3][3] = {{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}};
    const int view = fm_map_canvas_get_view(self->canvas);
    const Point from = projection_point(view, 0, 0, 0);
    GtkWidget *button = gtk_widget_get_first_child(self->facings);
    for (int facing = 0; button; facing++, button = gtk_widget_get_next_sibling(button)) {
        const Point to = projection_point(view, FACING_DX(facing), FACING_DY(facing), 0);
        gtk_button_set_label(
            GTK_BUTTON(button),
            arrows[1 + (to.y > from.y) - (to.y < from.y)][1 + (to.x > from.x) - (to.x < from.x)]);
    }
}

static void show_amount(FmPalette *self, Piece piece)
{
    const bool is_sign = piece.kind == THING_SIGN;
    gtk_label_set_label(self->amount_name, is_sign ? _("Message") : _("Period"));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->amount),
                                is_sign ? _("The message that it plays")
                                        : _("It rests one tick in this many: 1 keeps it still, "
                                            "2 is half speed, and 0 is the quickest"));
    gtk_spin_button_set_range(self->amount, piece_lowest_number(piece),
                              piece_highest_number(piece));
    if (gtk_spin_button_get_value_as_int(self->amount) != piece.number)
        gtk_spin_button_set_value(self->amount, piece.number);
}

/* The focus stays on the map, so that is where a screen reader hears of a change. */
static void describe_on_canvas(FmPalette *self, Piece piece, bool selected)
{
    const char *name = gtk_label_get_label(self->name);
    const Cell at = piece.cell;
    g_autofree char *text = selected ? g_strdup_printf(_("%s at %d,%d,%d"), name, at.x, at.y, at.z)
                                     : g_strdup_printf(_("%s in hand"), name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->canvas),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static void show_settings(FmPalette *self, Hand current)
{
    const Piece piece = current.piece;
    const bool selected = fm_marker_layer_get_piece(self->markers, NULL);
    const bool has_amount = piece_is_chaser(piece) || piece.kind == THING_SIGN;
    const bool changes_kind = selected && piece_is_chaser(piece);
    set_text(self->name, piece_label(piece));
    set_menu_label(self->kind, gtk_label_get_label(self->name));
    gtk_widget_set_visible(GTK_WIDGET(self->name), !changes_kind);
    gtk_widget_set_visible(GTK_WIDGET(self->kind), changes_kind);
    fm_action_set_state(self->actions, "kind", g_variant_new_int32(piece.kind));
    gtk_label_set_label(self->hint, _(descriptions[piece.kind]));
    gtk_widget_set_visible(GTK_WIDGET(self->hint), !selected);
    gtk_widget_set_visible(self->remove, selected);
    gtk_widget_set_visible(self->numbers, piece_family(piece) != FAMILY_NONE);
    gtk_widget_set_visible(self->amount_row, has_amount);
    gtk_widget_set_visible(self->facings, piece_is_chaser(piece));
    gtk_widget_set_visible(self->full, piece.kind == THING_FLIP);
    gtk_widget_set_visible(self->message, piece.kind == THING_SIGN && selected);
    fm_action_set_state(self->actions, "number", g_variant_new_int32(piece.number));
    fm_action_set_state(self->actions, "facing", g_variant_new_int32(piece.facing));
    fm_action_set_state(self->actions, "full", g_variant_new_boolean(current.full));
    if (has_amount)
        show_amount(self, piece);
    if (piece_is_chaser(piece))
        show_facings(self);
    describe_on_canvas(self, piece, selected);
}

static void show_warning(FmPalette *self)
{
    const Game *game = fm_document_get_game(self->document);
    const Showing showing = fm_document_get_showing(self->document);
    g_autofree char *fault =
        showing_has_level(showing, game) ? misplaced_describe(game, showing.level) : NULL;
    fm_show_text(self->warning, fault);
}

static void show_room(FmPalette *self, const Levels *levels, int level)
{
    const int chasers = placing_chaser_count(levels, level);
    set_text(
        self->things_room,
        g_strdup_printf(_("%d of %d things"), levels->rescues[level].thing_count, THING_MAX_COUNT));
    set_text(self->chasers_room,
             levels->rescues[level].own & OWN_CHASERS
                 ? g_strdup_printf(_("%d of %d chasers"), chasers, CHASER_MAX_COUNT)
                 : g_strdup(_("The game’s ants")));
    fm_action_enable(self->actions, "remove-things", levels->rescues[level].thing_count > 0);
    fm_action_enable(self->actions, "remove-chasers", chasers > 0);
}

static bool levels_have_pieces(const Levels *levels)
{
    for (int level = 0; level < RESCUE_MAX_COUNT; level++)
        if (levels->rescues[level].thing_count || levels->rescues[level].own & OWN_CHASERS)
            return true;
    return false;
}

static void refresh(FmPalette *self)
{
    const Game *game = fm_document_get_game(self->document);
    const Showing showing = fm_document_get_showing(self->document);
    const bool able = game_abilities(game)->has_own_levels;
    const bool has_level = showing_has_level(showing, game), open = self->open && has_level;
    const bool holding = fm_place_layer_is_holding(self->placing);
    Hand current;
    const bool has_current = has_level && palette_get_current(self, &current);
    self->refreshing = true;
    gtk_widget_set_visible(GTK_WIDGET(self), able);
    fm_action_enable(self->actions, "palette", able);
    fm_action_enable(self->actions, "take-next", able);
    fm_action_enable(self->actions, "add-level",
                     able && rescues_listed(&game->levels) < RESCUE_MAX_COUNT);
    fm_action_set_state(self->actions, "palette", g_variant_new_boolean(self->open));
    fm_action_set_state(self->actions, "level", g_variant_new_int32(showing.level));
    fm_action_set_state(
        self->actions, "take",
        g_variant_new_int32(holding ? fm_place_layer_get_hand(self->placing).piece.kind : -1));
    g_autofree char *level = fm_rescue_name(showing.level);
    set_menu_label(self->level, level);
    const bool names_level =
        has_level && (open || has_current || levels_have_pieces(&game->levels));
    gtk_widget_set_visible(GTK_WIDGET(self->level), names_level);
    gtk_widget_set_visible(self->title, !names_level);
    gtk_widget_set_visible(self->no_level, !has_level);
    gtk_widget_set_visible(GTK_WIDGET(self->grid), open);
    gtk_widget_set_visible(self->room, open);
    gtk_widget_set_visible(self->settings, has_current);
    if (has_current)
        show_settings(self, current);
    if (open) {
        show_room(self, &game->levels, showing.level);
        paint_tiles(self);
    }
    show_warning(self);
    self->refreshing = false;
}

void palette_set_open(FmPalette *self, bool open)
{
    self->open = open;
    for (int kind = 0; open && kind < PIECE_KIND_COUNT; kind++)
        if (!self->tiles[kind])
            add_tile(self, kind);
    refresh(self);
}

static void on_holding(FmPalette *self)
{
    palette_set_open(self, self->open || fm_place_layer_is_holding(self->placing));
}

static void on_changed(FmPalette *self, GameParts parts)
{
    if (parts & (PART_LEVELS | PART_SPRITES | PART_BLOCKS) ||
        fm_marker_layer_get_piece(self->markers, NULL))
        refresh(self);
    else if (parts & PART_CITY)
        show_warning(self);
}

static void on_replaced(FmPalette *self)
{
    self->open = false;
    fm_marker_layer_deselect_piece(self->markers);
    g_object_set(self->placing, "holding", FALSE, NULL);
}

static void on_amount(FmPalette *self)
{
    if (!self->refreshing)
        palette_set_number(self, gtk_spin_button_get_value_as_int(self->amount));
}

static void list_levels(GtkMenuButton *button, gpointer palette)
{
    const Game *game = fm_document_get_game(FM_PALETTE(palette)->document);
    g_autoptr(GMenu) menu = g_menu_new();
    for (int level = 0; level < rescues_listed(&game->levels); level++) {
        g_autofree char *action = g_strdup_printf("things.level(%d)", level);
        g_autofree char *label = game->last_city
                                     ? g_strdup_printf(_("Rescue %d, in City %d"), level + 1,
                                                       game->levels.rescues[level].city + 1)
                                     : fm_rescue_name(level);
        g_menu_append(menu, label, action);
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void list_kinds(GtkMenuButton *button, gpointer unused)
{
    g_autoptr(GMenu) menu = g_menu_new();
    for (int kind = PIECE_FIRST_CHASER; kind < PIECE_KIND_COUNT; kind++) {
        g_autofree char *action = g_strdup_printf("things.kind(%d)", kind);
        g_menu_append(menu, piece_kind_label(kind), action);
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void follow(FmPalette *self, gpointer source, const char *signal, GCallback handler)
{
    g_signal_connect_object(source, signal, handler, self, G_CONNECT_SWAPPED);
}

void fm_palette_attach(FmPalette *self, FmPage *page, FmMapCanvas *canvas, FmMarkerLayer *markers)
{
    self->document = g_object_ref(fm_page_get_document(page));
    self->canvas = canvas;
    self->markers = markers;
    self->placing = fm_place_layer_new(self->document, markers);
    g_autoptr(FmMapLayer) links = fm_link_layer_new(self->document, canvas);
    g_object_bind_property(markers, "visible", links, "visible", G_BINDING_SYNC_CREATE);
    fm_map_canvas_add_layer(canvas, links);
    fm_map_canvas_add_layer(canvas, FM_MAP_LAYER(self->placing));
    fm_map_canvas_add_layer(canvas, FM_MAP_LAYER(markers));
    palette_actions_add(self);
    gtk_widget_insert_action_group(GTK_WIDGET(page), "things", G_ACTION_GROUP(self->actions));

    follow(self, self->document, "changed", G_CALLBACK(on_changed));
    follow(self, self->document, "showing-changed", G_CALLBACK(refresh));
    follow(self, self->document, "replaced", G_CALLBACK(on_replaced));
    follow(self, self->placing, "notify::holding", G_CALLBACK(on_holding));
    follow(self, markers, "changed", G_CALLBACK(refresh));
    follow(self, canvas, "moved", G_CALLBACK(show_facings));
    follow(self, self->amount, "value-changed", G_CALLBACK(on_amount));
    refresh(self);
}

FmPlaceLayer *fm_palette_get_layer(FmPalette *self)
{
    return self->placing;
}

static void fm_palette_dispose(GObject *object)
{
    FmPalette *self = FM_PALETTE(object);
    g_clear_object(&self->actions);
    g_clear_object(&self->placing);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(fm_palette_parent_class)->dispose(object);
}

static void fm_palette_class_init(FmPaletteClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = fm_palette_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/placing/palette.ui");
    gtk_widget_class_bind_template_child(widget_class, FmPalette, title);
    gtk_widget_class_bind_template_child(widget_class, FmPalette, level);
    gtk_widget_class_bind_template_child(widget_class, FmPalette, no_level);
    gtk_widget_class_bind_template_child(widget_class, FmPalette, grid);
    gtk_widget_class_bind_template_child(widget_class, FmPalette, settings);
    gtk_widget_class_bind_template_child(widget_class, FmPalette, name);
    gtk_widget_class_bind_template_child(widget_class, FmPalette, kind);
    gtk_widget_class_bind_template_child(widget_class, FmPalette, warning);
    gtk_widget_class_bind_template_child(widget_class, FmPalette, remove);
    gtk_widget_class_bind_template_child(widget_class, FmPalette, numbers);
    gtk_widget_class_bind_template_child(widget_class, FmPalette, amount_row);
    gtk_widget_class_bind_template_child(widget_class, FmPalette, amount_name);
    gtk_widget_class_bind_template_child(widget_class, FmPalette, amount);
    gtk_widget_class_bind_template_child(widget_class, FmPalette, facings);
    gtk_widget_class_bind_template_child(widget_class, FmPalette, full);
    gtk_widget_class_bind_template_child(widget_class, FmPalette, message);
    gtk_widget_class_bind_template_child(widget_class, FmPalette, hint);
    gtk_widget_class_bind_template_child(widget_class, FmPalette, room);
    gtk_widget_class_bind_template_child(widget_class, FmPalette, things_room);
    gtk_widget_class_bind_template_child(widget_class, FmPalette, chasers_room);
}

static void fm_palette_init(FmPalette *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = g_simple_action_group_new();
    gtk_menu_button_set_create_popup_func(self->level, list_levels, self, NULL);
    gtk_menu_button_set_create_popup_func(self->kind, list_kinds, NULL, NULL);
}
