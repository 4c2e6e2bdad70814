#include "support/pictures.h"

#include "formats/pictures/picture_file.h"

void assert_same_picture(const Picture *a, const Picture *b)
{
    g_assert_cmpint(a->width, ==, b->width);
    g_assert_cmpint(a->height, ==, b->height);
    for (int i = 0; i < a->width * a->height; i++)
        if (a->pixels[i] != b->pixels[i])
            g_error("pixel (%d, %d) is %08X, not %08X", i % a->width, i / a->width, a->pixels[i],
                    b->pixels[i]);
}

Picture *test_read_picture(GBytes *bytes, GError **error)
{
    PictureFile file;
    return picture_file_open(&file, bytes, error) ? picture_file_read(&file, 1, error) : NULL;
}
