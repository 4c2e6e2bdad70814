#include "game/message/text.h"
#include "game/message_edit/tune.h"
#include "game/message_edit/walk.h"
#include "support/test.h"

static Composer composer_of(const char *text)
{
    Composer composer = {0};
    composer_load(&composer, message_tokens_from_text(text, NULL, NULL));
    return composer;
}

#define assert_text(composer, expected)                                                            \
    do {                                                                                           \
        g_autofree char *text = message_tokens_to_text((composer).tokens);                         \
        g_assert_cmpstr(text, ==, expected);                                                       \
    } while (0)

static void type(Composer *composer, const char *letters)
{
    for (; *letters; letters++)
        composer_type(composer, (MessageToken){TOKEN_LETTER, .value = *letters});
}

static void select_phrase(Composer *composer, int row, int column)
{
    composer_select_phrase(composer, composer_token_in(composer, (TextCell){row, column}));
}

TEST(composer, typing_on_an_empty_cell_starts_a_phrase_before_the_tune)
{
    g_auto(Composer) composer = composer_of("{at 1,1}A{note 3}{view 56}");
    composer_place_caret(&composer, (TextCell){5, 9});
    assert_text(composer, "{at 1,1}A{note 3}{view 56}");
    type(&composer, "HI");
    composer_set_pen(&composer, TOKEN_INK, 2);
    type(&composer, "YA");
    composer_new_line(&composer);
    composer_type(&composer, (MessageToken){TOKEN_COUNTER, .value = COUNTER_TIME});
    assert_text(composer, "{at 1,1}A{at 5,9}HI{ink 2}YA{at 6,9}{time}{note 3}{view 56}");
}

TEST(composer, typing_over_a_phrase_keeps_its_place_colours_and_sounds)
{
    g_auto(Composer) composer = composer_of("{at 3,4}{paper 5}A{note 1}B{noise}");
    select_phrase(&composer, 3, 5);
    type(&composer, "NEW");
    assert_text(composer, "{at 3,4}{paper 5}NEW{note 1}{noise}{view 56}");
}

TEST(composer, erasing_a_phrase_takes_its_codes_and_no_others)
{
    g_auto(Composer) composer = composer_of("{at 1,0}A{at 2,0}{ink 2}B{note 1}C{at 3,0}D");
    composer_place_caret(&composer, (TextCell){2, 2});
    for (int i = 0; i < 4; i++)
        composer_erase(&composer, false);
    assert_text(composer, "{at 1,0}A{ink 2}{note 1}{at 3,0}D");
    type(&composer, "X");
    assert_text(composer, "{at 1,0}A{at 2,0}{ink 2}X{note 1}{at 3,0}D");
    composer_place_caret(&composer, (TextCell){3, 0});
    composer_erase(&composer, false);
    composer_erase(&composer, true);
    assert_text(composer, "{at 1,0}A{at 2,0}{ink 2}X{note 1}");
}

TEST(composer, a_phrase_moves_as_far_as_the_screen_allows)
{
    g_auto(Composer) composer = composer_of("{at 1,1}{ink 1}ABC{at 9,9}Z");
    select_phrase(&composer, 1, 2);
    composer_move(&composer, 40, 40);
    assert_text(composer, "{at 21,29}{ink 1}ABC{at 9,9}Z");
    composer_place_caret(&composer, (TextCell){21, 30});
    composer_extend_to(&composer, (TextCell){21, 30});
    composer_move(&composer, -1, 0);
    assert_text(composer, "{at 21,29}{ink 1}A{at 20,30}B{at 21,31}C{at 9,9}Z");
}

TEST(composer, recolouring_and_back_leaves_no_codes_behind)
{
    g_auto(Composer) composer = composer_of("{at 1,1}{ink 1}ABC");
    composer_select(&composer, 3, 4);
    composer_set_pen(&composer, TOKEN_INK, 4);
    composer_set_pen(&composer, TOKEN_FLASH, 1);
    assert_text(composer, "{at 1,1}{ink 1}A{ink 4}{flash 1}B{ink 1}{flash 0}C");
    g_assert_cmpint(composer_pen(&composer, TOKEN_INK), ==, 4);
    composer_set_pen(&composer, TOKEN_INK, 1);
    composer_set_pen(&composer, TOKEN_FLASH, 0);
    assert_text(composer, "{at 1,1}{ink 1}ABC");
}

