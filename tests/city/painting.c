#include "painting.h"

#include "support/test.h"

Game *painting_game(GRand *random, double density)
{
    Game *game = g_new0(Game, 1);
    test_random_city(&game->city, random, density);
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++) {
            for (int i = 0; i < SPRITE_COUNT; i++)
                sprite_set_pixel(&game->sprites[i], x, y, g_rand_int_range(random, 0, 4));
            for (int i = 0; i < BLOCK_PICTURE_COUNT; i++)
                sprite_set_pixel(&game->blocks[i], x, y,
                                 block_hexagon_contains(x, y) ? g_rand_int_range(random, 0, 2)
                                                              : PIXEL_CLEAR);
        }
    return game;
}

void assert_same_picture(const Picture *a, const Picture *b)
{
    g_assert_cmpint(a->width, ==, b->width);
    g_assert_cmpint(a->height, ==, b->height);
    for (int i = 0; i < a->width * a->height; i++)
        if (a->pixels[i] != b->pixels[i])
            g_error("pixel (%d, %d) is %08X, not %08X", i % a->width, i / a->width, a->pixels[i],
                    b->pixels[i]);
}
