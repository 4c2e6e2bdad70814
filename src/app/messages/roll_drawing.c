#include "app/messages/roll_drawing.h"

#include "game/message/codes.h"
#include <glib/gi18n.h>
#include <math.h>

static int row_height(GtkWidget *roll)
{
    return MAX(gtk_widget_get_height(roll) / ROLL_ROWS, 1);
}

graphene_rect_t fm_roll_box(GtkWidget *roll, int start, int length, int pitch)
{
    return GRAPHENE_RECT_INIT(ROLL_GUTTER + start * ROLL_STEP,
                              (NOTE_COUNT - 1 - pitch) * row_height(roll), length * ROLL_STEP,
                              row_height(roll));
}

int fm_roll_pitch_at(GtkWidget *roll, double y)
{
    return CLAMP(NOTE_COUNT - 1 - (int)floor(y / row_height(roll)), PITCH_OF_NOISE, NOTE_COUNT - 1);
}

int fm_roll_steps(const GArray *sounds)
{
    const TuneSound *last = sounds->len ? &g_array_index(sounds, TuneSound, sounds->len - 1) : NULL;
    return last ? last->start + last->length : 0;
}

static GdkRGBA theme_colour(GtkWidget *roll, const char *name, float alpha)
{
    GdkRGBA colour;
    gtk_style_context_lookup_color(gtk_widget_get_style_context(roll), name, &colour);
    colour.alpha = alpha;
    return colour;
}

static void fill(GtkSnapshot *snapshot, GdkRGBA colour, float x, float y, float width, float height)
{
    gtk_snapshot_append_color(snapshot, &colour, &GRAPHENE_RECT_INIT(x, y, width, height));
}

static bool is_black_key(int pitch)
{
    return pitch >= 0 && strchr(message_note_name(pitch), '#');
}

static void draw_grid(GtkWidget *roll, GtkSnapshot *snapshot)
{
    const int width = gtk_widget_get_width(roll), row = row_height(roll);
    const GdkRGBA shade = theme_colour(roll, "view_fg_color", 0.07F);
    for (int pitch = 0; pitch < NOTE_COUNT; pitch++)
        if (is_black_key(pitch))
            fill(snapshot, shade, 0, fm_roll_box(roll, 0, 0, pitch).origin.y, width, row);
    for (int x = ROLL_GUTTER; x < width; x += ROLL_STEP)
        fill(snapshot, shade, x, 0, 1, ROLL_ROWS * row);
    fill(snapshot, theme_colour(roll, "view_fg_color", 0.35F), 0, NOTE_COUNT * row, width, 1);
}

static void draw_names(GtkWidget *roll, GtkSnapshot *snapshot, int left)
{
    const GdkRGBA text = theme_colour(roll, "view_fg_color", 0.8F);
    const int height = gtk_widget_get_height(roll);
    fill(snapshot, theme_colour(roll, "view_bg_color", 1), left, 0, ROLL_GUTTER, height);
    for (int pitch = PITCH_OF_NOISE; pitch < NOTE_COUNT; pitch++) {
        g_autoptr(PangoLayout) name = gtk_widget_create_pango_layout(
            roll, pitch == PITCH_OF_NOISE ? _("noise") : message_note_name(pitch));
        const graphene_rect_t row = fm_roll_box(roll, 0, 0, pitch);
        if (is_black_key(pitch))
            fill(snapshot, text, left, row.origin.y + 1, ROLL_GUTTER / 4.0F, row.size.height - 2);
        int text_width, text_height;
        pango_layout_get_pixel_size(name, &text_width, &text_height);
        gtk_snapshot_save(snapshot);
        gtk_snapshot_translate(
            snapshot,
            &GRAPHENE_POINT_INIT(left + ROLL_GUTTER - 4 - text_width,
                                 row.origin.y + floorf((row.size.height - text_height) / 2)));
        gtk_snapshot_append_layout(snapshot, name, &text);
        gtk_snapshot_restore(snapshot);
    }
}

/* A selected sound has a frame, and a band from top to bottom. */
static void draw_sound(GtkWidget *roll, GtkSnapshot *snapshot, const TuneSound *sound,
                       bool selected)
{
    const graphene_rect_t box = fm_roll_box(roll, sound->start, sound->length, sound->pitch);
    const float x = box.origin.x, y = box.origin.y, width = box.size.width,
                height = box.size.height;
    if (selected) {
        fill(snapshot, theme_colour(roll, "accent_bg_color", 0.15F), x, 0, width + 1,
             ROLL_ROWS * height);
        fill(snapshot, theme_colour(roll, "view_fg_color", 1), x - 1, y - 1, width + 3, height + 2);
    }
    fill(snapshot, theme_colour(roll, "accent_bg_color", 1), x + 1, y + 1, width - 1, height - 2);
}

void fm_roll_draw(GtkWidget *roll, GtkSnapshot *snapshot, const Composer *composer, int scrolled,
                  double progress)
{
    g_autoptr(GArray) sounds = tune_sounds(composer->tokens);
    draw_grid(roll, snapshot);
    for (guint i = 0; i < sounds->len; i++) {
        const TuneSound *sound = &g_array_index(sounds, TuneSound, i);
        draw_sound(roll, snapshot, sound,
                   sound->token >= composer_start(composer) &&
                       sound->token < composer_end(composer));
    }
    if (progress >= 0)
        fill(snapshot, theme_colour(roll, "view_fg_color", 1),
             ROLL_GUTTER + round(progress * fm_roll_steps(sounds) * ROLL_STEP), 0, 2,
             gtk_widget_get_height(roll));
    draw_names(roll, snapshot, scrolled);
}
