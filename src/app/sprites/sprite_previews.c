#include "app/sprites/sprite_previews.h"

#include "app/pixel_view.h"
#include "app/sprites/sprite_pictures.h"
#include "config.h"
#include "game/abilities.h"

enum {
    CLOSE_WIDTH = 120,
    CLOSE_HEIGHT = 96,
    ORIGINAL_TICK_MS = 154,
    FASTEST_TICK_MS = 45, /* about what the open engine manages flat out */
    REST_AFTER_SECONDS = 15
};

struct _FmSpritePreviews {
    AdwBin parent;
    FmSpriteEditor *editor;
    int frame;
    Viewpoint viewpoint;
    bool animated;
    unsigned tick;
    guint timer;
    gint64 rest_time;

    FmPixelView *city_view, *wide_view, *walk_view, *masked_view, *unmasked_view;
    GtkWidget *figure_previews;
};

G_DEFINE_FINAL_TYPE(FmSpritePreviews, fm_sprite_previews, ADW_TYPE_BIN)

static const Game *game_of(const FmSpritePreviews *self)
{
    return fm_document_get_game(self->editor->document);
}

/* At rest, and during a stroke, it shows the frame in hand. */
static void show_walk(FmSpritePreviews *self)
{
    const bool walking = self->timer && !self->editor->easel->drag.active;
    fm_pixel_view_take_picture(
        self->walk_view, sprite_strip_picture(game_of(self), self->frame, walking, self->tick));
}

static void show_all(FmSpritePreviews *self)
{
    const Game *game = game_of(self);
    const bool is_block = self->frame >= FIRST_BLOCK_FRAME;
    const Sprite *sprite =
        &game->sprites[is_block ? sprite_index_of_frame(FRAME_BOY) : self->frame];
    Viewpoint viewpoint = self->viewpoint;
    if (is_block) {
        viewpoint.view = (viewpoint.view & 2) | self->frame % BLOCK_PICTURE_COUNT;
        viewpoint.block_frame = self->frame;
    }
    fm_pixel_view_take_picture(
        self->city_view, sprite_city_picture(game, sprite, viewpoint, CLOSE_WIDTH, CLOSE_HEIGHT));
    gtk_widget_set_visible(self->figure_previews, !is_block);
    if (is_block) {
        fm_pixel_view_take_picture(
            self->wide_view,
            sprite_city_picture(game, sprite, viewpoint, 2 * CLOSE_WIDTH, 3 * CLOSE_HEIGHT));
        return;
    }
    show_walk(self);
    fm_pixel_view_take_picture(self->masked_view, sprite_ground_picture(sprite, true));
    fm_pixel_view_take_picture(self->unmasked_view, sprite_ground_picture(sprite, false));
}

static bool should_walk(FmSpritePreviews *self)
{
    return self->animated && self->frame < FIRST_BLOCK_FRAME &&
           gtk_widget_get_mapped(GTK_WIDGET(self)) && g_get_monotonic_time() < self->rest_time;
}

static gboolean on_tick(gpointer data)
{
    FmSpritePreviews *self = data;
    if (!should_walk(self))
        self->timer = 0;
    self->tick++;
    if (self->frame < FIRST_BLOCK_FRAME)
        show_walk(self);
    return self->timer != 0;
}

static guint tick_milliseconds(const Game *game)
{
    if (!game_abilities(game)->has_pace || game->levels.pace == PACE_TURNS)
        return ORIGINAL_TICK_MS;
    return game->levels.pace ? MAX(1000 / game->levels.pace, FASTEST_TICK_MS) : FASTEST_TICK_MS;
}

static void wake(FmSpritePreviews *self)
{
    self->rest_time = g_get_monotonic_time() + REST_AFTER_SECONDS * G_TIME_SPAN_SECOND;
    if (!self->timer && should_walk(self))
        self->timer = g_timeout_add(tick_milliseconds(game_of(self)), on_tick, self);
}

void fm_sprite_previews_refresh(FmSpritePreviews *self, GameParts parts)
{
    if (parts & (PART_CITY | PART_LEVELS)) {
        self->viewpoint = sprite_best_viewpoint(game_of(self), self->viewpoint.number);
        g_clear_handle_id(&self->timer, g_source_remove);
    }
    show_all(self);
    wake(self);
}

static void on_editor_changed(FmSpritePreviews *self)
{
    if (self->frame != self->editor->frame) {
        self->frame = self->editor->frame;
        show_all(self);
    }
    wake(self);
}

static void on_animate(GSimpleAction *action, GVariant *state, gpointer data)
{
    FmSpritePreviews *self = data;
    g_simple_action_set_state(action, state);
    self->animated = g_variant_get_boolean(state);
    wake(self);
}

/* A block picture belongs to two opposite views, so with one in hand the city turns half round. */
static void on_turn(GSimpleAction *action, GVariant *turns, gpointer data)
{
    FmSpritePreviews *self = data;
    const int step = self->frame >= FIRST_BLOCK_FRAME ? 2 : g_variant_get_int32(turns);
    self->viewpoint.view = (self->viewpoint.view + VIEW_COUNT + step) % VIEW_COUNT;
    show_all(self);
}

static void on_next_place(GSimpleAction *action, GVariant *none, gpointer data)
{
    FmSpritePreviews *self = data;
    self->viewpoint = sprite_best_viewpoint(game_of(self), self->viewpoint.number + 1);
    show_all(self);
}

void fm_sprite_previews_attach(FmSpritePreviews *self, FmSpriteEditor *editor, GtkWidget *page)
{
    self->editor = g_object_ref(editor);
    self->frame = editor->frame;
    self->animated = true;
    const GActionEntry entries[] = {
        {"animate", NULL, NULL, "true", on_animate},
        {"turn", on_turn, "i"},
        {"next-place", on_next_place},
    };
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), entries, G_N_ELEMENTS(entries), self);
    gtk_widget_insert_action_group(page, "previews", G_ACTION_GROUP(group));

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_object(motion, "motion", G_CALLBACK(wake), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(page, motion);
    g_signal_connect(self, "map", G_CALLBACK(wake), NULL);
    g_signal_connect_object(editor, "changed", G_CALLBACK(on_editor_changed), self,
                            G_CONNECT_SWAPPED);
}

static void fm_sprite_previews_dispose(GObject *object)
{
    FmSpritePreviews *self = FM_SPRITE_PREVIEWS(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(fm_sprite_previews_parent_class)->dispose(object);
}

static void fm_sprite_previews_class_init(FmSpritePreviewsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = fm_sprite_previews_dispose;
    g_type_ensure(FM_TYPE_PIXEL_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/sprites/previews.ui");
    gtk_widget_class_bind_template_child(widget_class, FmSpritePreviews, city_view);
    gtk_widget_class_bind_template_child(widget_class, FmSpritePreviews, wide_view);
    gtk_widget_class_bind_template_child(widget_class, FmSpritePreviews, walk_view);
    gtk_widget_class_bind_template_child(widget_class, FmSpritePreviews, masked_view);
    gtk_widget_class_bind_template_child(widget_class, FmSpritePreviews, unmasked_view);
    gtk_widget_class_bind_template_child(widget_class, FmSpritePreviews, figure_previews);
}

static void fm_sprite_previews_init(FmSpritePreviews *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
