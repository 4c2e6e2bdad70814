/* The layout's rules, its file, and the parts that a game's screens are exchanged in. */
#include "formats/parts/parts.h"
#include "formats/parts/themes.h"
#include "game/look/backdrop.h"
#include "support/games.h"
#include "support/shell.h"
#include "support/test.h"

static gboolean import(Game *game, const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return part_import(game, "layout", "layout.ini", bytes, error);
}

TEST(layout, no_edit_breaks_the_rules_and_every_layout_round_trips)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(19);
    g_autofree Game *game = test_template(TEMPLATE_BLANK), *read = test_template(TEMPLATE_BLANK);
    Layout *layout = &game->look.layout;
    for (int edit = 0; edit < 3000; edit++) {
        const ItemId id = g_rand_int_range(random, 0, ITEM_CARD_BACKGROUND);
        if (edit % 17 == 0)
            layout_reset(layout, id);
        else if (edit % 3 == 0 && item_kind(id)->choices & ITEM_HIDES)
            layout_show(layout, id, g_rand_boolean(random));
        else
            layout_move(game, id, g_rand_int_range(random, -30, 30),
                        g_rand_int_range(random, -40, 40), g_rand_boolean(random));
        for (ItemId other = 0; other < ITEM_COUNT; other++) {
            const Cells cells = item_cells(game, other);
            g_assert_null(layout_fault(layout, other));
            g_assert_true(cells.row >= 0 && cells.row + cells.rows <= LAYOUT_ROWS);
            g_assert_true(cells.column >= 0 && cells.column + cells.columns <= LAYOUT_COLUMNS);
        }
        if (edit % 100 == 0) {
            g_autoptr(GBytes) text = part_first_format("layout", NULL)->export(game, NULL);
            g_assert_true(part_import(read, "layout", "a.ini", text, NULL));
            g_assert_cmphex(game_diff(read, game), ==, 0);
        }
    }
}

TEST(layout, a_counter_moves_with_its_box_and_stays_when_that_is_hidden)
{
    g_autofree Game *game = test_template(TEMPLATE_BLANK);
    layout_move(game, ITEM_FIRST_COUNTER, 9, 3, false);
    g_assert_cmpint(item_cells(game, ITEM_FIRST_BOX).row, ==, 19);
    layout_show(&game->look.layout, ITEM_FIRST_BOX, false);
    const Cells cells = item_cells(game, ITEM_FIRST_COUNTER);
    g_assert_true(cells.row == 21 && cells.column == 5);
    layout_reset(&game->look.layout, ITEM_FIRST_BOX);
    g_assert_true(layout_is_default(&game->look.layout));
}

TEST(layout, a_file_is_read_as_people_write_it)
{
    g_autofree Game *game = test_template(TEMPLATE_BLANK);
    g_assert_true(
        import(game,
               "\xEF\xBB\xBF; mine\r\n[ Title ]\r\nTitle = At\u00A03, 10 ; Ink\u202F2; # red\r\n"
               "view=hidden",
               NULL));
    const ScreenItem title = layout_get(&game->look.layout, ITEM_TITLE);
    g_assert_true(title.row == 3 && title.column == 10 && title.ink == ZX_RED && title.is_shown);
}

TEST(layout, a_bad_file_is_refused_by_its_line_and_changes_nothing)
{
    static const struct {
        const char *text, *cause;
    } cases[] = {
        {"", "no settings"},
        {"score=hidden", "line 1: expected a screen"},
        {"[game]", "line 1: "},
        {"[panel]\nscore=hidden\nlives=hidden", "line 3: "},
        {"[panel]\nscore=hidden\nscore=ink red", "line 3: “score” has another value on line 2"},
        {"[panel]\n=", "line 2: "},
        {"[panel]\nscore=at 5,1", "line 2: “score”: it would cover the view"},
        {"[panel]\nscore=at 5", "a row and a column"},
        {"[panel]\nscore=at", "a row and a column"},
        {"[panel]\nscore=at 24,1", "from 0 to 23"},
        {"[panel]\nscore=ink", "line 2: "},
        {"[panel]\nscore=bright no", "takes no value"},
        {"[panel]\nammo=at 22,1", "below row 21"},
        {"[panel]\nscanner=at 18,30", "off the right"},
        {"[panel]\nscanner=ink red", "does not apply"},
        {"[cards]\nbackground=paper behind", "cannot be set"},
    };
    g_autofree Game *game = test_template(TEMPLATE_BLANK);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(import(game, cases[i].text, &error));
        g_test_message("%s", error->message);
        g_assert_nonnull(strstr(error->message, cases[i].cause));
        g_assert_true(layout_is_default(&game->look.layout));
    }
}

static void assert_same_screens(const char *name, const Game *game)
{
    g_autofree char *path = test_scratch_path(name), *contents = NULL;
    gsize size;
    g_assert_true(g_file_get_contents(path, &contents, &size, NULL));
    g_autoptr(GBytes) tape = g_bytes_new(contents, size);
    g_autoptr(GameFile) file = test_open(tape);
    g_assert_cmphex(game_diff(game_file_game(file), game) & PARTS_OF_SCREENS, ==, 0);
}

TEST(layout, the_command_line_exchanges_each_part_and_the_folder)
{
    g_autofree Game *game = test_template(TEMPLATE_BLANK), *plain = test_template(TEMPLATE_BLANK);
    theme_apply(THEME_CASTLE, game);
    g_autofree char *themed = test_save_game(game);
    g_auto(ShellResult) result = test_shell(
        "set -e; c=formicary-cli; $c new plain.tap --template blank; cp plain.tap parts.tap\n"
        "for f in title.scr panel.scr ending.scr layout.ini; do\n"
        "  $c export '%s' ${f%%.*} $f; $c import parts.tap ${f%%.*} $f parts.tap; done\n"
        "$c export parts.tap all folder; $c import plain.tap all folder whole.tap\n"
        "$c export plain.tap all folder; $c import whole.tap all folder back.tap\n"
        "$c export whole.tap title t.png; $c import plain.tap title t.png p.tap --fit crop\n"
        "$c export p.tap title again.png; cmp t.png again.png\n"
        "! $c export plain.tap ending none.scr",
        themed);
    g_assert_cmpint(result.status, ==, 0);
    g_assert_nonnull(strstr(result.errors, "no picture on that screen"));
    assert_same_screens("parts.tap", game);
    assert_same_screens("whole.tap", game);
    assert_same_screens("back.tap", plain);
}

TEST(layout, an_overlap_is_found_and_no_theme_has_one)
{
    g_autofree Game *game = test_template(TEMPLATE_BLANK);
    for (int theme = THEME_COUNT; theme-- > 0;) {
        theme_apply(theme, game);
        for (ItemId id = 0; id < ITEM_COUNT; id++)
            g_assert_cmpint(item_overlapped(game, id), ==, ITEM_COUNT);
    }
    layout_move(game, ITEM_SCORE, 17, 0, false);
    g_assert_cmpint(item_overlapped(game, ITEM_SCORE), ==, ITEM_FIRST_BOX);
    g_assert_cmpint(item_overlapped(game, ITEM_FIRST_COUNTER), ==, ITEM_SCORE);
    layout_show(&game->look.layout, ITEM_SCORE, false);
    g_assert_cmpint(item_overlapped(game, ITEM_SCORE), ==, ITEM_COUNT);
    g_assert_cmpint(item_overlapped(game, ITEM_FIRST_BOX), ==, ITEM_COUNT);
}
