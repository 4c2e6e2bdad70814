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
    const size_t row_size = picture->width * sizeof colour;
    for (int x = 0; x < picture->width && picture->height > 0; x++)
        picture->pixels[x] = colour;
    for (int y = 1; y < picture->height; y++)
        memcpy(picture_row(picture, y), picture->pixels, row_size);
}
