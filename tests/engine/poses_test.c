/* Games with things on a 48K, where the people's frames are fetched to be drawn. */
#include "engine/crowd.h"
#include "engine/play_through.h"
#include "formats/open/open_engine.h"
#include "game/attempt.h"
#include "game/scenery.h"
#include "game/sprite_edit/figure_edit.h"
#include "game/whole/world.h"
#include "playtest/keys.h"
#include "rules/in_memory.h"
#include "support/expected_view.h"
#include "support/games.h"
#include "support/test.h"

enum { PERSON_FRAMES = 20, WALK_LENGTH = 9 };

/* The things are in a row, so walking takes the player through them all. */
static void add_puzzle(Game *game)
{
    static const Thing row[] = {{THING_KEY, 1},    {THING_DOOR, 1},  {THING_TREASURE},
                                {THING_SWITCH, 1}, {THING_FLIP, 1},  {THING_KEY, 2},
                                {THING_DOOR, 2},   {THING_TREASURE}, {THING_SWITCH, 2}};
    G_STATIC_ASSERT(G_N_ELEMENTS(row) == WALK_LENGTH);
    const Cell start = game->levels.start = (Cell){CITY_SIDE / 2, CITY_SIDE / 2, 0};
    Rescue *rescue = &game->levels.rescues[0];
    rescue->thing_count = 0;
    game->cities[0].columns[start.y][start.x] = 0;
    for (int i = 0; i < WALK_LENGTH; i++) {
        Thing thing = row[i];
        thing.cell = (Cell){start.x, start.y - 1 - i, 0};
        game->cities[0].columns[thing.cell.y][start.x] = thing.kind == THING_FLIP;
        rescue->things[rescue->thing_count++] = thing;
    }
    rescue->spots[0] = (Cell){start.x, start.y - WALK_LENGTH - 1, 0};
    game->cities[0].columns[rescue->spots[0].y][start.x] = 0;
    rescue_set_goals(rescue, GOAL_RESCUE | GOAL_COLLECT);
}

/* In colour, and with a font of its own. */
static Game *puzzle_in(Template template, ColourSchemeId scheme)
{
    Game *game = test_template(template);
    add_puzzle(game);
    scenery_set_scheme(game, SCENERY_OF_GAME, scheme);
    font_set(&game->look.font, 'A', font_get(&game->look.font, 'B'));
    game->levels.pace = 0;
    game->levels.tweaks = 0;
    game->levels.controls = KEY_SCHEME_ORIGINAL;
    return game;
}

static void assert_is_48k_and_reopens(const Game *game)
{
    g_autoptr(GBytes) tape = rig_tape(game);
    g_autoptr(GameFile) file = test_open(tape);
    g_assert_cmpint(game_file_machine(file, game), ==, SPECTRUM_48K);
    g_assert_cmphex(game_diff(game_file_game(file), game), ==, 0);
    g_assert_null(game_file_lock_reason(file, PART_ALL));
}

static void tick_in_step(Spectrum *spectrum, const Game *game, KeySet keys)
{
    const World world = world_from_rescue(game, 0);
    State expected = memory_state(spectrum->memory);
    simulation_tick(&expected, &world, keys_to_held(keys));
    rig_draw(spectrum, keys);
    assert_view_is_expected(spectrum, game, 0);
    g_assert_true(rig_tick(spectrum, keys));
    const State state = memory_state(spectrum->memory);
    g_assert_cmpmem(&state, state_size(&state), &expected, state_size(&expected));
}

static void play_puzzle(Template template, ColourSchemeId scheme)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(51);
    g_autoptr(Game) game = puzzle_in(template, scheme);
    assert_is_48k_and_reopens(game);
    rig_quieten(game);
    g_autoptr(Spectrum) spectrum = rig_start(game);
    g_assert_cmpint(spectrum->model, ==, SPECTRUM_48K);
    for (int tick = 0; tick < 2 * WALK_LENGTH; tick++)
        tick_in_step(spectrum, game, KEY_BIT(KEY_V));
    const State state = memory_state(spectrum->memory);
    for (int i = 0; i < WALK_LENGTH; i++) {
        const ThingKind kind = game->levels.rescues[0].things[i].kind;
        g_assert_true(kind == THING_SWITCH || kind == THING_FLIP || state_is_gone(&state, i));
    }
    for (int tick = 0; tick < 200; tick++) {
        crowd_keep_going(spectrum);
        tick_in_step(spectrum, game, rig_wander(random, 0));
    }
    assert_snapshot_holds(spectrum, game);
}

TEST(poses, puzzle_in_the_blank_is_48k_and_plays_in_step)
{
    play_puzzle(TEMPLATE_BLANK, SCHEME_NIGHT);
}

TEST(poses, puzzle_in_the_starter_is_48k_and_plays_in_step)
{
    play_puzzle(TEMPLATE_STARTER, SCHEME_TOWN);
}

static void assert_every_pose_is_drawn(Spectrum *spectrum, const Game *game)
{
    for (int frame = 0; frame < PERSON_FRAMES; frame++) {
        for (int person = OBJECT_PLAYER; person <= OBJECT_FRIEND; person++) {
            Object *object = &rig_objects(spectrum)[person];
            object->pose = frame / FACING_COUNT;
            object->facing = (frame + person) % FACING_COUNT;
        }
        rig_control(spectrum)->redraw = true;
        g_autoptr(Spectrum) drawn = spectrum_copy(spectrum);
        g_assert_true(spectrum_call(drawn, NULL, ENGINE_DRAW, RIG_BUDGET));
        assert_view_is_expected(drawn, game, 0);
        memcpy(spectrum->memory, drawn->memory, MEMORY_SIZE);
    }
}

/* Some are copies, flipped copies, or both, within a person and from outside. */
static void scatter_poses(Game *game, GRand *random)
{
    const int first = sprite_index_of_frame(FRAME_GIRL);
    test_random_art(game, random);
    for (int i = first; i < first + 2 * PERSON_FRAMES; i++) {
        const int choice = g_rand_int_range(random, 0, 4);
        if (choice == 0)
            game->sprites[i] = game->sprites[g_rand_int_range(random, 0, i)];
        else if (choice < 3 && frame_mirror(i) < i)
            frame_make_from_mirror(game->sprites, i);
    }
    game->sprites[sprite_index_of_frame(FRAME_ANT)] = game->sprites[first];
}

TEST(poses, any_art_is_drawn_and_follows_live_edits)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(52);
    g_autoptr(Game) game = puzzle_in(TEMPLATE_BLANK, SCHEME_CLASSIC);
    rig_quieten(game);
    g_autoptr(Spectrum) spectrum = rig_start(game);
    object_move_to(&rig_objects(spectrum)[OBJECT_FRIEND],
                   (Cell){game->levels.start.x + 2, game->levels.start.y + 2, 0});
    for (int edit = 0; edit < 4; edit++) {
        scatter_poses(game, random);
        assert_is_48k_and_reopens(game);
        g_assert_true(open_engine_edit(spectrum, game, PART_SPRITES | PART_BLOCKS, NULL));
        assert_every_pose_is_drawn(spectrum, game);
    }
}

TEST(poses, puzzle_plays_in_fuse_as_a_48k)
{
    g_autoptr(Game) game = puzzle_in(TEMPLATE_STARTER, SCHEME_TOWN);
    g_autoptr(GBytes) tape = rig_tape(game);
    assert_plays_in_fuse(FUSE_48K, false, tape);
}
