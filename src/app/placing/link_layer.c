#include "app/placing/link_layer.h"

#include "app/placing/marker_aim.h"
#include "app/placing/piece_draw.h"
#include "game/links.h"

typedef struct {
    Piece piece;
    bool full, hidden;
} Mark;

/* The pieces that need one. A stroke elsewhere, or a new treasure, leaves these as they are. */
typedef struct {
    int count;
    Mark marks[PIECE_MAX_COUNT];
} Marks;

struct _FmLinkLayer {
    FmMapLayer parent;
    FmMapCanvas *canvas;
    Marks drawn;
};

G_DEFINE_FINAL_TYPE(FmLinkLayer, fm_link_layer, FM_TYPE_MAP_LAYER)

static void find_marks(FmLinkLayer *self, Marks *found)
{
    FmDocument *document = fm_map_layer_get_document(FM_MAP_LAYER(self));
    const Levels *levels = &fm_document_get_game(document)->levels;
    const MarkerList shown =
        markers_on_show(levels, fm_document_get_showing(document), MARKER_NONE);
    const Scene scene = fm_map_canvas_get_scene(self->canvas);
    found->count = 0;
    for (const Marker *marker = shown.markers; marker < shown.markers + shown.count; marker++) {
        if (!marker_is_piece(*marker))
            continue;
        const Piece piece = marker_piece(levels, *marker);
        const Voxel at = voxel_of_cell(piece.cell);
        const bool is_flip = piece.kind == THING_FLIP;
        const Mark mark = {piece, is_flip && city_has_block(scene.city, at.x, at.y, at.z),
                           !is_flip && figure_is_hidden(&scene, at)};
        if (mark.hidden || piece_family(piece) != FAMILY_NONE || piece.kind == PIECE_GUARD)
            found->marks[found->count++] = mark;
    }
}

static void draw_links(FmMapCanvas *canvas, cairo_t *cairo, const Rescue *level)
{
    PangoLayout *numbers[LINK_COUNT + 1] = {0};
    Links links;
    links_find(&links, level);
    for (const Link *link = links.links; link < links.links + links.link_count; link++)
        piece_draw_link(canvas, cairo, piece_of_thing(level->things[link->from]),
                        piece_of_thing(level->things[link->to]), false);
    for (int i = 0; i < level->thing_count; i++) {
        const Piece piece = piece_of_thing(level->things[i]);
        if (links.groups[i] != i || piece_family(piece) == FAMILY_NONE)
            continue;
        if (!numbers[piece.number])
            numbers[piece.number] = piece_badge_layout(canvas, piece.number);
        piece_draw_badge(canvas, cairo, numbers[piece.number], piece);
    }
    for (int number = 1; number <= LINK_COUNT; number++)
        g_clear_object(&numbers[number]);
}

static void draw(FmMapLayer *layer, FmMapCanvas *canvas, cairo_t *cairo)
{
    FmLinkLayer *self = FM_LINK_LAYER(layer);
    FmDocument *document = fm_map_layer_get_document(layer);
    const Game *game = fm_document_get_game(document);
    find_marks(self, &self->drawn);
    for (const Mark *mark = self->drawn.marks; mark < self->drawn.marks + self->drawn.count;
         mark++) {
        if (mark->hidden)
            piece_draw_ghost(canvas, cairo, game, mark->piece);
        piece_draw_outline(canvas, cairo, mark->piece, mark->full);
    }
    if (self->drawn.count)
        draw_links(canvas, cairo, &game->levels.rescues[fm_document_get_showing(document).level]);
}

static void follow(FmLinkLayer *self)
{
    Marks now;
    find_marks(self, &now);
    if (now.count != self->drawn.count ||
        memcmp(now.marks, self->drawn.marks, now.count * sizeof(Mark)) != 0)
        fm_map_layer_changed(FM_MAP_LAYER(self));
}

static void on_changed(FmLinkLayer *self, GameParts parts)
{
    if (parts & (PART_SPRITES | PART_BLOCKS))
        fm_map_layer_changed(FM_MAP_LAYER(self));
    else if (parts & (PART_CITY | PART_LEVELS))
        follow(self);
}

FmMapLayer *fm_link_layer_new(FmDocument *document, FmMapCanvas *canvas)
{
    FmLinkLayer *self = g_object_new(FM_TYPE_LINK_LAYER, "document", document, NULL);
    self->canvas = canvas;
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "showing-changed", G_CALLBACK(follow), self,
                            G_CONNECT_SWAPPED);
    return FM_MAP_LAYER(self);
}

static void fm_link_layer_class_init(FmLinkLayerClass *class)
{
    FM_MAP_LAYER_CLASS(class)->draw = draw;
}

static void fm_link_layer_init(FmLinkLayer *self)
{
}
