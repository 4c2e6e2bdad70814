#include "playtest/framing.h"

#include "spectrum/display.h"

Area framing_area(Framing framing)
{
    return framing.border ? (Area){0, 0, DISPLAY_WIDTH, DISPLAY_HEIGHT}
                          : (Area){BORDER_WIDTH, BORDER_HEIGHT, SCREEN_WIDTH, SCREEN_HEIGHT};
}

Picture *framing_copy(const Picture *whole, Framing framing)
{
    const Area area = framing_area(framing);
    const int scale = framing.scale;
    Picture *copy = picture_new(area.width * scale, area.height * scale);
    for (int y = 0; y < area.height; y++) {
        const Colour *from = picture_row(whole, area.y + y) + area.x;
        Colour *to = picture_row(copy, y * scale);
        for (int i = 0; i < scale; i++)
            for (int x = 0; x < area.width; x++)
                to[x * scale + i] = from[x];
        for (int i = 1; i < scale; i++)
            memcpy(picture_row(copy, y * scale + i), to, copy->width * sizeof *to);
    }
    return copy;
}
