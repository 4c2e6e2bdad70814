#include "engine/large_game.h"

#include "engine/rig.h"
#include "game/message/check.h"
#include "game/message/events.h"
#include "support/test.h"

enum { CLEARING = 24 };

static int up_to(GRand *random, int end)
{
    return g_rand_int_range(random, 0, end);
}

static Cell distant_cell(GRand *random)
{
    return (Cell){CLEARING + up_to(random, CITY_SIDE - CLEARING), up_to(random, CITY_SIDE),
                  up_to(random, CITY_HEIGHT)};
}

static void fill_city(City *city, GRand *random, double density)
{
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            city->columns[y][x] =
                x >= CLEARING && g_rand_double(random) < density ? up_to(random, 64) : 0;
}

static void fill_figures(Rescue *rescue, GRand *random, bool is_full)
{
    if (is_full || g_rand_boolean(random)) {
        rescue->own |= OWN_CHASERS;
        rescue->chaser_count = is_full ? CHASER_MAX_COUNT : up_to(random, CHASER_MAX_COUNT + 1);
    }
    for (int i = 0; i < rescue->chaser_count; i++)
        rescue->chasers[i] = (Chaser){up_to(random, CHASER_KIND_COUNT), 2 + up_to(random, 9),
                                      up_to(random, FACING_COUNT), distant_cell(random)};
    rescue->thing_count = is_full ? THING_MAX_COUNT : up_to(random, THING_MAX_COUNT + 1);
    for (int i = 0; i < rescue->thing_count; i++) {
        const ThingKind kind = up_to(random, THING_KIND_COUNT);
        const int limit = thing_number_limit(kind);
        rescue->things[i] =
            (Thing){kind, limit ? 1 + up_to(random, limit) : 0, distant_cell(random)};
    }
}

static void fill_rescue(Rescue *rescue, int number, GRand *random, int city_count)
{
    *rescue = (Rescue){.city = up_to(random, city_count)};
    for (int i = 0; i < STORY_MAX_LENGTH; i++)
        rescue->story[i] = 'a' + up_to(random, 26);
    for (LevelNumber own = LEVEL_TIME; own <= LEVEL_ENERGY; own++)
        if (g_rand_boolean(random))
            rescue_set_number(rescue, own, 100 + up_to(random, 100));
    if (g_rand_boolean(random))
        rescue_set_number(rescue, LEVEL_PACE, g_rand_boolean(random) ? PACE_TURNS : 25);
    if (g_rand_boolean(random)) {
        rescue->own |= OWN_START;
        rescue->start = (Cell){up_to(random, CLEARING / 2), up_to(random, CITY_SIDE), 0};
    }
    /* Every third is classic. */
    if (number % 3 != 2) {
        /* One that is only to be cleared, or collected, may be won as it begins. */
        const uint8_t goals = up_to(random, GOAL_ALL + 1);
        rescue->goals =
            goals & GOAL_RESCUE ? (goals == GOAL_RESCUE ? 0 : goals) : goals | GOAL_ESCAPE;
        fill_figures(rescue, random, number % 3 == 0);
    }
    if (rescue_has_friend(rescue))
        rescue->spots[0] = distant_cell(random);
}

Game *large_game_new(GRand *random, int rescue_count, int city_count, double density)
{
    Game *game = rig_game();
    wording_set_defaults(&game->wording);
    memset(game->levels.rescues, 0, sizeof game->levels.rescues);
    game->levels.rescue_count = rescue_count;
    game->levels.start = (Cell){5, 60, 0};
    for (int i = 0; i < rescue_count; i++)
        fill_rescue(&game->levels.rescues[i], i, random, city_count);
    game->last_city = city_count - 1;
    for (int i = 0; i < city_count; i++)
        fill_city(&game->cities[i], random, density);
    for (int i = SPRITE_COUNT; i < OPEN_SPRITE_COUNT; i++)
        if (g_rand_boolean(random))
            sprite_set_pixel(&game->sprites[i], up_to(random, SPRITE_SIDE),
                             up_to(random, SPRITE_SIDE), up_to(random, 4));
    for (int number = MESSAGE_COUNT + 1; number <= OPEN_MESSAGE_COUNT; number++) {
        g_autofree char *text = message_is_tune(number)
                                    ? g_strdup("{note C4}{rest}{note C7}")
                                    : g_strdup_printf("{at 21,0}Message %d", number);
        g_autoptr(GError) error = NULL;
        const bool exists = number < MESSAGE_FIRST_EVENT || message_is_event(number);
        if (exists && up_to(random, 3) > 0)
            message_bank_store_text(&game->messages, number, g_rand_boolean(random) ? text : "",
                                    NULL, &error);
        g_assert_no_error(error);
    }
    return game;
}
