/* Pictures behind the screens, and layouts of a game's own. */
#include "engine/map.h"
#include "engine/rig.h"
#include "formats/music/own_tunes.h"
#include "formats/music/tune_file.h"
#include "formats/open/features.h"
#include "formats/open/open_engine.h"
#include "formats/parts/themes.h"
#include "game/look/backdrop.h"
#include "game/message/check.h"
#include "game/rescues.h"
#include "playtest/word_screen.h"
#include "support/games.h"
#include "support/test.h"

#define AMMO (ITEM_FIRST_COUNTER + GAUGE_AMMO)
#define ENERGY (ITEM_FIRST_COUNTER + GAUGE_PLAYER)
#define CLOCK (ITEM_FIRST_COUNTER + GAUGE_TIME)

#define assert_row(spectrum, row, expected)                                                        \
    do {                                                                                           \
        g_autofree char *text = rig_read_row(spectrum, row);                                       \
        g_assert_cmpstr(text, ==, expected);                                                       \
    } while (0)

static uint8_t attribute_at(const uint8_t *screen, int row, int column)
{
    return screen[screen_attribute_offset(column, row * CELL_PIXELS)];
}

static bool is_same_cell(const uint8_t *a, const uint8_t *b, int row, int column)
{
    for (int y = row * CELL_PIXELS; y < (row + 1) * CELL_PIXELS; y++)
        if (a[screen_bitmap_offset(column, y)] != b[screen_bitmap_offset(column, y)])
            return false;
    return attribute_at(a, row, column) == attribute_at(b, row, column);
}

static void give_noise(Game *game, LookScreen screen, GRand *random)
{
    uint8_t bytes[SCREEN_FILE_SIZE];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = g_rand_int_range(random, 1, 0x80);
    game_set_picture(game, look_picture_part(screen), bytes);
}

static void put(Game *game, ItemId id, int row, int column, ZxColour ink, ZxColour paper)
{
    ScreenItem item = layout_get(&game->look.layout, id);
    item = (ScreenItem){row, column, ink, item.second_ink, paper, true, true};
    layout_put(&game->look.layout, id, item);
    g_assert_null(layout_fault(&game->look.layout, id));
}

static Game *game_without_boxes(void)
{
    Game *game = rig_game();
    game->levels.ammo = 7;
    game->levels.energy = 9;
    game->levels.time = 500;
    for (Gauge gauge = 0; (int)gauge < GAUGE_COUNT; gauge++)
        layout_show(&game->look.layout, ITEM_FIRST_BOX + gauge, false);
    return game;
}

static ScreenShot shot_of(const Game *game, ItemId id)
{
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    g_autoptr(Launcher) launcher = launcher_new(NULL);
    ScreenShot shot;
    g_assert_true(preview_item(launcher, file, game, id, &shot, NULL));
    return shot;
}

static bool is_covered(const Game *game, LookScreen screen, Cells cell)
{
    for (ItemId id = look_first_item(screen); id < look_first_item(screen + 1); id++)
        if (layout_get(&game->look.layout, id).is_shown && item_is_used(game, id) &&
            cells_overlap(item_cells(game, id), cell))
            return true;
    return screen == LOOK_PANEL && cells_overlap(VIEW_CELLS, cell);
}

/* They are unpacked from the banks, which the music's interrupt pages too. */
TEST(screens, a_picture_shows_whole_but_for_its_items)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(19);
    g_autoptr(Game) game = rig_game();
    const Module module = own_tune_module(OWN_TUNE_CHASE);
    g_autoptr(GBytes) tune = g_bytes_new(module.bytes, module.size);
    g_assert_true(tune_import(game, 0, tune, NULL));
    for (TuneUse use = 0; use < TUNE_USE_COUNT; use++)
        game->levels.tunes[use] = 1;
    for (LookScreen screen = 0; (int)screen < LOOK_PICTURE_COUNT; screen++)
        give_noise(game, screen, random);
    for (LookScreen screen = 0; (int)screen < LOOK_PICTURE_COUNT; screen++) {
        const ScreenShot shot = shot_of(game, look_first_item(screen));
        for (int row = 0; row < LAYOUT_ROWS; row++)
            for (int column = 0; column < LAYOUT_COLUMNS; column++)
                if (!is_covered(game, screen, (Cells){row, column, 1, 1}))
                    g_assert_true(
                        is_same_cell(shot.bytes, game->look.pictures[screen].bytes, row, column));
    }
    g_autoptr(Spectrum) spectrum = rig_start(game);
    g_autofree char *score = rig_read_row(spectrum, 0);
    g_assert_nonnull(strstr(score, "SCORE 0"));
    assert_row(spectrum, 22, "");
}

