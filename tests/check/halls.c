#include "check/halls.h"
#include "formats/parts/placed_text.h"

Game *halls_game(const char *goals, const char *things, const char *chasers)
{
    Game *game = bare_game((Cell){0});
    build(game, 10, 10, 40, 20, COLUMN_FULL);
    for (int west = 11; west < 40; west += 10)
        build(game, west, 11, west + 8, 19, 0);
    build(game, 20, 15, 20, 15, COLUMN_FULL & ~1);
    build(game, 30, 15, 30, 15, COLUMN_FULL & ~1);
    game->levels.start = (Cell){12, 15, 0};
    game->levels.ammo = 0;
    Rescue *rescue = &game->levels.rescues[0];
    uint8_t bits;
    g_assert_true(goals_parse(goals, &bits, NULL));
    rescue_set_goals(rescue, bits);
    if (rescue_has_friend(rescue))
        rescue->spots[0] = (Cell){38, 18, 0};
    g_assert_true(things_parse(things, rescue, NULL));
    g_assert_true(chasers_parse(chasers, rescue, NULL));
    return game;
}
