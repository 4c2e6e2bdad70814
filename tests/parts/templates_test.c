#include "formats/parts/templates.h"
#include "game/message/check.h"
#include "support/test.h"

static bool can_stand(const City *city, Cell cell)
{
    return !city_has_block(city, cell.x, cell.y, cell.z) &&
           (cell.z == 0 || city_has_block(city, cell.x, cell.y, cell.z - 1));
}

TEST(templates, everyone_stands_on_something)
{
    for (Template template = 0; template <TEMPLATE_COUNT; template ++) {
        Game game;
        template_load(template, &game);
        const Levels *levels = &game.levels;
        g_assert_cmpint(game.engine, ==, ENGINE_OPEN);
        g_assert_cmpint(game.screen.present, ==,
                        template == TEMPLATE_STARTER || template == TEMPLATE_VAULT);
        g_assert_true(can_stand(&game.cities[0], levels->start));
        for (int ant = 0; ant < ANT_COUNT; ant++)
            g_assert_true(can_stand(&game.cities[0], levels->ant_homes[ant]));
        for (int rescue = 0; rescue < levels->rescue_count; rescue++)
            for (int spot = 0; spot < rescue_spot_count(&levels->rescues[rescue]); spot++)
                g_assert_true(
                    can_stand(game_city_of(&game, rescue), levels->rescues[rescue].spots[spot]));
    }
}

TEST(templates, no_spot_hides_an_ants_home)
{
    for (Template which = 0; which < TEMPLATE_COUNT; which++) {
        Game game;
        template_load(which, &game);
        for (int rescue = 0; rescue < CLASSIC_RESCUE_COUNT; rescue++)
            for (int spot = 0; spot < rescue_spot_count(&game.levels.rescues[rescue]); spot++)
                for (int ant = 0; ant < ANT_COUNT; ant++)
                    g_assert_cmpint(memcmp(&game.levels.rescues[rescue].spots[spot],
                                           &game.levels.ant_homes[ant], sizeof(Cell)),
                                    !=, 0);
    }
}

TEST(templates, the_starter_is_a_whole_game)
{
    Game game;
    template_load(TEMPLATE_STARTER, &game);
    g_assert_cmpint(city_count_blocks(&game.cities[0]), >, 4000);
    g_assert_cmpint(game.levels.rescue_count, ==, CLASSIC_RESCUE_COUNT);
    g_assert_true(message_bank_check(&game.messages, NULL));
    for (int i = 0; i < SPRITE_COUNT; i++)
        for (int j = 0; j < i; j++)
            g_assert_cmpint(memcmp(&game.sprites[i], &game.sprites[j], sizeof(Sprite)), !=, 0);
    g_assert_cmpint(memcmp(&game.blocks[0], &game.blocks[1], sizeof(Sprite)), !=, 0);
    for (int i = 0; i < CLASSIC_RESCUE_COUNT; i++)
        for (int j = 0; j < i; j++)
            g_assert_cmpstr(game.levels.rescues[i].story, !=, game.levels.rescues[j].story);
}

TEST(templates, the_vault_has_every_kind_of_thing_and_chaser)
{
    Game game;
    template_load(TEMPLATE_VAULT, &game);
    unsigned things = 0, chasers = 0;
    for (int i = 0; i < game.levels.rescue_count; i++) {
        const Rescue *rescue = &game.levels.rescues[i];
        for (int thing = 0; thing < rescue->thing_count; thing++)
            things |= 1u << rescue->things[thing].kind;
        for (int chaser = 0; chaser < rescue->chaser_count; chaser++)
            chasers |= 1u << rescue->chasers[chaser].kind;
    }
    g_assert_cmphex(things, ==, (1u << THING_KIND_COUNT) - 1);
    g_assert_cmphex(chasers, ==, (1u << CHASER_KIND_COUNT) - 1);
}

TEST(templates, blank_has_the_starters_art_and_messages)
{
    Game starter, blank;
    template_load(TEMPLATE_STARTER, &starter);
    template_load(TEMPLATE_BLANK, &blank);
    g_assert_cmphex(game_diff(&starter, &blank) & (PART_SPRITES | PART_MESSAGES), ==, 0);
    g_assert_cmpmem(starter.blocks, sizeof starter.blocks, blank.blocks, sizeof blank.blocks);
}