TEST(composer, the_medal_screen_keeps_its_own_colours)
{
    g_auto(Composer) composer = composer_of("{at 1,1}AB");
    composer.over_medal = true;
    composer_select(&composer, 1, 2);
    composer_set_pen(&composer, TOKEN_PAPER, 7);
    composer_set_view(&composer, 40);
    assert_text(composer, "{view 40}{at 1,1}{paper 7}A{paper 8}B");
}

TEST(composer, the_caret_steps_over_a_counter)
{
    g_auto(Composer) composer = composer_of("{at 1,1}A{note 1}{ammo}");
    const int steps[] = {-1, -1, -1, -1, 1, 1, 1, 1}, columns[] = {2, 1, 0, 0, 1, 2, 6, 7};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        composer_step(&composer, 0, steps[i]);
        g_assert_cmpint(composer_caret_cell(&composer).column, ==, columns[i]);
    }
    composer_step(&composer, 0, -1);
    for (int i = 0; i < 3; i++)
        composer_extend_by_letter(&composer, false);
    composer_erase(&composer, false);
    assert_text(composer, "{note 1}");
}

TEST(composer, a_recoloured_view_is_put_back_after_the_tune)
{
    g_auto(Composer) composer = composer_of("{at 1,1}A");
    composer_set_view(&composer, 16);
    composer_set_view(&composer, 40);
    tune_insert(&composer, 0, 3, 2);
    tune_insert(&composer, 0, PITCH_OF_NOISE, 8);
    assert_text(composer, "{view 40}{at 1,1}A{noise x7}{note 3 x2}{view 56}");
    composer_select(&composer, 6, 6);
    g_assert_cmpint(composer_still_length(&composer), ==, 5);
    composer_set_view(&composer, VIEW_PLAIN);
    assert_text(composer, "{at 1,1}A{noise x7}{note 3 x2}{view 56}");
}

/* The places of the printed tokens that are selected, or of those that are not. */
static GArray *printed(const Composer *composer, bool selected)
{
    g_autoptr(GArray) places = message_layout(composer->tokens);
    GArray *chosen = g_array_new(FALSE, FALSE, sizeof(TokenPlace));
    for (guint i = 0; i < composer->tokens->len; i++)
        if (place_at(places, i)->width &&
            selected == (i >= composer_start(composer) && i < composer_end(composer))) {
            TokenPlace place = *place_at(places, i);
            place.pen.ink = MAX(place.pen.ink, 0);
            g_array_append_val(chosen, place);
        }
    return chosen;
}

TEST(composer, moving_and_recolouring_touch_only_the_selection)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_auto(Composer) composer =
        composer_of("{at 2,3}AB{note 1}{ink 2}CD{at 7,20}{ammo}E{noise}{ink 5}{at 12,0}FGH");
    for (int step = 0; step < 1000; step++) {
        const int last = composer.tokens->len + 1, ink = g_rand_int_range(random, 0, 8);
        composer_select(&composer, g_rand_int_range(random, 0, last),
                        g_rand_int_range(random, 0, last));
        g_autoptr(GArray) before = printed(&composer, false);
        composer_move(&composer, g_rand_int_range(random, -9, 10),
                      g_rand_int_range(random, -9, 10));
        composer_set_pen(&composer, TOKEN_INK, ink);
        g_autoptr(GArray) after = printed(&composer, false), moved = printed(&composer, true);
        g_assert_cmpint(after->len, ==, before->len);
        for (guint i = 0; i < after->len; i++)
            g_assert_cmpmem(place_at(after, i), offsetof(TokenPlace, pen) + 1, place_at(before, i),
                            offsetof(TokenPlace, pen) + 1);
        for (guint i = 0; i < moved->len; i++) {
            g_assert_cmpint(place_at(moved, i)->pen.ink, ==, ink);
            g_assert_cmpint(place_at(moved, i)->row, <, PRINT_ROWS);
        }
    }
    g_assert_cmpint(composer.tokens->len, <=, 9 * 3 + 2);
}

