#include "app/sprites/frame_items.h"

#include "app/names.h"
#include "app/pixel_view.h"
#include "app/sprites/sprite_pictures.h"
#include "app/widget_state.h"
#include <adwaita.h>
#include <glib/gi18n.h>

static void add_name(FrameItems *items, GtkGrid *grid, const char *text, FrameItem item, int row,
                     int width)
{
    const bool is_figure = item.scope == SCOPE_FIGURE;
    item.widget = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE,
                               "max-width-chars", width == 1 ? 8 : -1, NULL);
    fm_set_tooltip(item.widget,
                   is_figure ? _("Select the Figure (Shift+A)") : _("Select the Pose (A)"));
    /* The things' long names must not widen the list when they are unfolded. */
    const bool is_folded = frame_is_extra(item.frame) || item.frame > GROUND_FRAME;
    const char *heading = width == 1 && is_folded ? "caption-heading" : "heading";
    gtk_widget_add_css_class(item.widget, is_figure ? heading : "caption");
    gtk_grid_attach(grid, item.widget, 0, row, width, 1);
    items->all[items->count++] = item;
}

static void add_thumbnail(FrameItems *items, GtkGrid *grid, int frame, int row)
{
    g_autofree char *name = frame_describe(frame);
    GtkWidget *cell = g_object_new(ADW_TYPE_BIN, "css-name", "thumbnail", "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_OPTION, "child",
                                   g_object_new(FM_TYPE_PIXEL_VIEW, "zoom", 2, NULL), NULL);
    fm_set_name(cell, name);
    gtk_grid_attach(grid, cell, 1 + frame % STRIP_LENGTH, row, 1, 1);
    items->all[frame] = (FrameItem){cell, frame, SCOPE_FRAME};
}

/* Each figure is named beside its strip, or above its strips when it has several. */
static int add_figure(FrameItems *items, GtkGrid *grid, const char *name, int first, int length,
                      int row)
{
    const bool has_poses = length > STRIP_LENGTH;
    add_name(items, grid, name, (FrameItem){NULL, first, SCOPE_FIGURE}, row,
             has_poses ? 1 + STRIP_LENGTH : 1);
    for (int frame = first; frame < first + length; frame++) {
        if (has_poses && frame % STRIP_LENGTH == 0)
            add_name(items, grid, _(strip_of_frame(frame)->pose_name),
                     (FrameItem){NULL, frame, SCOPE_POSE}, ++row, 1);
        add_thumbnail(items, grid, frame, row);
    }
    return row + 1;
}

void frame_items_fill(FrameItems *items, GtkGrid *grid)
{
    int row = 0;
    items->count = FRAME_TOTAL;
    items->extras_toggle =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child",
                     g_object_new(ADW_TYPE_BUTTON_CONTENT, "label", _("Chasers and Things"), NULL),
                     "action-name", "sprites.extras", "focus-on-click", FALSE, NULL);
    for (int frame = 0; frame < OPEN_SPRITE_COUNT; frame += figure_length(frame)) {
        if (frame == SPRITE_COUNT)
            gtk_grid_attach(grid, items->extras_toggle, 0, row++, 1 + STRIP_LENGTH, 1);
        row = add_figure(items, grid, _(strip_of_frame(frame)->figure_name), frame,
                         figure_length(frame), row);
    }
    add_figure(items, grid, _("Blocks"), FIRST_BLOCK_FRAME, SCENERY_ROW_LENGTH, row);
    items->blocks_row = row;
}

void frame_items_offer_blocks(FrameItems *items, GtkGrid *grid, const Game *game, int in_hand)
{
    for (int rescue = 0; rescue < RESCUE_MAX_COUNT; rescue++) {
        const int first = scenery_first_frame(rescue);
        if (items->all[first].widget || !frame_is_listed(game, first, in_hand))
            continue;
        g_autofree char *name = fm_rescue_name(rescue);
        add_figure(items, grid, name, first, SCENERY_ROW_LENGTH, items->blocks_row + 1 + rescue);
    }
    for (const FrameItem *item = items->all; item < items->all + items->count; item++)
        if (frame_is_block(item->frame))
            gtk_widget_set_visible(item->widget, frame_is_listed(game, item->frame, in_hand));
}

void frame_items_offer_extras(FrameItems *items, bool offered, bool shown)
{
    gtk_widget_set_visible(items->extras_toggle, offered);
    adw_button_content_set_icon_name(
        ADW_BUTTON_CONTENT(gtk_button_get_child(GTK_BUTTON(items->extras_toggle))),
        shown ? "pan-down-symbolic" : "pan-end-symbolic");
    for (int i = 0; i < items->count; i++)
        if (frame_is_extra(items->all[i].frame))
            gtk_widget_set_visible(items->all[i].widget, shown);
}

static bool is_shown(const FrameItem *item)
{
    return item->widget && gtk_widget_get_visible(item->widget);
}

const FrameItem *frame_items_find(const FrameItems *items, GtkGrid *grid, double x, double y)
{
    for (int i = 0; i < items->count; i++) {
        graphene_rect_t bounds;
        if (is_shown(&items->all[i]) &&
            gtk_widget_compute_bounds(items->all[i].widget, GTK_WIDGET(grid), &bounds) &&
            graphene_rect_contains_point(&bounds, &GRAPHENE_POINT_INIT(x, y)))
            return &items->all[i];
    }
    return NULL;
}

void frame_items_show(FrameItems *items, const Game *game)
{
    for (int frame = 0; frame < FRAME_TOTAL; frame++) {
        if (!is_shown(&items->all[frame]))
            continue;
        const Sprite sprite = game_frame(game, frame);
        FmPixelView *view = FM_PIXEL_VIEW(adw_bin_get_child(ADW_BIN(items->all[frame].widget)));
        if (fm_pixel_view_get_picture(view) &&
            !memcmp(&sprite, &items->drawn[frame], sizeof sprite))
            continue;
        items->drawn[frame] = sprite;
        fm_pixel_view_take_picture(view, sprite_thumbnail(&sprite));
    }
}

/* Returns whether that is a change. */
static bool set_flag(GtkWidget *widget, GtkStateFlags flag, bool on)
{
    if (on == ((gtk_widget_get_state_flags(widget) & flag) != 0))
        return false;
    if (on)
        gtk_widget_set_state_flags(widget, flag, FALSE);
    else
        gtk_widget_unset_state_flags(widget, flag);
    return true;
}

void frame_items_mark(FrameItems *items, const FrameSet *selected, int in_hand,
                      const FrameSet *targets)
{
    for (int frame = 0; frame < FRAME_TOTAL; frame++) {
        GtkWidget *cell = items->all[frame].widget;
        if (!cell)
            continue;
        if (set_flag(cell, GTK_STATE_FLAG_SELECTED, selected->has[frame]))
            gtk_accessible_update_state(GTK_ACCESSIBLE(cell), GTK_ACCESSIBLE_STATE_SELECTED,
                                        selected->has[frame], -1);
        set_flag(cell, GTK_STATE_FLAG_CHECKED, frame == in_hand);
        set_flag(cell, GTK_STATE_FLAG_DROP_ACTIVE, targets->has[frame]);
    }
}
