#include "app/messages/message_screen.h"

#include "app/controllers.h"
#include "app/messages/screen_typing.h"
#include "app/pixel_view.h"
#include "app/widget_drawing.h"
#include "game/message_edit/walk.h"
#include <math.h>

enum { FLASH_MS = 320, FLASHES_BEFORE_REST = 30, CENTRE_SNAP_COLUMNS = 1 };

struct _FmMessageScreen {
    GtkWidget parent;
    FmMessageEditor *editor;
    FmMessageStage *stage;
    GtkWidget *view;
    guint flasher;
    int flashes;
    TextCell pressed;
    bool click_places_caret;
};

G_DEFINE_FINAL_TYPE(FmMessageScreen, fm_message_screen, GTK_TYPE_WIDGET)

static const GdkRGBA black = {0, 0, 0, 1}, white = {1, 1, 1, 1}, blue = {0.21F, 0.52F, 0.89F, 1};

graphene_rect_t fm_message_screen_get_cell(FmMessageScreen *self, TextCell cell)
{
    const graphene_rect_t all = fm_pixel_view_get_bounds(FM_PIXEL_VIEW(self->view));
    const float side = all.size.width / SCREEN_COLUMNS;
    return GRAPHENE_RECT_INIT(all.origin.x + cell.column * side, all.origin.y + cell.row * side,
                              side, side);
}

static TextCell cell_at(FmMessageScreen *self, double x, double y)
{
    const graphene_rect_t first = fm_message_screen_get_cell(self, (TextCell){0});
    return (TextCell){floor((y - first.origin.y) / first.size.height),
                      floor((x - first.origin.x) / first.size.width)};
}

static void draw_screen(FmMessageScreen *self)
{
    const ScreenShot *shot = fm_message_stage_get_shot(self->stage);
    Picture *picture = fm_pixel_view_get_picture(FM_PIXEL_VIEW(self->view));
    g_autoptr(Picture) whole = picture_new(SCREEN_WIDTH, SCREEN_HEIGHT);
    if (shot)
        screen_draw(shot->bytes, self->flashes % 2, whole, 0, 0);
    else
        picture_fill(whole, spectrum_palette[7]);
    for (int y = 0; y < MESSAGE_SCREEN_HEIGHT; y++)
        memcpy(picture_row(picture, y), picture_row(whole, y), SCREEN_WIDTH * sizeof(Colour));
    gtk_widget_queue_draw(self->view);
}

static gboolean on_flash(gpointer data)
{
    FmMessageScreen *self = data;
    if (++self->flashes == FLASHES_BEFORE_REST)
        self->flasher = self->flashes = 0;
    draw_screen(self);
    return self->flasher != 0;
}

static void on_stage_changed(FmMessageScreen *self)
{
    const ScreenShot *shot = fm_message_stage_get_shot(self->stage);
    uint8_t attributes = 0;
    for (int i = SCREEN_BITMAP_SIZE; shot && i < SCREEN_SIZE; i++)
        attributes |= shot->bytes[i];
    self->flashes %= 2;
    if (!(attributes & ATTRIBUTE_FLASH))
        g_clear_handle_id(&self->flasher, g_source_remove);
    else if (!self->flasher)
        self->flasher = g_timeout_add(FLASH_MS, on_flash, self);
    draw_screen(self);
}

/* Between two lines of white, so that it shows on any colour. */
static void draw_frame(GtkSnapshot *snapshot, graphene_rect_t box, GdkRGBA colour)
{
    fm_draw_frame(snapshot, *graphene_rect_inset(&box, 1, 1), 4, white);
    fm_draw_frame(snapshot, *graphene_rect_inset(&box, -1, -1), 2, colour);
}

/* One frame for each run of selected cells on a row. False when there is none. */
static bool draw_selection(FmMessageScreen *self, GtkSnapshot *snapshot)
{
    const Composer *composer = &self->editor->composer;
    g_autoptr(GArray) places = message_layout(composer->tokens);
    bool selected[PRINT_CELLS] = {0}, any = false;
    for (guint i = composer_start(composer); i < composer_end(composer); i++) {
        const TokenPlace *place = place_at(places, i);
        const int first = place->row * PRINT_COLUMNS + place->column;
        for (int cell = first; cell < MIN(first + place->width, PRINT_CELLS); cell++)
            any = selected[cell] = true;
    }
    for (int cell = 0, start = 0; cell < PRINT_CELLS; cell++) {
        const bool goes_on = selected[cell] && (cell + 1) % PRINT_COLUMNS && selected[cell + 1];
        if (selected[cell] && !goes_on) {
            graphene_rect_t box = fm_message_screen_get_cell(
                self, (TextCell){start / PRINT_COLUMNS, start % PRINT_COLUMNS});
            box.size.width *= cell + 1 - start;
            draw_frame(snapshot, box, blue);
        }
        start = goes_on ? start : cell + 1;
    }
    return any;
}

