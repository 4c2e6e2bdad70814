#include "app/sprites/frame_list.h"

#include "app/arrow_keys.h"
#include "app/controllers.h"
#include "app/reveal.h"
#include "app/sprites/frame_items.h"
#include "game/sprite_edit/frame_sheet.h"
#include <glib/gi18n.h>

struct _FmFrameList {
    GtkGrid parent;
    FmSpriteEditor *editor;
    FrameItems items;
    GMenuModel *menu_model;
    GtkWidget *menu; /* made when it is first shown */
    int in_hand;     /* as last shown */
    int cursor;      /* the thumbnail that takes the focus */
    int revealed;    /* the one that was last scrolled to */

    const FrameItem *pressed; /* NULL once the press has become a drag */
    const FrameItem *dragged, *under_drag;
    const FrameItem *under_file;
};

G_DEFINE_FINAL_TYPE(FmFrameList, fm_frame_list, GTK_TYPE_GRID)

static GtkWidget *thumbnail(FmFrameList *self, int frame)
{
    return self->items.all[frame].widget;
}

static const FrameItem *item_at(FmFrameList *self, double x, double y)
{
    return frame_items_find(&self->items, GTK_GRID(self), x, y);
}

/* A thumbnail among the selected ones stands for them all. */
static FrameSet frames_of(FmFrameList *self, const FrameItem *item)
{
    const FrameSet *selected = &self->editor->frames;
    return item->scope == SCOPE_FRAME && selected->has[item->frame]
               ? *selected
               : frame_set_around(item->frame, item->scope);
}

static void reveal_again(GtkWidget *list)
{
    fm_reveal(thumbnail(FM_FRAME_LIST(list), FM_FRAME_LIST(list)->revealed));
}

static void reveal(FmFrameList *self, int frame)
{
    self->revealed = frame;
    fm_reveal(thumbnail(self, frame));
}

/* Only one thumbnail takes the focus, so that Tab passes the list in one step. */
static void move_cursor(FmFrameList *self, int frame)
{
    GtkWidget *old = thumbnail(self, self->cursor), *new = thumbnail(self, frame);
    self->cursor = frame;
    gtk_widget_set_focusable(new, TRUE);
    if (old == new)
        return;
    if (gtk_widget_is_focus(old))
        gtk_widget_grab_focus(new);
    gtk_widget_set_focusable(old, FALSE);
    reveal(self, frame);
}

/* Copies the dragged frames to where they are held. Returns the frames that it replaces. */
static FrameSet copy_dragged(FmFrameList *self, Game *game)
{
    const FrameItem *from = self->dragged, *to = self->under_drag;
    if (!self->editor->dragging_frames || !to || to == from)
        return (FrameSet){0};
    const FrameSet source = frames_of(self, from);
    FrameSet chosen = frames_of(self, to);
    /* Onto one thumbnail, the frame that is held lands there and the others keep their distance. */
    if (to->scope == SCOPE_FRAME && (frame_set_count(&chosen) == 1 || source.has[to->frame])) {
        const int first = to->frame - (from->frame - frame_set_first(&source));
        if (!game_has_frame(game, first) || frame_is_block(first) != frame_is_block(to->frame))
            return (FrameSet){0};
        chosen = frame_set_around(first, SCOPE_FRAME);
    }
    FrameSheet sheet;
    Placement placement;
    sheet_from_frames(&sheet, game, &source);
    if (sheet_place(&sheet, &chosen, &placement, NULL))
        sheet_copy_to(&sheet, &placement, game);
    return placement.frames;
}

static void on_changed(FmFrameList *self)
{
    const FmSpriteEditor *editor = self->editor;
    Game game = *fm_document_get_game(editor->document);
    const FrameSet targets =
        self->under_file ? frames_of(self, self->under_file) : copy_dragged(self, &game);
    const int last_extra = OPEN_SPRITE_COUNT - 1;
    const bool unfolds =
        editor->shows_extras && !gtk_widget_get_visible(thumbnail(self, last_extra));
    frame_items_offer_extras(&self->items, game_sprite_count(&game) > SPRITE_COUNT,
                             editor->shows_extras);
    if (unfolds && !frame_is_extra(editor->frame))
        reveal(self, last_extra);
    frame_items_offer_blocks(&self->items, GTK_GRID(self), &game, editor->frame);
    frame_items_show(&self->items, &game);
    frame_items_mark(&self->items, &editor->frames, editor->frame, &targets);
    if (self->dragged)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), !editor->dragging_frames    ? NULL
                                                          : frame_set_count(&targets) ? "copy"
                                                                                      : "no-drop");
    if (self->in_hand != editor->frame || !gtk_widget_get_visible(thumbnail(self, self->cursor)))
        move_cursor(self, self->in_hand = editor->frame);
}

