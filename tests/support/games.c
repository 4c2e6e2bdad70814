#include "support/games.h"

#include "formats/parts/templates.h"
#include "game/scenery.h"
#include "support/test.h"

GameFile *test_open(GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    GameFile *file = game_file_from_bytes(bytes, OPEN_STRICT, NULL, &error);
    g_assert_no_error(error);
    return file;
}

GameFile *test_real_file(const char *name)
{
    g_autoptr(GBytes) bytes = test_real_bytes(name);
    return bytes ? test_open(bytes) : NULL;
}

static GameFile *file_of(const Game *game)
{
    g_autoptr(GError) error = NULL;
    GameFile *file = game_file_new_open(game, &error);
    g_assert_no_error(error);
    return file;
}

Game *test_template(Template which)
{
    Game *game = g_new(Game, 1);
    template_load(which, game);
    return game;
}

void test_plain_game(Game *game)
{
    template_load(TEMPLATE_STARTER, game);
    scenery_set_scheme(game, SCENERY_OF_GAME, SCHEME_CLASSIC);
    for (int i = 0; i < game->levels.rescue_count; i++) {
        rescue_drop_scenery(&game->levels.rescues[i]);
        rescue_set_number(&game->levels.rescues[i], LEVEL_TIME, NUMBER_OF_GAME);
    }
}

GameFile *test_plain_file(void)
{
    g_autofree Game *game = g_new(Game, 1);
    test_plain_game(game);
    return file_of(game);
}

GameFile *test_starter_file(void)
{
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
    return file_of(game);
}

char *test_save_game(const Game *game)
{
    g_autoptr(GameFile) file = file_of(game);
    g_autoptr(GBytes) tape = game_file_build_tape(file, game, TAPE_TAP, NULL);
    return test_scratch_file("game.tap", tape);
}

void test_random_art(Game *game, GRand *random)
{
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++) {
            for (int i = 0; i < SPRITE_COUNT; i++)
                sprite_set_pixel(&game->sprites[i], x, y, g_rand_int_range(random, 0, 4));
            for (int i = 0; i < BLOCK_PICTURE_COUNT; i++)
                sprite_set_pixel(&game->blocks[i], x, y,
                                 block_hexagon_contains(x, y) ? g_rand_int_range(random, 0, 2)
                                                              : PIXEL_CLEAR);
        }
}

GBytes *test_version_1_tape(void)
{
    g_autofree char *path = test_built_path("tests/game/version-1.tap");
    g_autoptr(GMappedFile) mapped = g_mapped_file_new(path, FALSE, NULL);
    return g_mapped_file_get_bytes(mapped);
}
