#include "full_game.h"
#include "../check/crowd.h"
#include "formats/game_file_machine.h"
#include "formats/music/own_tunes.h"
#include "formats/parts/themes.h"
#include "game/tune_choices.h"
#include "support/games.h"

enum { BUILDINGS = 120, MOST_SIDE = 10, MARGIN = 4, ROOM_FOR_EDITS = 4000, RUBBLE_STEP = 100 };

static Cell random_ground(GRand *random)
{
    return (Cell){g_rand_int_range(random, MARGIN, CITY_SIDE - MOST_SIDE - MARGIN),
                  g_rand_int_range(random, MARGIN, CITY_SIDE - MOST_SIDE - MARGIN)};
}

static void add_building(City *city, GRand *random, int most_side)
{
    const Cell corner = random_ground(random);
    const int width = g_rand_int_range(random, 1, most_side + 1);
    const int depth = g_rand_int_range(random, 1, most_side + 1);
    const int height = g_rand_int_range(random, 1, CITY_HEIGHT + 1);
    for (int y = corner.y; y < corner.y + depth; y++)
        memset(&city->columns[y][corner.x], (1 << height) - 1, width);
}

static void fill_level(Game *game, int index, GRand *random)
{
    static const char *const words[] = {"the",  "ants", "gold", "tower", "lies", "beyond", "a",
                                        "door", "find", "key",  "night", "run",  "north",  "wall"};
    Rescue *level = &game->levels.rescues[index];
    *level = (Rescue){.city = index % CITY_MAX_COUNT};
    crowd_level(game, index, index);
    level->own |= OWN_CHASERS;
    while (level->chaser_count < CHASER_MAX_COUNT) {
        const Cell home = random_ground(random);
        if (!game_city_of(game, index)->columns[home.y][home.x])
            level->chasers[level->chaser_count++] =
                chaser_new(g_rand_int_range(random, 0, CHASER_KIND_COUNT), home);
    }
    g_autoptr(GString) story = g_string_new("Now");
    while (story->len < STORY_MAX_LENGTH / 2)
        g_string_append_printf(story, " %s",
                               words[g_rand_int_range(random, 0, G_N_ELEMENTS(words))]);
    g_assert_true(rescue_set_story(level, story->str, NULL));
    rescue_set_tune(level, 1 + index % OWN_TUNE_COUNT);
}

static int room_left(const GameFile *file, const Game *game)
{
    Room room;
    g_assert_true(game_file_room(file, game, &room));
    return room.size - room.used;
}

static void fill_levels(Game *game, GRand *random)
{
    for (int level = 0; level < RESCUE_MAX_COUNT; level++)
        fill_level(game, level, random);
}

Game *full_game_new(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(128);
    Game *game = test_template(TEMPLATE_STARTER);
    theme_apply(THEME_STATION, game);
    for (OwnTune tune = 0; tune < OWN_TUNE_COUNT; tune++)
        g_assert_true(music_set(&game->music, tune, own_tune_module(tune), NULL));
    game->last_city = CITY_MAX_COUNT - 1;
    for (int i = 0; i < BUILDINGS * CITY_MAX_COUNT; i++)
        add_building(&game->cities[i % CITY_MAX_COUNT], random, MOST_SIDE);
    game->levels.rescue_count = RESCUE_MAX_COUNT;
    fill_levels(game, random);

    /* Rubble takes the room that is left, at under four bytes a piece. */
    g_autoptr(GameFile) file = test_starter_file();
    for (int spare; (spare = room_left(file, game) - ROOM_FOR_EDITS) > 0;)
        for (int i = 0; i < spare / 4 + RUBBLE_STEP; i++)
            add_building(&game->cities[i % CITY_MAX_COUNT], random, 1);
    fill_levels(game, random);
    return game;
}
