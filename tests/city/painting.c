#include "painting.h"

#include "support/games.h"
#include "support/test.h"

Game *painting_game(GRand *random, double density)
{
    Game *game = g_new0(Game, 1);
    test_random_city(&game->cities[0], random, density);
    test_random_art(game, random);
    return game;
}