TEST(composer, a_centred_phrase_stays_so_as_it_is_edited)
{
    g_auto(Composer) composer = composer_of("{at 5,2}{ink 0}AB{note 1}");
    composer_set_centred(&composer, true);
    type(&composer, "CD");
    composer_new_line(&composer);
    type(&composer, "EF");
    assert_text(composer, "{centre 5}{ink 0}ABCD{line}EF{note 1}");
    g_assert_cmpint(composer_caret_cell(&composer).column, ==, 17);
    for (int i = 0; i < 4; i++)
        composer_erase(&composer, false);
    assert_text(composer, "{centre 5}{ink 0}ABC{note 1}");
    for (int i = 0; i < 4; i++)
        composer_erase(&composer, false);
    g_assert_cmpint(composer_flow(&composer), ==, FLOW_CENTRE);
    type(&composer, "NEW!");
    assert_text(composer, "{centre 5}NEW!{note 1}");
    composer_set_centred(&composer, false);
    assert_text(composer, "{wrap 5,14}NEW!{note 1}");
}

TEST(composer, typing_is_centred_in_an_empty_message_and_over_a_phrase_in_the_middle)
{
    g_auto(Composer) empty = composer_of("{noise}");
    type(&empty, "BANG");
    assert_text(empty, "{centre 14}BANG{noise}");
    g_auto(Composer) composer = composer_of("{at 4,14}ABC{at 6,13}DEF");
    select_phrase(&composer, 4, 14);
    type(&composer, "LONGER");
    select_phrase(&composer, 6, 14);
    type(&composer, "LONGER");
    assert_text(composer, "{centre 4}LONGER{at 6,13}LONGER");
}

TEST(composer, typing_past_the_view_wraps)
{
    g_auto(Composer) composer = composer_of("{at 4,24}ONE ");
    type(&composer, "TWO");
    assert_text(composer, "{at 4,24}ONE TWO");
    type(&composer, "S");
    assert_text(composer, "{wrap 4,24}ONE TWOS");
    g_assert_cmpint(composer_caret_cell(&composer).row, ==, 5);
    composer_place_caret(&composer, (TextCell){5, 24});
    composer_erase(&composer, false);
    assert_text(composer, "{wrap 4,24}ONETWOS");
}

TEST(composer, a_phrase_that_flows_moves_whole_and_inside_the_view)
{
    g_auto(Composer) composer = composer_of("{centre 15}AB{line}CDEF{at 3,3}Z");
    composer_select(&composer, 2, 3);
    composer_move(&composer, -1, 0);
    assert_text(composer, "{centre 13}AB{line}CDEF{at 3,3}Z");
    composer_move(&composer, -20, -2);
    assert_text(composer, "{wrap 2,12}AB{line}CDEF{at 3,3}Z");
}

static void edit_at_random(Composer *composer, GRand *random)
{
    const int last = composer->tokens->len + 1, step = g_rand_int_range(random, -3, 4);
    switch (g_rand_int_range(random, 0, 10)) {
    case 0:
        composer_select(composer, g_rand_int_range(random, 0, last),
                        g_rand_int_range(random, 0, last));
        break;
    case 1: composer_step(composer, step % 2, step); break;
    case 2: composer_new_line(composer); break;
    case 3: composer_erase(composer, step > 0); break;
    case 4: composer_set_centred(composer, step >= 0); break;
    case 5: composer_move(composer, g_rand_int_range(random, -3, 4), step); break;
    case 6: composer_set_pen(composer, TOKEN_INK, step + 3); break;
    default: type(composer, step ? "ANT " : "ANTESCHER");
    }
}

TEST(composer, any_edits_leave_text_that_can_be_read)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int sitting = 0; sitting < 100; sitting++) {
        g_auto(Composer) composer = composer_of("{at 3,3}AB{note 1}{centre 8}C{line}D{at 12,9}E");
        for (int step = 0; step < 40; step++) {
            edit_at_random(&composer, random);
            g_assert_cmpuint(composer_end(&composer), <=, composer.tokens->len);
            g_autofree char *text = message_tokens_to_text(composer.tokens);
            g_autoptr(GError) error = NULL;
            g_autoptr(GArray) read = message_tokens_from_text(text, NULL, &error);
            g_assert_no_error(error);
            g_assert_cmpuint(read->len, ==, composer.tokens->len);
        }
    }
}