static void select_item(FmFrameList *self, const FrameItem *item, GdkModifierType state)
{
    FmSpriteEditor *editor = self->editor;
    FrameSet frames = frame_set_around(item->frame, item->scope);
    /* A name keeps the facing that is in hand. */
    int in_hand =
        item->scope == SCOPE_FRAME ? item->frame : item->frame + editor->frame % STRIP_LENGTH;
    if (item->scope != SCOPE_FRAME && frames.has[editor->frame])
        in_hand = editor->frame;
    if (state & GDK_CONTROL_MASK) {
        frames = frame_set_toggled(&editor->frames, &frames);
        in_hand = frames.has[item->frame] ? in_hand : editor->frame;
    } else if (state & GDK_SHIFT_MASK && item->scope == SCOPE_FRAME) {
        fm_sprite_editor_extend(editor, item->frame);
        return;
    } else if (state & GDK_SHIFT_MASK) {
        frames = frame_set_between(editor->anchor, item->frame);
        frames = frame_set_widened(&frames, item->scope);
        in_hand = editor->anchor;
    }
    fm_sprite_editor_select(editor, &frames, in_hand);
}

/* What is to be done there is done to all that the item stands for. */
static void take_in_hand(FmFrameList *self, const FrameItem *item)
{
    const FrameSet frames = frames_of(self, item);
    if (item->scope != SCOPE_FRAME)
        select_item(self, item, 0);
    else if (item->frame != self->editor->frame)
        fm_sprite_editor_select(self->editor, &frames, item->frame);
}

static void show_menu(FmFrameList *self, const FrameItem *item)
{
    graphene_rect_t at;
    take_in_hand(self, item);
    if (!gtk_widget_compute_bounds(item->widget, GTK_WIDGET(self), &at))
        return;
    if (!self->menu) {
        self->menu = gtk_popover_menu_new_from_model(self->menu_model);
        gtk_popover_set_position(GTK_POPOVER(self->menu), GTK_POS_RIGHT);
        gtk_widget_set_parent(self->menu, GTK_WIDGET(self));
    }
    gtk_popover_set_pointing_to(
        GTK_POPOVER(self->menu),
        &(GdkRectangle){at.origin.x, at.origin.y, at.size.width, at.size.height});
    gtk_popover_popup(GTK_POPOVER(self->menu));
}

static void on_menu_click(FmFrameList *self, int presses, double x, double y)
{
    const FrameItem *item = item_at(self, x, y);
    if (item)
        show_menu(self, item);
}

static void on_drag_begin(FmFrameList *self, double x, double y)
{
    self->pressed = item_at(self, x, y);
}

static void on_drag_update(FmFrameList *self, double dx, double dy, GtkGestureDrag *gesture)
{
    FmSpriteEditor *editor = self->editor;
    double x, y;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    const FrameItem *under = item_at(self, x + dx, y + dy);
    /* So that a click that slips onto a neighbour does not replace it. */
    if (self->pressed && under != self->pressed &&
        gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, dx, dy)) {
        fm_document_interrupt(editor->document);
        self->dragged = g_steal_pointer(&self->pressed);
        editor->dragging_frames = true;
    } else if (!editor->dragging_frames || under == self->under_drag) {
        return;
    }
    self->under_drag = under;
    if (under)
        fm_reveal(under->widget);
    on_changed(self);
}

static void on_drag_end(FmFrameList *self, double dx, double dy, GtkGestureDrag *gesture)
{
    FmSpriteEditor *editor = self->editor;
    if (self->pressed)
        select_item(self, g_steal_pointer(&self->pressed),
                    gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)));
    if (!self->dragged)
        return;
    Game game = *fm_document_get_committed(editor->document);
    const FrameSet targets = copy_dragged(self, &game);
    fm_sprite_editor_cancel(editor);
    if (frame_set_count(&targets) &&
        fm_document_commit(editor->document, &game, _("Copy Frames"), NULL))
        fm_sprite_editor_select(editor, &targets, self->under_drag->frame);
    self->dragged = self->under_drag = NULL;
}

