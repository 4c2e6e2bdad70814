/* The "things" actions. Their states are set when the palette is refreshed. */
#include "app/messages/messages_page.h"
#include "app/notify.h"
#include "app/placing/palette_private.h"
#include "game/cities.h"
#include "game/placing.h"
#include "game/rescues.h"
#include <glib/gi18n.h>

static Showing showing_of(const FmPalette *self)
{
    return fm_document_get_showing(self->document);
}

bool palette_get_current(FmPalette *self, Hand *current)
{
    *current = fm_place_layer_get_hand(self->placing);
    if (!fm_marker_layer_get_piece(self->markers, &current->piece))
        return fm_place_layer_is_holding(self->placing);
    const Cell at = current->piece.cell;
    current->full = city_has_block(fm_document_get_city(self->document), at.x, at.y, at.z);
    return true;
}

static bool begin_change(FmPalette *self, Hand *current)
{
    fm_map_canvas_end_drag(self->canvas);
    return palette_get_current(self, current);
}

static void set_current(FmPalette *self, Hand hand)
{
    if (!fm_marker_layer_get_piece(self->markers, NULL)) {
        fm_place_layer_take(self->placing, hand);
        fm_map_canvas_point_again(self->canvas);
        return;
    }
    const Marker marker = fm_marker_layer_get_selected(self->markers);
    const Cell at = hand.piece.cell;
    Game game = *fm_document_get_committed(self->document);
    marker_set_piece(&game.levels, marker, hand.piece);
    if (hand.piece.kind == THING_PORTAL &&
        placing_count_alike(&game.levels, showing_of(self).level, hand.piece) > PORTAL_ENDS) {
        g_autofree char *reason =
            placing_find_no_room(&game.levels, showing_of(self).level, hand.piece);
        fm_notify(GTK_WIDGET(self), "%s", reason);
        return;
    }
    if (hand.piece.kind == THING_FLIP)
        city_set_block(fm_document_city_in(self->document, &game), at.x, at.y, at.z, hand.full);
    g_autofree char *run = g_strdup_printf("piece %d", marker);
    fm_document_commit(self->document, &game,
                       piece_is_chaser(hand.piece) ? _("Change Chaser") : _("Change Thing"), run);
}

void palette_set_number(FmPalette *self, int number)
{
    Hand hand;
    if (!begin_change(self, &hand))
        return;
    hand.piece.number =
        CLAMP(number, piece_lowest_number(hand.piece), piece_highest_number(hand.piece));
    set_current(self, hand);
}

static void take(FmPalette *self, int kind)
{
    fm_map_canvas_end_drag(self->canvas);
    fm_place_layer_take_kind(self->placing, kind);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    fm_map_canvas_point_again(self->canvas);
}

static void put_down(FmPalette *self)
{
    fm_map_canvas_end_drag(self->canvas);
    g_object_set(self->placing, "holding", FALSE, NULL);
    fm_map_canvas_point_again(self->canvas);
}

static int kind_in_hand(const FmPalette *self)
{
    return fm_place_layer_get_hand(self->placing).piece.kind;
}

static void on_palette(GSimpleAction *action, GVariant *unused, gpointer palette)
{
    FmPalette *self = palette;
    if (!self->open) {
        take(self, kind_in_hand(self));
        return;
    }
    put_down(self);
    palette_set_open(self, false);
}

static void on_take(GSimpleAction *action, GVariant *kind, gpointer palette)
{
    FmPalette *self = palette;
    if (fm_place_layer_is_holding(self->placing) && kind_in_hand(self) == g_variant_get_int32(kind))
        put_down(self);
    else
        take(self, CLAMP(g_variant_get_int32(kind), 0, PIECE_KIND_COUNT - 1));
}

static void set_chaser_kind(FmPalette *self, int kind)
{
    Hand hand;
    if (!begin_change(self, &hand) || !piece_is_chaser(hand.piece))
        return;
    hand.piece.kind =
        PIECE_FIRST_CHASER + (kind - PIECE_FIRST_CHASER + CHASER_KIND_COUNT) % CHASER_KIND_COUNT;
    set_current(self, hand);
}

static void on_kind(GSimpleAction *action, GVariant *kind, gpointer palette)
{
    set_chaser_kind(palette,
                    CLAMP(g_variant_get_int32(kind), PIECE_FIRST_CHASER, PIECE_KIND_COUNT));
}

static void on_take_next(GSimpleAction *action, GVariant *direction, gpointer palette)
{
    FmPalette *self = palette;
    Piece selected;
    if (fm_marker_layer_get_piece(self->markers, &selected) && piece_is_chaser(selected)) {
        set_chaser_kind(self, selected.kind + g_variant_get_int32(direction));
        return;
    }
    const int step = fm_place_layer_is_holding(self->placing) ? g_variant_get_int32(direction) : 0;
    take(self, (kind_in_hand(self) + step + PIECE_KIND_COUNT) % PIECE_KIND_COUNT);
}

