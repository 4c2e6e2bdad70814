/* A colour's blue, green and red, as numbers. */
#pragma once

#include "render/picture.h"

static inline int channel(Colour colour, int index)
{
    return colour >> 8 * index & 0xFF;
}

static inline int greatest_difference(Colour a, Colour b)
{
    int most = 0;
    for (int i = 0; i < 3; i++)
        most = MAX(most, ABS(channel(a, i) - channel(b, i)));
    return most;
}

static inline int colour_peak(Colour colour)
{
    return greatest_difference(colour, COLOUR_INK);
}
