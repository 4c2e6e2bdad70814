#include "app/messages/roll_drawing.h"

#include "app/widget_drawing.h"
#include "game/message/codes.h"
#include <glib/gi18n.h>
#include <math.h>

static int row_count(RollRows rows)
{
    return rows.notes + rows.has_rest + 1;
}

static int pitch_of_row(RollRows rows, int row)
{
    if (row < rows.notes)
        return rows.top_note - row;
    return row == row_count(rows) - 1 ? PITCH_OF_NOISE : PITCH_OF_REST;
}

/* A note that is out of sight is a sliver at the edge that it lies beyond. */
graphene_rect_t fm_roll_box(RollRows rows, int start, int length, int pitch)
{
    enum { SLIVER = 4 };
    const int row = pitch == PITCH_OF_NOISE  ? row_count(rows) - 1
                    : pitch == PITCH_OF_REST ? rows.notes
                                             : rows.top_note - pitch;
    const int x = ROLL_GUTTER + start * ROLL_STEP, width = length * ROLL_STEP;
    if (pitch >= LOWEST_NOTE && (row < 0 || row >= rows.notes))
        return GRAPHENE_RECT_INIT(x, row < 0 ? 0 : rows.notes * rows.height - SLIVER, width,
                                  SLIVER);
    return GRAPHENE_RECT_INIT(x, row * rows.height, width, rows.height);
}

int fm_roll_pitch_at(RollRows rows, double y)
{
    return pitch_of_row(rows, CLAMP((int)floor(y / rows.height), 0, row_count(rows) - 1));
}

int fm_roll_steps(const GArray *sounds)
{
    const TuneSound *last = sounds->len ? &g_array_index(sounds, TuneSound, sounds->len - 1) : NULL;
    return last ? last->start + last->length : 0;
}

static void fill(GtkSnapshot *snapshot, GdkRGBA colour, float x, float y, float width, float height)
{
    gtk_snapshot_append_color(snapshot, &colour, &GRAPHENE_RECT_INIT(x, y, width, height));
}

static bool is_black_key(int pitch)
{
    return pitch >= LOWEST_NOTE && strchr(message_note_name(pitch).text, '#');
}

static void draw_grid(GtkWidget *roll, GtkSnapshot *snapshot, RollRows rows)
{
    const int width = gtk_widget_get_width(roll);
    const GdkRGBA shade = fm_theme_colour(roll, "view_fg_color", 0.07F);
    for (int row = 0; row < rows.notes; row++)
        if (is_black_key(pitch_of_row(rows, row)))
            fill(snapshot, shade, 0, row * rows.height, width, rows.height);
    for (int x = ROLL_GUTTER; x < width; x += ROLL_STEP)
        fill(snapshot, shade, x, 0, 1, row_count(rows) * rows.height);
    fill(snapshot, fm_theme_colour(roll, "view_fg_color", 0.35F), 0, rows.notes * rows.height,
         width, 1);
}

static PangoLayout *name_of(GtkWidget *roll, int pitch)
{
    if (pitch >= LOWEST_NOTE)
        return gtk_widget_create_pango_layout(roll, message_note_name(pitch).text);
    return gtk_widget_create_pango_layout(roll, pitch == PITCH_OF_NOISE ? _("noise")
                                                                        : C_("in music", "rest"));
}

static void draw_names(GtkWidget *roll, GtkSnapshot *snapshot, RollRows rows, int left)
{
    const GdkRGBA text = fm_theme_colour(roll, "view_fg_color", 0.8F);
    const int height = gtk_widget_get_height(roll);
    fill(snapshot, fm_theme_colour(roll, "view_bg_color", 1), left, 0, ROLL_GUTTER, height);
    for (int i = 0; i < row_count(rows); i++) {
        const int pitch = pitch_of_row(rows, i);
        g_autoptr(PangoLayout) name = name_of(roll, pitch);
        const graphene_rect_t row = fm_roll_box(rows, 0, 0, pitch);
        if (is_black_key(pitch))
            fill(snapshot, text, left, row.origin.y + 1, ROLL_GUTTER / 4.0F, row.size.height - 2);
        int text_width, text_height;
        pango_layout_get_pixel_size(name, &text_width, &text_height);
        fm_draw_layout(snapshot, name, left + ROLL_GUTTER - 4 - text_width,
                       row.origin.y + floorf((row.size.height - text_height) / 2), text);
    }
}

/* A selected sound has a frame, and a band from top to bottom. */
static void draw_sound(GtkWidget *roll, GtkSnapshot *snapshot, RollRows rows,
                       const TuneSound *sound, bool selected)
{
    const graphene_rect_t box = fm_roll_box(rows, sound->start, sound->length, sound->pitch);
    const float x = box.origin.x, y = box.origin.y, width = box.size.width,
                height = box.size.height;
    if (selected) {
        fill(snapshot, fm_theme_colour(roll, "accent_bg_color", 0.15F), x, 0, width + 1,
             row_count(rows) * rows.height);
        fill(snapshot, fm_theme_colour(roll, "view_fg_color", 1), x - 1, y - 1, width + 3,
             height + 2);
    }
    const GdkRGBA colour =
        fm_theme_colour(roll, "accent_bg_color", sound->pitch == PITCH_OF_REST ? 0.45F : 1);
    fill(snapshot, colour, x + 1, y + 1, width - 1, height - 2);
}

void fm_roll_draw(GtkWidget *roll, GtkSnapshot *snapshot, RollRows rows, const Composer *composer,
                  int scrolled, double progress)
{
    g_autoptr(GArray) sounds = tune_sounds(composer->tokens);
    draw_grid(roll, snapshot, rows);
    for (guint i = 0; i < sounds->len; i++) {
        const TuneSound *sound = &g_array_index(sounds, TuneSound, i);
        draw_sound(roll, snapshot, rows, sound,
                   sound->token >= composer_start(composer) &&
                       sound->token < composer_end(composer));
    }
    if (progress >= 0)
        fill(snapshot, fm_theme_colour(roll, "view_fg_color", 1),
             ROLL_GUTTER + round(progress * fm_roll_steps(sounds) * ROLL_STEP), 0, 2,
             gtk_widget_get_height(roll));
    draw_names(roll, snapshot, rows, scrolled);
}
