#include "app/look/letter_list.h"

#include "app/arrow_keys.h"
#include "app/controllers.h"
#include "app/pixel_view.h"
#include "app/reveal.h"
#include "app/sprites/sprite_actions.h"
#include "render/letters.h"
#include <math.h>

enum {
    COLUMNS = 8,
    ROWS = (FONT_LETTER_COUNT + COLUMNS - 1) / COLUMNS,
    MARGIN = 1,
    CELL = FONT_GLYPH_SIZE + 2 * MARGIN,
    ZOOM = 3
};

static const Colour papers[2] = {COLOUR_PAPER, 0xFFEBEBEB}, chosen_paper = 0xFF1C71D8,
                    following_ink = 0xFF6E6E6E;

struct _FmLetterList {
    AdwBin parent;
    FmSpriteEditor *editor;
    FmPixelView *view;
    uint8_t revealed;
};

G_DEFINE_FINAL_TYPE(FmLetterList, fm_letter_list, ADW_TYPE_BIN)

graphene_rect_t fm_letter_list_get_bounds(FmLetterList *self, uint8_t letter)
{
    const graphene_rect_t all = fm_pixel_view_get_bounds(self->view);
    const float side = all.size.width / COLUMNS;
    const int row = font_index_of(letter) / COLUMNS, column = font_index_of(letter) % COLUMNS;
    return GRAPHENE_RECT_INIT(all.origin.x + column * side, all.origin.y + row * side, side, side);
}

static void draw_cell(Picture *picture, const GameFont *font, int index, bool is_chosen)
{
    const int row = index / COLUMNS, column = index % COLUMNS;
    const uint8_t letter = font_code_of(index);
    for (int y = row * CELL; y < (row + 1) * CELL; y++)
        for (int x = column * CELL; x < (column + 1) * CELL; x++)
            picture_row(picture, y)[x] = is_chosen ? chosen_paper : papers[(row + column) % 2];
    letters_draw_glyph(picture, column * CELL + MARGIN, row * CELL + MARGIN, font_get(font, letter),
                       is_chosen                    ? COLOUR_PAPER
                       : font_follows(font, letter) ? following_ink
                                                    : COLOUR_INK);
}

static void reveal_letter(GtkWidget *widget)
{
    FmLetterList *self = FM_LETTER_LIST(widget);
    fm_reveal_part(widget, fm_letter_list_get_bounds(self, self->editor->letter));
}

static void on_editor_changed(FmLetterList *self)
{
    const GameFont *font = &fm_document_get_game(self->editor->document)->look.font;
    for (int index = 0; index < FONT_LETTER_COUNT; index++)
        draw_cell(fm_pixel_view_get_picture(self->view), font, index,
                  font_code_of(index) == self->editor->letter);
    gtk_widget_queue_draw(GTK_WIDGET(self->view));
    if (self->revealed != self->editor->letter)
        reveal_letter(GTK_WIDGET(self));
    self->revealed = self->editor->letter;
}

static void choose(FmLetterList *self, int index)
{
    if (index >= 0 && index < FONT_LETTER_COUNT)
        fm_sprite_editor_set_letter(self->editor, font_code_of(index));
}

void fm_letter_list_step(FmLetterList *self, int step)
{
    choose(self, font_index_of(self->editor->letter) + step);
}

static void on_pressed(FmLetterList *self, int presses, double x, double y)
{
    const graphene_rect_t first = fm_letter_list_get_bounds(self, font_code_of(0));
    const int column = (int)floor((x - first.origin.x) / first.size.width),
              row = (int)floor((y - first.origin.y) / first.size.height);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    choose(self, row * COLUMNS + CLAMP(column, 0, COLUMNS - 1));
}

static gboolean on_key_pressed(FmLetterList *self, guint key, guint code, GdkModifierType state)
{
    GridPoint step;
    if (state & GDK_ALT_MASK || !fm_arrow_key_step(key, &step))
        return FALSE;
    if (state & GDK_CONTROL_MASK)
        fm_paint_shift(GTK_WIDGET(self), step);
    else
        fm_letter_list_step(self, step.y * COLUMNS + step.x);
    return TRUE;
}

static void fm_letter_list_finalize(GObject *object)
{
    g_clear_object(&FM_LETTER_LIST(object)->editor);
    G_OBJECT_CLASS(fm_letter_list_parent_class)->finalize(object);
}

static void fm_letter_list_class_init(FmLetterListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fm_letter_list_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "letterlist");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GRID);
}

static void fm_letter_list_init(FmLetterList *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_set_focusable(widget, TRUE);
    self->view = g_object_new(FM_TYPE_PIXEL_VIEW, "zoom", ZOOM, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    fm_pixel_view_take_picture(self->view, picture_new(COLUMNS * CELL, ROWS * CELL));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->view));

    fm_handle_clicks(widget, GDK_BUTTON_PRIMARY, "pressed", G_CALLBACK(on_pressed));

    fm_handle_keys(widget, G_CALLBACK(on_key_pressed), NULL);
}

void fm_letter_list_attach(FmLetterList *self, FmSpriteEditor *editor)
{
    self->editor = g_object_ref(editor);
    fm_reveal_on_growth(GTK_WIDGET(self), reveal_letter);
    g_signal_connect_object(editor, "changed", G_CALLBACK(on_editor_changed), self,
                            G_CONNECT_SWAPPED);
}
