#include "app/sprites/frame_list.h"

#include "app/arrow_keys.h"
#include "app/pixel_view.h"
#include "app/reveal.h"
#include "app/sprites/sprite_pictures.h"
#include "game/sprite_edit/frames.h"
#include <glib/gi18n.h>

struct _FmFrameList {
    GtkGrid parent;
    FmSpriteEditor *editor;
    GtkWidget *buttons[EDITOR_FRAME_COUNT];
    Sprite drawn[EDITOR_FRAME_COUNT];
    int current;
};

G_DEFINE_FINAL_TYPE(FmFrameList, fm_frame_list, GTK_TYPE_GRID)

int fm_frame_list_step(int frame, GridPoint step)
{
    const int row = CLAMP(frame / STRIP_LENGTH + step.y, 0, STRIP_COUNT);
    return CLAMP(row * STRIP_LENGTH + frame % STRIP_LENGTH + step.x, 0, EDITOR_FRAME_COUNT - 1);
}

/* Only the current button takes the focus, so that Tab passes the list in one step. */
static void show_current(FmFrameList *self)
{
    GtkWidget *old = self->buttons[self->current], *new = self->buttons[self->editor->frame];
    self->current = self->editor->frame;
    gtk_widget_set_focusable(new, TRUE);
    if (old == new)
        return;
    if (gtk_widget_is_focus(old))
        gtk_widget_grab_focus(new);
    gtk_widget_set_focusable(old, FALSE);
    fm_reveal(GTK_WIDGET(self), new);
}

static void on_changed(FmFrameList *self)
{
    const Game *game = fm_document_get_game(self->editor->document);
    for (int frame = 0; frame < EDITOR_FRAME_COUNT; frame++) {
        const Sprite *sprite = editor_frame_of(game, frame);
        FmPixelView *view = FM_PIXEL_VIEW(gtk_button_get_child(GTK_BUTTON(self->buttons[frame])));
        if (fm_pixel_view_get_picture(view) && !memcmp(sprite, &self->drawn[frame], sizeof *sprite))
            continue;
        self->drawn[frame] = *sprite;
        fm_pixel_view_take_picture(view, sprite_thumbnail(sprite));
    }
    show_current(self);
}

static gboolean on_key_pressed(FmFrameList *self, guint key, guint code, GdkModifierType state)
{
    GridPoint step;
    if (!fm_arrow_key_step(key, &step) || state & GDK_CONTROL_MASK)
        return FALSE;
    fm_sprite_editor_set_frame(self->editor, fm_frame_list_step(self->current, step));
    return TRUE;
}

static void add_label(FmFrameList *self, const char *text, const char *style, int row, int width)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                    "max-width-chars", width == 1 ? 8 : -1, NULL);
    gtk_widget_add_css_class(label, style);
    gtk_grid_attach(GTK_GRID(self), label, 0, row, width, 1);
}

static void add_button(FmFrameList *self, int frame, int row)
{
    g_autofree char *name = editor_frame_describe(frame);
    GtkWidget *button = self->buttons[frame] = g_object_new(
        GTK_TYPE_TOGGLE_BUTTON, "child", g_object_new(FM_TYPE_PIXEL_VIEW, "zoom", 2, NULL),
        "action-name", "sprites.frame", "action-target", g_variant_new_int32(frame), "has-frame",
        FALSE, "focusable", FALSE, "focus-on-click", FALSE, "tooltip-text", name, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_grid_attach(GTK_GRID(self), button, 1 + frame % STRIP_LENGTH, row, 1, 1);
}

static void fm_frame_list_finalize(GObject *object)
{
    g_clear_object(&FM_FRAME_LIST(object)->editor);
    G_OBJECT_CLASS(fm_frame_list_parent_class)->finalize(object);
}

static void fm_frame_list_class_init(FmFrameListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fm_frame_list_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "framelist");
}

/* Each figure is named beside its first strip, or above its strips when it has several. */
static int add_figure(FmFrameList *self, FrameBase figure, int row)
{
    const int first = sprite_index_of_frame(figure), length = figure_length(first);
    const char *name = _(strip_of_frame(first)->figure_name);
    if (length == STRIP_LENGTH)
        add_label(self, name, "heading", row, 1);
    else
        add_label(self, name, "heading", row++, 1 + STRIP_LENGTH);
    for (int i = 0; i < length; i++) {
        if (length > STRIP_LENGTH && i % STRIP_LENGTH == 0)
            add_label(self, _(strip_of_frame(first + i)->pose_name), "caption",
                      row + i / STRIP_LENGTH, 1);
        add_button(self, first + i, row + i / STRIP_LENGTH);
    }
    return row + length / STRIP_LENGTH;
}

static void fm_frame_list_init(FmFrameList *self)
{
    int row = 0;
    for (int frame = 0; frame < SPRITE_COUNT; frame += figure_length(frame))
        row = add_figure(self, strip_of_frame(frame)->figure, row);
    add_label(self, _("Blocks"), "heading", row, 1);
    for (int frame = FIRST_BLOCK_FRAME; frame < EDITOR_FRAME_COUNT; frame++)
        add_button(self, frame, row);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

void fm_frame_list_attach(FmFrameList *self, FmSpriteEditor *editor)
{
    self->editor = g_object_ref(editor);
    g_signal_connect_object(editor, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
}