/* As when a finger scrolls the list. The end of the drag follows. */
static void on_drag_cancel(FmFrameList *self)
{
    self->pressed = self->under_drag = NULL;
}

static void mark_under_file(FmFrameList *self, const FrameItem *item)
{
    self->under_file = item;
    on_changed(self);
}

static GdkDragAction on_file_over(FmFrameList *self, double x, double y)
{
    mark_under_file(self, item_at(self, x, y));
    return GDK_ACTION_COPY;
}

static void on_file_gone(FmFrameList *self)
{
    mark_under_file(self, NULL);
}

void fm_frame_list_select_at(FmFrameList *self, double x, double y)
{
    const FrameItem *item = item_at(self, x, y);
    if (item)
        take_in_hand(self, item);
}

static gboolean on_key_pressed(FmFrameList *self, guint key, guint code, GdkModifierType state)
{
    const FrameItem *item = &self->items.all[self->cursor];
    GridPoint step;
    if ((self->menu && gtk_widget_get_visible(self->menu)) || state & GDK_ALT_MASK ||
        gtk_widget_is_focus(self->items.extras_toggle))
        return FALSE;
    if (key == GDK_KEY_space) {
        select_item(self, item, GDK_CONTROL_MASK);
    } else if (fm_is_enter_key(key)) {
        select_item(self, item, state);
    } else if (!fm_arrow_key_step(key, &step)) {
        return FALSE;
    } else {
        move_cursor(self, fm_sprite_editor_step(self->editor, self->cursor, step));
        if (!(state & GDK_CONTROL_MASK))
            select_item(self, &self->items.all[self->cursor], state);
    }
    return TRUE;
}

void fm_frame_list_show_menu(FmFrameList *self)
{
    const bool focused = gtk_widget_is_focus(thumbnail(self, self->cursor));
    show_menu(self, &self->items.all[focused ? self->cursor : self->in_hand]);
}

static void fm_frame_list_dispose(GObject *object)
{
    g_clear_pointer(&FM_FRAME_LIST(object)->menu, gtk_widget_unparent);
    G_OBJECT_CLASS(fm_frame_list_parent_class)->dispose(object);
}

static void fm_frame_list_finalize(GObject *object)
{
    g_clear_object(&FM_FRAME_LIST(object)->editor);
    g_clear_object(&FM_FRAME_LIST(object)->menu_model);
    G_OBJECT_CLASS(fm_frame_list_parent_class)->finalize(object);
}

static void fm_frame_list_class_init(FmFrameListClass *class)
{
    G_OBJECT_CLASS(class)->dispose = fm_frame_list_dispose;
    G_OBJECT_CLASS(class)->finalize = fm_frame_list_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "framelist");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_LIST_BOX);
}

static void fm_frame_list_init(FmFrameList *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    frame_items_fill(&self->items, GTK_GRID(self));
    self->in_hand = -1;
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_MULTI_SELECTABLE,
                                   TRUE, -1);

    GtkGesture *drag = fm_handle_drags(widget, GDK_BUTTON_PRIMARY, G_CALLBACK(on_drag_begin),
                                       G_CALLBACK(on_drag_update), G_CALLBACK(on_drag_end));
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(on_drag_cancel), self);

    fm_handle_clicks(widget, GDK_BUTTON_SECONDARY, "released", G_CALLBACK(on_menu_click));

    fm_handle_keys(widget, G_CALLBACK(on_key_pressed), NULL);
}

void fm_frame_list_attach(FmFrameList *self, FmSpriteEditor *editor, GMenuModel *menu)
{
    self->editor = g_object_ref(editor);
    self->menu_model = g_object_ref(menu);
    fm_reveal_on_growth(GTK_WIDGET(self), reveal_again);
    g_signal_connect_object(editor, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
}

void fm_frame_list_add_drop_target(FmFrameList *self, GtkDropTarget *target)
{
    g_signal_connect_swapped(target, "motion", G_CALLBACK(on_file_over), self);
    g_signal_connect_swapped(target, "leave", G_CALLBACK(on_file_gone), self);
    /* A drop, or its rejection, brings no "leave". */
    g_signal_connect_swapped(target, "notify::current-drop", G_CALLBACK(on_file_gone), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}