static void fm_message_screen_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    FmMessageScreen *self = FM_MESSAGE_SCREEN(widget);
    gtk_widget_snapshot_child(widget, self->view, snapshot);
    if (!self->editor->readable || fm_message_stage_get_progress(self->stage) >= 0 ||
        draw_selection(self, snapshot))
        return;
    const TextCell cell = composer_caret_cell(&self->editor->composer);
    if (cell.row >= PRINT_ROWS)
        return;
    const graphene_rect_t box = fm_message_screen_get_cell(self, cell);
    graphene_rect_t caret = GRAPHENE_RECT_INIT(box.origin.x - 1, box.origin.y, 2, box.size.height);
    const GdkRGBA colour = gtk_widget_is_focus(widget) ? blue : black;
    graphene_rect_inset(&caret, -1, -3);
    gtk_snapshot_append_color(snapshot, &white, &caret);
    graphene_rect_inset(&caret, 1, 1);
    gtk_snapshot_append_color(snapshot, &colour, &caret);
}

/* The first click on a phrase selects it, and the next puts the caret in it. */
static void take_hold(FmMessageScreen *self, guint token, bool had_focus)
{
    Composer *composer = &self->editor->composer;
    const guint start = composer_start(composer), end = composer_end(composer);
    const bool editing = had_focus && start == end && !composer->adrift && !composer->fresh;
    self->click_places_caret = token >= start && token < end;
    if (!self->click_places_caret) {
        composer_select_phrase(composer, token);
        self->click_places_caret = editing && start >= composer->anchor && end <= composer->caret;
    }
    fm_message_editor_begin_drag(self->editor);
}

static void on_drag_begin(FmMessageScreen *self, double x, double y, GtkEventController *gesture)
{
    const bool had_focus = gtk_widget_is_focus(GTK_WIDGET(self));
    gtk_widget_grab_focus(GTK_WIDGET(self));
    fm_message_stage_set_playing(self->stage, false);
    self->click_places_caret = false;
    if (!fm_screen_can_edit(GTK_WIDGET(self), self->editor))
        return;
    Composer *composer = &self->editor->composer;
    self->pressed = cell_at(self, x, y);
    const bool on_screen = (guint)self->pressed.column < PRINT_COLUMNS;
    const int token = on_screen ? composer_token_in(composer, self->pressed) : -1;
    if (gtk_event_controller_get_current_event_state(gesture) & GDK_SHIFT_MASK)
        composer_extend_to(composer, self->pressed);
    else if (token >= 0)
        take_hold(self, token, had_focus);
    else
        composer_place_caret(composer, self->pressed);
    fm_message_editor_changed(self->editor);
}

static void on_drag_update(FmMessageScreen *self, double dx, double dy)
{
    const double side = fm_message_screen_get_cell(self, self->pressed).size.width;
    const int rows = lround(dy / side);
    int columns = lround(dx / side);
    if (!fm_message_editor_rewind_drag(self->editor))
        return;
    if (composer_flow(&self->editor->composer) == FLOW_CENTRE &&
        ABS(columns) <= CENTRE_SNAP_COLUMNS)
        columns = 0;
    self->click_places_caret &= rows == 0 && columns == 0;
    composer_move(&self->editor->composer, rows, columns);
    fm_message_editor_show_drag(self->editor);
}

static void on_drag_end(FmMessageScreen *self)
{
    if (self->click_places_caret)
        composer_place_caret(&self->editor->composer, self->pressed);
    fm_message_editor_finish_drag(self->editor);
}

static void on_motion(FmMessageScreen *self, double x, double y)
{
    const bool on_text = composer_token_in(&self->editor->composer, cell_at(self, x, y)) >= 0;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), on_text ? "move" : "text");
}

void fm_message_screen_attach(FmMessageScreen *self, FmMessageEditor *editor, FmMessageStage *stage)
{
    self->editor = g_object_ref(editor);
    self->stage = g_object_ref(stage);
    fm_screen_typing_install(GTK_WIDGET(self));
    g_signal_connect_object(editor, "changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(stage, "changed", G_CALLBACK(on_stage_changed), self,
                            G_CONNECT_SWAPPED);
    draw_screen(self);
}

static void fm_message_screen_dispose(GObject *object)
{
    FmMessageScreen *self = FM_MESSAGE_SCREEN(object);
    g_clear_handle_id(&self->flasher, g_source_remove);
    g_clear_pointer(&self->view, gtk_widget_unparent);
    g_clear_object(&self->stage);
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(fm_message_screen_parent_class)->dispose(object);
}

static void fm_message_screen_class_init(FmMessageScreenClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = fm_message_screen_dispose;
    widget_class->snapshot = fm_message_screen_snapshot;
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_css_name(widget_class, "messagescreen");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_TEXT_BOX);
}

static void fm_message_screen_init(FmMessageScreen *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_set_focusable(widget, TRUE);
    self->view = g_object_new(FM_TYPE_PIXEL_VIEW, NULL);
    gtk_widget_set_parent(self->view, widget);
    fm_pixel_view_take_picture(FM_PIXEL_VIEW(self->view),
                               picture_new(SCREEN_WIDTH, MESSAGE_SCREEN_HEIGHT));
    g_signal_connect(self, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);

    fm_handle_drags(widget, GDK_BUTTON_PRIMARY, G_CALLBACK(on_drag_begin),
                    G_CALLBACK(on_drag_update), G_CALLBACK(on_drag_end));
    fm_handle_motion(widget, G_CALLBACK(on_motion), NULL);
}

FmMessageEditor *fm_message_screen_get_editor(FmMessageScreen *self)
{
    return self->editor;
}