TEST(screens, counters_are_kept_up_to_date_where_they_were_put)
{
    g_autoptr(Game) game = game_without_boxes();
    put(game, AMMO, 16, 1, ZX_YELLOW, ZX_BLUE);
    put(game, CLOCK, 16, 27, ZX_WHITE, ZX_RED);
    layout_show(&game->look.layout, ENERGY, false);
    layout_move(game, ITEM_SCANNER, 3, -26, false);
    g_assert_true(message_bank_store_text(&game->messages, SAY_AMMO,
                                          "{paper 4}{at 19,2}{ammo}{at 21,10}X", NULL, NULL));
    g_autoptr(Spectrum) spectrum = rig_start(game);
    const uint8_t *screen = spectrum->memory + SCREEN_ADDRESS;
    assert_row(spectrum, 16, "7 499");
    assert_row(spectrum, 19, "9");
    rig_variables(spectrum)->ammo.low = 3;
    rig_say(spectrum, SAY_AMMO);
    rig_variables(spectrum)->time.low -= 99;
    for (int tick = 0; tick < 2; tick++)
        rig_tick(spectrum, 0);
    assert_row(spectrum, 16, "3 399");
    g_assert_cmphex(attribute_at(screen, 16, 4), ==, 0x4E);
    g_assert_cmphex(attribute_at(screen, 16, 30), ==, 0x57);
    g_assert_cmphex(attribute_at(screen, 21, 10), ==, 0x20);
    g_assert_cmphex(attribute_at(screen, 23, 3), ==, attribute_at(screen, 21, 0));
    g_assert_cmphex(attribute_at(screen, 23, 3) & (SCANNER_FARTHER | SCANNER_NEARER), !=, 0);
    g_assert_cmphex(attribute_at(screen, 19, 27), ==, 0);
}

TEST(screens, what_is_hidden_leaves_nothing)
{
    g_autoptr(Game) game = rig_game();
    for (ItemId id = 0; id < ITEM_COUNT; id++)
        if (item_kind(id)->choices & ITEM_HIDES)
            layout_show(&game->look.layout, id, false);
    static const uint8_t black[SCREEN_SIZE];
    const ScreenShot title = shot_of(game, ITEM_TITLE);
    g_assert_cmpmem(title.bytes, SCREEN_SIZE, black, SCREEN_SIZE);
    g_autoptr(Spectrum) spectrum = rig_start(game);
    rig_tick(spectrum, 0);
    for (int row = 0; row < LAYOUT_ROWS; row++)
        for (int column = 0; column < LAYOUT_COLUMNS; column++)
            g_assert_true(cells_overlap(VIEW_CELLS, (Cells){row, column, 1, 1}) ||
                          is_same_cell(spectrum->memory + SCREEN_ADDRESS, black, row, column));
}

