#include "support/pictures.h"

void assert_same_picture(const Picture *a, const Picture *b)
{
    g_assert_cmpint(a->width, ==, b->width);
    g_assert_cmpint(a->height, ==, b->height);
    for (int i = 0; i < a->width * a->height; i++)
        if (a->pixels[i] != b->pixels[i])
            g_error("pixel (%d, %d) is %08X, not %08X", i % a->width, i / a->width, a->pixels[i],
                    b->pixels[i]);
}
