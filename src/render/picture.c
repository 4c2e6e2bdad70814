#include "render/picture.h"

Picture *picture_new(int width, int height)
{
    Picture *picture = g_new(Picture, 1);
    *picture = (Picture){width, height, g_new0(Colour, (size_t)width * height)};
    return picture;
}

void picture_free(Picture *picture)
{
    g_free(picture->pixels);
    g_free(picture);
}

void picture_fill(Picture *picture, Colour colour)
{
    const Colour *end = picture_row(picture, picture->height);
    for (Colour *pixel = picture->pixels; pixel < end; pixel++)
        *pixel = colour;
}
