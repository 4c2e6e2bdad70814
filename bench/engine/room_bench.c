/* What each use costs of the room, as the meter shows it. Each is added alone to a template. */
#include "engine/rig.h"
#include "formats/parts/templates.h"
#include "formats/parts/themes.h"
#include "game/scenery.h"
#include "support/games.h"
#include "support/test.h"
#include "support/timing.h"

static void add_goal(Game *game)
{
    game->levels.rescues[0].goals = GOAL_RESCUE | GOAL_CLEAR;
}

static void add_thing(Game *game, ThingKind kind, int number)
{
    Rescue *rescue = &game->levels.rescues[0];
    const Cell cell = {10 + 3 * rescue->thing_count, 20 + number, 0};
    rescue->things[rescue->thing_count++] = (Thing){kind, number, cell};
}

static void add_treasure(Game *game)
{
    add_thing(game, THING_TREASURE, 0);
}

static void add_puzzle(Game *game)
{
    add_treasure(game);
    for (int number = 1; number <= 2; number++)
        for (ThingKind kind = THING_KEY; kind <= THING_FLIP; kind++)
            add_thing(game, kind, number);
}

static void add_colour(Game *game)
{
    scenery_set_scheme(game, SCENERY_OF_GAME, SCHEME_TOWN);
}

static void add_dark_ground(Game *game)
{
    scenery_set_scheme(game, SCENERY_OF_GAME, SCHEME_NIGHT);
}

static void add_font(Game *game)
{
    font_set(&game->look.font, 'A', font_get(&game->look.font, 'B'));
}

static void add_city(Game *game)
{
    game->cities[++game->last_city] = game->cities[0];
}

static void add_puzzle_colour_and_font(Game *game)
{
    add_puzzle(game);
    add_colour(game);
    add_font(game);
}

static Room room_of(const Game *game)
{
    g_autoptr(GameFile) file = test_starter_file();
    Room room;
    g_assert_true(game_file_room(file, game, &room));
    return room;
}

static void report(const char *name, const Game *plain, const Game *game)
{
    const Room room = room_of(game);
    g_test_message("%-32s %5d more, %5d of %d", name, room.used - room_of(plain).used, room.used,
                   room.size);
}

static void report_costs(Template template)
{
    static const struct {
        const char *name;
        void (*add)(Game *game);
    } uses[] = {
        {"another goal", add_goal},
        {"a treasure", add_treasure},
        {"a puzzle", add_puzzle},
        {"colours by height", add_colour},
        {"those on dark ground", add_dark_ground},
        {"a font", add_font},
        {"a puzzle, colours and a font", add_puzzle_colour_and_font},
        {"the city twice", add_city},
    };
    g_autoptr(Game) plain = g_new(Game, 1), game = g_new(Game, 1);
    template_load(template, plain);
    report("nothing", plain, plain);
    for (size_t i = 0; i < G_N_ELEMENTS(uses); i++) {
        *game = *plain;
        uses[i].add(game);
        report(uses[i].name, plain, game);
    }
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        *game = *plain;
        theme_apply(theme, game);
        report(theme_label(theme), plain, game);
    }
}

TEST(room, blank)
{
    report_costs(TEMPLATE_BLANK);
}

TEST(room, starter)
{
    report_costs(TEMPLATE_STARTER);
}

TEST(room, saving_a_48k_with_things)
{
    g_autoptr(GameFile) file = test_starter_file();
    g_autoptr(Game) game = g_memdup2(game_file_game(file), sizeof *game);
    add_puzzle_colour_and_font(game);
    TIME("a save", g_bytes_unref(game_file_build_tape(file, game, TAPE_TAP, NULL)));
    game->cities[0].columns[3][3] ^= 1;
    TIME("accepting a stroke", game_file_accepts(file, game, NULL));
}
