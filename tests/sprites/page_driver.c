#include "sprites/page_driver.h"

#include "app/sprites/sprite_canvas.h"

guint preview_hash(FmPixelView *view)
{
    const Picture *picture = fm_pixel_view_get_picture(view);
    g_autoptr(GBytes) bytes =
        g_bytes_new_static(picture->pixels, sizeof(Colour) * picture->width * picture->height);
    return g_bytes_hash(bytes);
}

void point_at_pixel(FmWindow *window, const char *canvas, int x, int y)
{
    GtkWidget *widget = driver_find(window, canvas);
    const graphene_rect_t at = fm_sprite_canvas_get_bounds(FM_SPRITE_CANVAS(widget));
    const double cell = at.size.width / SPRITE_SIDE;
    driver_move(widget, at.origin.x + (x + 0.5) * cell, at.origin.y + (y + 0.5) * cell);
}
