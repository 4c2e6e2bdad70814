#include "app/play/trail_layer.h"

#include "app/map/map_draw.h"
#include "app/play/player.h"
#include <glib/gi18n.h>
#include <math.h>

#define TRAIL_COLOUR ((Colour)0xFF9141AC)

/* Every mishap has its cell outlined, and the latest have words too. */
enum { MOST_TAGS = 24, TAG_RISE = 6, TAG_WIDTH = 64, TAG_HEIGHT = 16 };

struct _FmTrailLayer {
    FmMapLayer parent;
};

G_DEFINE_FINAL_TYPE(FmTrailLayer, fm_trail_layer, FM_TYPE_MAP_LAYER)

typedef struct {
    Cell cell;
    const char *word;
    int count;
} Tag;

static bool same_cell(Cell a, Cell b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static void draw_path(FmMapCanvas *canvas, cairo_t *cairo, const GArray *trail, ObjectIndex who)
{
    const TrailPerson *before = NULL;
    for (guint i = 0; i < trail->len; i++) {
        const TrailPerson *person = &trail_step(trail, i)->people[who];
        const gboolean joined = before && !(person->marks & MARK_APPEARED);
        if (!person->present || (joined && same_cell(person->cell, before->cell)))
            continue;
        fm_map_path_step(canvas, cairo, joined ? &before->cell : NULL, person->cell,
                         (Point){0.5, 0.5});
        before = person;
    }
    cairo_set_dash(cairo, (double[]){3, 3}, who == OBJECT_FRIEND ? 2 : 0, 0);
    fm_map_stroke(cairo, TRAIL_COLOUR);
    cairo_set_dash(cairo, NULL, 0, 0);
}

static void add_tag(GArray *tags, Cell cell, const char *word)
{
    for (guint i = 0; i < tags->len; i++) {
        Tag *tag = &g_array_index(tags, Tag, i);
        if (tag->word == word && same_cell(tag->cell, cell)) {
            tag->count++;
            return;
        }
    }
    g_array_append_vals(tags, &(Tag){cell, word, 1}, 1);
}

/* The latest first. */
static GArray *find_mishaps(const GArray *trail)
{
    const struct {
        TrailMark mark;
        const char *word;
    } kinds[] = {{MARK_FALL, _("Fall")}, {MARK_BITE, _("Bite")}, {MARK_BLOWN_UP, _("Blown up")}};
    const char *grenade = _("Grenade");
    GArray *tags = g_array_new(FALSE, FALSE, sizeof(Tag));
    for (guint i = trail->len; i-- > 0;) {
        const TrailStep *step = trail_step(trail, i);
        if (step->burst)
            add_tag(tags, step->grenade, grenade);
        for (ObjectIndex who = OBJECT_PLAYER; who <= OBJECT_FRIEND; who++)
            for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++)
                if (step->people[who].marks & kinds[kind].mark)
                    add_tag(tags, step->people[who].cell, kinds[kind].word);
    }
    return tags;
}

static bool is_taken(Point point, const Point *places, guint count)
{
    for (guint i = 0; i < count; i++)
        if (fabs(point.x - places[i].x) < TAG_WIDTH && fabs(point.y - places[i].y) < TAG_HEIGHT)
            return true;
    return false;
}

static void draw_mishaps(FmMapCanvas *canvas, cairo_t *cairo, const GArray *trail)
{
    g_autoptr(GArray) tags = find_mishaps(trail);
    for (guint i = 0; i < tags->len; i++)
        fm_map_path_cell(canvas, cairo, voxel_of_cell(g_array_index(tags, Tag, i).cell));
    fm_map_stroke(cairo, MAP_RED);
    Point places[MOST_TAGS];
    for (guint i = 0; i < MIN(tags->len, MOST_TAGS); i++) {
        const Tag *tag = &g_array_index(tags, Tag, i);
        const Voxel at = voxel_of_cell(tag->cell);
        Point point = fm_map_canvas_project(canvas, at.x + 0.5, at.y + 0.5, at.z);
        point.y -= TAG_RISE;
        while (is_taken(point, places, i))
            point.y -= TAG_HEIGHT / 2.0;
        places[i] = point;
        g_autofree char *text =
            tag->count > 1 ? g_strdup_printf("%s ×%d", tag->word, tag->count) : g_strdup(tag->word);
        fm_map_draw_label(canvas, cairo, point, text, MAP_RED);
    }
}

static GArray *steps_in_city(const GArray *trail, int city)
{
    GArray *steps = trail_new();
    for (guint i = 0; i < trail->len; i++)
        if (trail_step(trail, i)->city == city)
            g_array_append_vals(steps, trail_step(trail, i), 1);
    return steps;
}

static void fm_trail_layer_draw(FmMapLayer *layer, FmMapCanvas *canvas, cairo_t *cairo)
{
    FmDocument *document = fm_map_layer_get_document(layer);
    g_autoptr(GArray) trail = steps_in_city(fm_player_get_trail(fm_player_for(document)),
                                            fm_document_get_showing(document).city);
    if (trail->len < 2)
        return;
    draw_path(canvas, cairo, trail, OBJECT_FRIEND);
    draw_path(canvas, cairo, trail, OBJECT_PLAYER);
    draw_mishaps(canvas, cairo, trail);
    const TrailPerson *last = &trail_step(trail, trail->len - 1)->people[OBJECT_PLAYER];
    if (last->present) {
        const Voxel at = voxel_of_cell(last->cell);
        fm_map_path_box(canvas, cairo, (Box){at, at});
        fm_map_stroke(cairo, TRAIL_COLOUR);
    }
}

static void fm_trail_layer_constructed(GObject *object)
{
    G_OBJECT_CLASS(fm_trail_layer_parent_class)->constructed(object);
    FmDocument *document = fm_map_layer_get_document(FM_MAP_LAYER(object));
    g_signal_connect_object(fm_player_for(document), "ticked", G_CALLBACK(fm_map_layer_changed),
                            object, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "showing-changed", G_CALLBACK(fm_map_layer_changed), object,
                            G_CONNECT_SWAPPED);
}

static void fm_trail_layer_class_init(FmTrailLayerClass *class)
{
    G_OBJECT_CLASS(class)->constructed = fm_trail_layer_constructed;
    FM_MAP_LAYER_CLASS(class)->draw = fm_trail_layer_draw;
}

static void fm_trail_layer_init(FmTrailLayer *self)
{
}
