/* Shrinks a picture by a whole number as its rows arrive, so that it is never whole in memory. Each
 * pixel is the mean of a square, and one that is wholly transparent is COLOUR_CLEAR. */
#pragma once

#include "render/picture.h"

typedef struct Reducer Reducer;
typedef enum { ROWS_IN_ORDER, ROWS_INTERLACED } RowOrder;

Reducer *reducer_new(int width, int height, int factor, RowOrder order);
void reducer_free(Reducer *reducer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reducer, reducer_free)

/* `from` has the pixels of row `y` at `x`, `x + step` and so on. */
void reducer_add_row(Reducer *reducer, const Colour *from, int y, int x, int step);

/* Once every pixel has been added. */
Picture *reducer_finish(Reducer *reducer);
