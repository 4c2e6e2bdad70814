#include "sprites/page_driver.h"

#include "app/sprites/sprite_canvas.h"
#include "game/sprite_edit/frames.h"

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

void stroke(FmWindow *window, const char *canvas, int x, int y, int to_x, int to_y, Button button)
{
    point_at_pixel(window, canvas, x, y);
    driver_button(button, TRUE);
    point_at_pixel(window, canvas, to_x, to_y);
    driver_button(button, FALSE);
}

void press_each(const char *keys)
{
    g_auto(GStrv) each = g_strsplit(keys, " ", -1);
    for (char **key = each; *key; key++)
        driver_press(*key);
}

TestWindow *sprites_window(void)
{
    TestWindow *window = driver_window(1024, 700);
    driver_press("alt+2");
    return window;
}

GtkWidget *thumbnail_of(FmWindow *window, int frame)
{
    GtkWidget *child = gtk_widget_get_first_child(driver_find(window, "frames"));
    frame -= frame_is_block(frame) ? FIRST_BLOCK_FRAME - OPEN_SPRITE_COUNT : 0;
    while (!ADW_IS_BIN(child) || frame-- > 0)
        child = gtk_widget_get_next_sibling(child);
    return child;
}