TEST(screens, the_cards_and_the_ending_have_their_own_colours)
{
    g_autoptr(Game) game = rig_game();
    ScreenItem background = layout_get(&game->look.layout, ITEM_CARD_BACKGROUND);
    background.paper = ZX_YELLOW;
    layout_put(&game->look.layout, ITEM_CARD_BACKGROUND, background);
    put(game, ITEM_ENDING_PROMPT, 0, 16, ZX_GREEN, ZX_BLUE);
    const ScreenShot story = shot_of(game, ITEM_CARD_TEXT), ending = shot_of(game, ITEM_ENDING_CUP);
    for (int row = 0; row < LAYOUT_ROWS; row++)
        for (int column = 0; column < LAYOUT_COLUMNS; column++)
            g_assert_cmphex(attribute_at(story.bytes, row, column) & ~ZX_WHITE, ==, 0x30);
    /* Yellow would not show, and white hardly. */
    g_assert_cmphex(attribute_at(story.bytes, 1, 16), ==, 0x30 | ZX_BLACK);
    g_assert_cmphex(attribute_at(story.bytes, 22, 16), ==, 0x30 | ZX_BLACK);
    g_assert_cmphex(attribute_at(story.bytes, 3, 16), ==, 0x30 | ZX_RED);
    g_assert_cmphex(attribute_at(ending.bytes, 0, 16), ==, 0x4C);
    g_assert_cmphex(attribute_at(ending.bytes, 22, 16), ==, 0x36);
}

TEST(screens, a_game_that_uses_none_pays_nothing)
{
    g_autoptr(Game) game = rig_game();
    g_autoptr(GBytes) before = rig_tape(game);
    g_autoptr(GArray) chunks = rig_chunks(before);
    g_assert_null(chunks_find(chunks, "LOOK"));
    g_assert_false(features_of(game) & FEATURE_SCREENS);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (LookScreen screen = 0; (int)screen < LOOK_PICTURE_COUNT; screen++) {
        give_noise(game, screen, random);
        game_set_picture(game, look_picture_part(screen), NULL);
    }
    g_autoptr(GBytes) after = rig_tape(game);
    g_assert_true(g_bytes_equal(before, after));
}

TEST(screens, themes_reopen_equal_and_play_as_the_plain_game_does)
{
    g_autoptr(Game) plain = rig_game();
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        g_autoptr(Game) game = g_memdup2(plain, sizeof *plain);
        theme_apply(theme, game);
        g_assert_cmpint(game_has_own_screens(game), ==, theme != THEME_PLAIN);
        g_autoptr(GBytes) tape = rig_tape(game);
        g_autoptr(GameFile) file = test_open(tape);
        g_assert_cmphex(game_diff(game_file_game(file), game), ==, 0);

        g_autoptr(Spectrum) themed = rig_start(game), other = rig_start(plain);
        g_autoptr(GRand) random = g_rand_new_with_seed(theme);
        bool goes_on = true;
        for (int tick = 0; tick < 40 && goes_on; tick++) {
            const KeySet keys = rig_wander(random, game->levels.tweaks);
            goes_on = rig_tick(other, keys);
            g_assert_cmpint(rig_tick(themed, keys), ==, goes_on);
        }
        g_assert_cmpmem(rig_variables(themed), sizeof(Variables), rig_variables(other),
                        sizeof(Variables));
    }
}

TEST(screens, an_edit_reaches_a_running_game)
{
    g_autoptr(Game) game = rig_game(), edited = game_without_boxes();
    game->levels = edited->levels;
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    g_autoptr(Playtest) test = playtest_new(file, game, NULL, &(Start){0}, NULL);
    for (int tick = 0; tick < 5; tick++)
        playtest_tick(test, NULL, KEY_BIT(KEY_V));
    const State before = playtest_state(test);
    put(edited, AMMO, 16, 1, ZX_YELLOW, ZX_BLUE);
    g_assert_true(playtest_edit(test, edited, game_diff(game, edited), NULL));
    const State after = playtest_state(test);
    assert_row(&test->spectrum, 16, "7");
    g_assert_cmpmem(before.objects, sizeof(Object), after.objects, sizeof(Object));
}

TEST(screens, a_layout_that_breaks_the_rules_locks_the_game)
{
    g_autoptr(Game) game = rig_game();
    game->look.layout.changes[ITEM_SCORE].row = 5;
    g_autoptr(Ram) ram = open_engine_lay(game, NULL, NULL);
    g_autoptr(GArray) carried = chunks_new();
    Locks locks;
    g_assert_true(open_engine_read(ram, game, &locks, carried, NULL));
    g_assert_nonnull(locks.all);
    g_assert_true(layout_is_default(&game->look.layout));
}
