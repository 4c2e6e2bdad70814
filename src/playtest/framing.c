#include "playtest/framing.h"

#include "spectrum/display.h"

Picture *framing_copy(const Picture *whole, gboolean with_border)
{
    const int left = with_border ? 0 : BORDER_WIDTH, top = with_border ? 0 : BORDER_HEIGHT;
    Picture *copy = picture_new(whole->width - 2 * left, whole->height - 2 * top);
    for (int y = 0; y < copy->height; y++)
        memcpy(picture_row(copy, y), picture_row(whole, top + y) + left,
               copy->width * sizeof(Colour));
    return copy;
}
