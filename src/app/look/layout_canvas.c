#include "app/look/layout_canvas.h"

#include "app/arrow_keys.h"
#include "app/controllers.h"
#include "app/live_screen.h"
#include "app/widget_drawing.h"
#include "formats/open/features.h"
#include "playtest/word_screen.h"
#include <glib/gi18n.h>

struct _FmLayoutCanvas {
    AdwBin parent;
    FmLiveScreen *screen;
    FmDocument *document;
    ItemId chosen, hovered; /* the latter is ITEM_COUNT for none */
    bool is_dragging;
    GridPoint dragged; /* in cells, so far */
};

G_DEFINE_FINAL_TYPE(FmLayoutCanvas, fm_layout_canvas, ADW_TYPE_BIN)

typedef struct {
    FmShoot shoot;
    ItemId item;
} ItemShoot;

static void shoot_item(FmLaunch *launch, Launcher *launcher, GError **error)
{
    ItemShoot *shoot = (ItemShoot *)launch;
    preview_item(launcher, launch->file, &launch->game, shoot->item, &shoot->shoot.shot, error);
}

void fm_layout_canvas_show(FmLayoutCanvas *self, FmDocument *document, ItemId chosen)
{
    if (item_screen(chosen) != item_screen(self->chosen))
        self->hovered = ITEM_COUNT;
    self->document = document;
    self->chosen = chosen;
    ItemShoot *shoot = g_new0(ItemShoot, 1);
    shoot->shoot.launch.work = shoot_item;
    shoot->shoot.launch.game = *fm_document_get_game(document);
    shoot->item = chosen;
    fm_live_screen_shoot(self->screen, &shoot->shoot, fm_document_get_file(document));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

graphene_rect_t fm_layout_canvas_locate(FmLayoutCanvas *self, Cells cells)
{
    const graphene_rect_t all = fm_live_screen_get_bounds(self->screen);
    const float side = all.size.width / LAYOUT_COLUMNS;
    return GRAPHENE_RECT_INIT(all.origin.x + side * cells.column, all.origin.y + side * cells.row,
                              side * cells.columns, side * cells.rows);
}

static bool is_on_screen(FmLayoutCanvas *self, ItemId id)
{
    const Game *game = fm_document_get_game(self->document);
    return item_kind(id)->rows > 0 && layout_get(&game->look.layout, id).is_shown &&
           (id == self->chosen || item_is_used(game, id));
}

static graphene_rect_t bounds_of(FmLayoutCanvas *self, ItemId id)
{
    return fm_layout_canvas_locate(self, item_cells(fm_document_get_game(self->document), id));
}

/* The smallest there, so that a counter is found inside its box. Or ITEM_COUNT. */
static ItemId item_at(FmLayoutCanvas *self, double x, double y)
{
    const LookScreen screen = item_screen(self->chosen);
    ItemId found = ITEM_COUNT;
    float least = G_MAXFLOAT;
    for (ItemId id = look_first_item(screen); id < look_first_item(screen + 1); id++) {
        const graphene_rect_t bounds = bounds_of(self, id);
        const float area = bounds.size.width * bounds.size.height;
        if (is_on_screen(self, id) && area > 0 && area < least &&
            graphene_rect_contains_point(&bounds, &GRAPHENE_POINT_INIT(x, y))) {
            found = id;
            least = area;
        }
    }
    return found;
}

static Game *moved_game(FmLayoutCanvas *self, GridPoint by, bool leaps)
{
    Game *game = g_memdup2(fm_document_get_committed(self->document), sizeof *game);
    layout_move(game, self->chosen, by.y, by.x, leaps);
    return game;
}

static void commit_move(FmLayoutCanvas *self, GridPoint by, bool by_key)
{
    g_autofree Game *game = moved_game(self, by, by_key);
    fm_document_commit(self->document, game, _("Move on the Screen"),
                       by_key ? item_kind(self->chosen)->label : NULL);
}

void fm_layout_canvas_finish(FmLayoutCanvas *self)
{
    if (!self->is_dragging)
        return;
    self->is_dragging = false;
    commit_move(self, self->dragged, false);
}

void fm_layout_canvas_cancel(FmLayoutCanvas *self)
{
    if (!self->is_dragging)
        return;
    self->is_dragging = false;
    fm_document_cancel(self->document);
}

static void on_drag_begin(FmLayoutCanvas *self, double x, double y)
{
    const ItemId id = item_at(self, x, y);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (id == ITEM_COUNT)
        return;
    gtk_widget_activate_action(GTK_WIDGET(self), "screens.item", "i", id);
    self->is_dragging = true;
    self->dragged = (GridPoint){0};
}

static void on_drag(FmLayoutCanvas *self, double x, double y)
{
    if (!self->is_dragging)
        return;
    const float side = fm_layout_canvas_locate(self, (Cells){.columns = 1}).size.width;
    const GridPoint by = {lround(x / side), lround(y / side)};
    if (by.x == self->dragged.x && by.y == self->dragged.y)
        return;
    self->dragged = by;
    g_autofree Game *game = moved_game(self, by, false);
    fm_document_preview(self->document, game);
}

static void hover(FmLayoutCanvas *self, ItemId id)
{
    if (self->hovered == id)
        return;
    self->hovered = id;
    const bool moves = id != ITEM_COUNT && item_kind(id)->choices & ITEM_MOVES;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), moves ? "move" : NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_motion(FmLayoutCanvas *self, double x, double y)
{
    hover(self, self->is_dragging ? self->chosen : item_at(self, x, y));
}

static void on_leave(FmLayoutCanvas *self)
{
    hover(self, ITEM_COUNT);
}

static gboolean on_key(FmLayoutCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
    enum { FAR = 4 };
    GridPoint step;
    if (!fm_arrow_key_step(key, &step) || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    const int cells = modifiers & GDK_SHIFT_MASK ? FAR : 1;
    if (!self->is_dragging && is_on_screen(self, self->chosen))
        commit_move(self, (GridPoint){cells * step.x, cells * step.y}, true);
    return TRUE;
}

/* White with a black rim, which shows on any picture. */
static void outline(FmLayoutCanvas *self, GtkSnapshot *snapshot, ItemId id, float width)
{
    fm_draw_frame(snapshot, bounds_of(self, id), width + 1, (GdkRGBA){0, 0, 0, 1});
    fm_draw_frame(snapshot, bounds_of(self, id), width, (GdkRGBA){1, 1, 1, 1});
}

static void fm_layout_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    FmLayoutCanvas *self = FM_LAYOUT_CANVAS(widget);
    GTK_WIDGET_CLASS(fm_layout_canvas_parent_class)->snapshot(widget, snapshot);
    if (!self->document)
        return;
    /* The border may have the screen's colour. */
    fm_draw_frame(snapshot, fm_live_screen_get_bounds(self->screen), 1,
                  (GdkRGBA){.5F, .5F, .5F, .6F});
    if (self->hovered != ITEM_COUNT && self->hovered != self->chosen &&
        is_on_screen(self, self->hovered))
        outline(self, snapshot, self->hovered, 1);
    if (is_on_screen(self, self->chosen))
        outline(self, snapshot, self->chosen, 2);
}

static void fm_layout_canvas_class_init(FmLayoutCanvasClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->snapshot = fm_layout_canvas_snapshot;
    gtk_widget_class_set_css_name(widget_class, "layoutcanvas");
}

static void fm_layout_canvas_init(FmLayoutCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->hovered = ITEM_COUNT;
    self->screen = g_object_new(FM_TYPE_LIVE_SCREEN, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->screen));
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    fm_handle_drags(widget, GDK_BUTTON_PRIMARY, G_CALLBACK(on_drag_begin), G_CALLBACK(on_drag),
                    G_CALLBACK(fm_layout_canvas_finish));
    fm_handle_motion(widget, G_CALLBACK(on_motion), G_CALLBACK(on_leave));
    fm_handle_keys(widget, G_CALLBACK(on_key), NULL);
}
