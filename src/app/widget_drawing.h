/* For widgets that draw themselves in the theme's colours. */
#pragma once

#include <gtk/gtk.h>

/* `name` is the style sheet's, such as "accent_color". */
static inline GdkRGBA fm_theme_colour(GtkWidget *widget, const char *name, float opacity)
{
    GdkRGBA colour = {0};
    gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), name, &colour);
    colour.alpha *= opacity;
    return colour;
}

/* With its top left corner at `x`, `y`. */
static inline void fm_draw_layout(GtkSnapshot *snapshot, PangoLayout *layout, float x, float y,
                                  GdkRGBA colour)
{
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(x, y));
    gtk_snapshot_append_layout(snapshot, layout, &colour);
    gtk_snapshot_restore(snapshot);
}

/* A line of this width, just outside `bounds`. */
static inline void fm_draw_frame(GtkSnapshot *snapshot, graphene_rect_t bounds, float width,
                                 GdkRGBA colour)
{
    GskRoundedRect frame;
    gsk_rounded_rect_init_from_rect(&frame, graphene_rect_inset(&bounds, -width, -width), 0);
    gtk_snapshot_append_border(snapshot, &frame, (float[]){width, width, width, width},
                               (GdkRGBA[]){colour, colour, colour, colour});
}