static void on_number(GSimpleAction *action, GVariant *number, gpointer palette)
{
    palette_set_number(palette, g_variant_get_int32(number));
}

static void on_number_by(GSimpleAction *action, GVariant *step, gpointer palette)
{
    Hand hand;
    if (palette_get_current(palette, &hand))
        palette_set_number(palette, hand.piece.number + g_variant_get_int32(step));
}

static void on_facing(GSimpleAction *action, GVariant *facing, gpointer palette)
{
    Hand hand;
    if (!begin_change(palette, &hand) || !piece_is_chaser(hand.piece))
        return;
    hand.piece.facing = g_variant_get_int32(facing) % FACING_COUNT;
    set_current(palette, hand);
}

static void on_turn(GSimpleAction *action, GVariant *unused, gpointer palette)
{
    Hand hand;
    if (!begin_change(palette, &hand))
        return;
    if (piece_is_chaser(hand.piece))
        hand.piece.facing = (hand.piece.facing + FACING_COUNT - 1) % FACING_COUNT;
    hand.full ^= hand.piece.kind == THING_FLIP;
    set_current(palette, hand);
}

static void on_remove(GSimpleAction *action, GVariant *unused, gpointer palette)
{
    fm_marker_layer_remove_piece(FM_PALETTE(palette)->markers);
}

static void on_remove_chasers(GSimpleAction *action, GVariant *unused, gpointer palette)
{
    FmPalette *self = palette;
    g_autofree Game *game = fm_document_begin_edit(self->document);
    placing_remove_chasers(&game->levels, showing_of(self).level);
    fm_document_commit(self->document, game, _("Remove All Chasers"), NULL);
}

static void on_remove_things(GSimpleAction *action, GVariant *unused, gpointer palette)
{
    FmPalette *self = palette;
    g_autofree Game *game = fm_document_begin_edit(self->document);
    placing_remove_things(&game->levels, showing_of(self).level);
    fm_document_commit(self->document, game, _("Remove All Things"), NULL);
}

static void show_level(FmPalette *self, int level)
{
    fm_document_interrupt(self->document);
    fm_document_show_level(self->document, level);
    /* One with its own start may be in quite another part of the city. */
    const Rescue *shown =
        &fm_document_get_game(self->document)->levels.rescues[showing_of(self).level];
    if (shown->own & OWN_START)
        fm_map_canvas_reveal(self->canvas, voxel_of_cell(shown->start));
}

static void on_level(GSimpleAction *action, GVariant *level, gpointer palette)
{
    show_level(palette, g_variant_get_int32(level));
}

static void on_level_by(GSimpleAction *action, GVariant *step, gpointer palette)
{
    show_level(palette, showing_of(palette).level + g_variant_get_int32(step));
}

static void on_add_level(GSimpleAction *action, GVariant *unused, gpointer palette)
{
    FmPalette *self = palette;
    g_autofree Game *game = fm_document_begin_edit(self->document);
    const int level = cities_add_level(game, showing_of(self).city);
    if (fm_document_commit(self->document, game, _("Add Rescue"), NULL))
        show_level(self, level);
}

static void on_write_message(GSimpleAction *action, GVariant *unused, gpointer palette)
{
    Hand hand;
    if (!begin_change(palette, &hand) || hand.piece.kind != THING_SIGN)
        return;
    fm_messages_show(palette, hand.piece.number);
}

/* The canvas itself takes Escape during a drag. */
static gboolean on_key_pressed(FmPalette *self, guint keyval)
{
    const FmMapPointer *pointer = fm_map_canvas_get_pointer(self->canvas);
    if (keyval != GDK_KEY_Escape || (pointer && pointer->button))
        return FALSE;
    if (fm_marker_layer_get_piece(self->markers, NULL))
        fm_marker_layer_deselect_piece(self->markers);
    else if (fm_place_layer_is_holding(self->placing))
        put_down(self);
    else
        return FALSE;
    return TRUE;
}

void palette_actions_add(FmPalette *self)
{
    static const GActionEntry entries[] = {
        {"palette", on_palette, NULL, "false"}, {"take", on_take, "i", "-1"},
        {"take-next", on_take_next, "i"},       {"kind", on_kind, "i", "0"},
        {"number", on_number, "i", "0"},        {"number-by", on_number_by, "i"},
        {"facing", on_facing, "i", "0"},        {"turn", on_turn},
        {"full", on_turn, NULL, "true"},        {"remove", on_remove},
        {"remove-chasers", on_remove_chasers},  {"level", on_level, "i", "0"},
        {"level-by", on_level_by, "i"},         {"add-level", on_add_level},
        {"write-message", on_write_message},    {"remove-things", on_remove_things},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
    GtkWidget *const listeners[] = {GTK_WIDGET(self), GTK_WIDGET(self->canvas)};
    for (size_t i = 0; i < G_N_ELEMENTS(listeners); i++) {
        GtkEventController *keys = gtk_event_controller_key_new();
        g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key_pressed), self,
                                G_CONNECT_SWAPPED);
        gtk_widget_add_controller(listeners[i], keys);
    }
}
