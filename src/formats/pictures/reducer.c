#include "formats/pictures/reducer.h"

#include <string.h>

/* Colours weighted by their alpha, so that what cannot be seen does not tint a mean. */
typedef struct {
    uint64_t alpha, red, green, blue;
} Sum;

struct Reducer {
    int width, height, factor;
    RowOrder order;
    Picture *picture;
    Sum *sums; /* for one row of the result, or for all when interlaced */
};

Reducer *reducer_new(int width, int height, int factor, RowOrder order)
{
    Picture *picture = picture_new((width + factor - 1) / factor, (height + factor - 1) / factor);
    const size_t rows = factor == 1 ? 0 : order == ROWS_IN_ORDER ? 1 : picture->height;
    Reducer *reducer = g_new(Reducer, 1);
    *reducer = (Reducer){width, height, factor, order, picture, g_new0(Sum, rows * picture->width)};
    return reducer;
}

void reducer_free(Reducer *reducer)
{
    g_clear_pointer(&reducer->picture, picture_free);
    g_free(reducer->sums);
    g_free(reducer);
}

static Sum *sums_of_row(const Reducer *reducer, int row)
{
    return reducer->sums + (reducer->order == ROWS_IN_ORDER ? 0 : row * reducer->picture->width);
}

static Colour mean(const Sum *sum, uint64_t count)
{
    const uint64_t weight = sum->alpha, half = weight / 2, alpha = (weight + count / 2) / count;
    if (alpha == 0)
        return COLOUR_CLEAR;
    return alpha << 24 | (sum->red + half) / weight << 16 | (sum->green + half) / weight << 8 |
           (sum->blue + half) / weight;
}

static void take_means(const Reducer *reducer, int row)
{
    const int factor = reducer->factor;
    const uint64_t height = MIN(factor, reducer->height - row * factor);
    Sum *sums = sums_of_row(reducer, row);
    for (int x = 0; x < reducer->picture->width; x++)
        picture_row(reducer->picture, row)[x] =
            mean(&sums[x], height * MIN(factor, reducer->width - x * factor));
    memset(sums, 0, reducer->picture->width * sizeof *sums);
}

void reducer_add_row(Reducer *reducer, const Colour *from, int y, int x, int step)
{
    const int factor = reducer->factor, width = reducer->width;
    if (factor == 1) {
        for (Colour *to = picture_row(reducer->picture, y); x < width; x += step, from++)
            to[x] = *from >> 24 ? *from : COLOUR_CLEAR;
        return;
    }
    Sum *sum = sums_of_row(reducer, y / factor);
    for (int end = factor; x < width; end += factor, sum++) {
        Sum part = *sum;
        for (; x < MIN(end, width); x += step, from++) {
            const uint32_t alpha = *from >> 24;
            part.alpha += alpha;
            part.red += alpha * (*from >> 16 & 0xFF);
            part.green += alpha * (*from >> 8 & 0xFF);
            part.blue += alpha * (*from & 0xFF);
        }
        *sum = part;
    }
    if (reducer->order == ROWS_IN_ORDER && ((y + 1) % factor == 0 || y + 1 == reducer->height))
        take_means(reducer, y / factor);
}

Picture *reducer_finish(Reducer *reducer)
{
    if (reducer->order == ROWS_INTERLACED && reducer->factor > 1)
        for (int row = 0; row < reducer->picture->height; row++)
            take_means(reducer, row);
    return g_steal_pointer(&reducer->picture);
}
