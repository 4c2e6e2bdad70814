/* Messages for signs and events, in a game and in its file. */
#include "formats/messages/messages_text.h"
#include "game/message/check.h"
#include "game/message/events.h"
#include "game/message/leftovers.h"
#include "game/message/roster.h"
#include "game/message/text.h"
#include "game/whole/transfer.h"
#include "rules/rules.h"
#include "support/games.h"
#include "support/test.h"

static gboolean import(Game *game, const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return messages_import_text(game, bytes, error);
}

static char *export(const Game *game)
{
    g_autoptr(GBytes) bytes = messages_export_text(game, NULL);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

TEST(roster, events_have_a_tune_and_leave_the_chasers_alone)
{
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
    g_assert_true(message_is_event(SAYING_LAST) && message_is_tune(SAYING_LAST + 1));
    for (int number = MESSAGE_FIRST_EVENT; message_is_event(number); number++) {
        g_assert_cmpuint(message_bank_body(&game->messages, number).length, >, 0);
        g_assert_cmpuint(message_random_calls(&game->messages, number), ==, 0);
        g_assert_true(message_bank_check_one(&game->messages, number, NULL));
        g_autofree char *key = message_key(number);
        g_assert_cmpint(message_number_of_key(key), ==, number);
    }
    g_assert_cmpint(message_number_of_key("door-locked"), ==, SAY_DOOR_LOCKED);
}

TEST(roster, tunes_go_through_the_file_and_hold_only_sounds)
{
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
    g_assert_true(
        import(game, "Title:\nfanfare: {note c4 x2}{rest}{noise}\nlament: {note 3}", NULL));
    g_autofree char *text = export(game);
    g_assert_true(
        g_str_has_suffix(text, "title:\nfanfare: {note C4 x2}{rest}{noise}\nlament: {note 3}\n"));

    g_autoptr(GError) error = NULL;
    g_assert_false(import(game, "title: {note 1}{at 3,3}LA", &error));
    g_assert_cmpstr(error->message, ==,
                    "line 1: message title, at “{at 3,3}” (column 9): a tune holds only {note}, "
                    "{rest} and {noise}");
}

TEST(roster, the_original_has_no_rests_and_one_octave)
{
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
    game->engine = ENGINE_ORIGINAL;
    static const char *const lines[] = {"1: {rest}", "1: {note A4}", "1: {note D6}", "title:"};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(import(game, lines[i], &error));
        g_assert_nonnull(strstr(error->message, "the open engine"));
    }
    g_assert_false(game_store_message(game, 1, "{rest}", NULL));
}

TEST(roster, adding_stops_at_48_and_on_the_original)
{
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
    game->engine = ENGINE_ORIGINAL;
    g_assert_cmpint(game_add_message(game), ==, 0);
    game->engine = ENGINE_OPEN;
    for (int number = 18; number <= 48; number++)
        g_assert_cmpint(game_add_message(game), ==, number);
    g_assert_cmpint(game_add_message(game), ==, 0);
    g_assert_null(message_bank_describe_leftover(&game->messages, 48));
}

/* A sign's x is the number that its message began with. */
TEST(roster, signs_keep_their_words_through_any_renumbering)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree Game *game = test_template(TEMPLATE_STARTER),
                    *plain = test_template(TEMPLATE_STARTER);
    Rescue *rescue = &game->levels.rescues[RESCUE_MAX_COUNT - 1];
    rescue->things[rescue->thing_count++] = (Thing){THING_KEY, 2};
    for (int number = 18; number <= 48; number++) {
        g_autofree char *text = g_strdup_printf("{at 3,3}%d", number);
        g_assert_true(message_bank_store_text(&game->messages, number, text, NULL, NULL));
        rescue->things[rescue->thing_count++] = (Thing){THING_SIGN, number, {number}};
    }
    for (int last = 48; last >= 18; last--) {
        g_assert_cmpint(game_last_message(game), ==, last);
        game_swap_messages(game, last, g_rand_int_range(random, 18, last + 1));
        g_assert_cmpint(game_remove_message(game, g_rand_int_range(random, 18, last + 1)), ==, 1);
        for (int i = 1; i < rescue->thing_count; i++) {
            g_autofree char *expected = g_strdup_printf("{at 3,3}%d", rescue->things[i].cell.x);
            g_autofree char *text = message_bank_text(&game->messages, rescue->things[i].number);
            g_assert_cmpstr(text, ==, expected);
        }
    }
    plain->levels.rescues[RESCUE_MAX_COUNT - 1].things[0] = (Thing){THING_KEY, 2};
    plain->levels.rescues[RESCUE_MAX_COUNT - 1].thing_count = 1;
    g_assert_cmphex(game_diff(game, plain), ==, 0);
}

TEST(roster, the_file_gains_only_what_the_game_has_of_its_own)
{
    g_autofree Game *game = test_template(TEMPLATE_STARTER),
                    *again = test_template(TEMPLATE_STARTER);
    g_autofree char *plain = export(game);
    g_assert_null(strstr(plain, "\n18"));
    g_assert_true(import(game, " Door Locked :{note 3}\r\n019: {at 3,3}A\nLEVEL_WON:\n", NULL));
    g_autofree char *file = export(game);
    g_assert_true(g_str_has_prefix(file, plain));
    g_assert_cmpstr(file + strlen(plain), ==,
                    "18:\n19: {at 3,3}A\ndoor-locked: {note 3}\nlevel-won:\n");
    g_assert_true(import(again, file, NULL));
    g_assert_cmphex(game_diff(game, again), ==, 0);
}

TEST(roster, errors_in_the_file_name_their_cause)
{
    static const struct {
        EngineKind engine;
        const char *file, *error;
    } cases[] = {
        {ENGINE_OPEN, "49: A", "line 1: “49: A” does not begin*1 to 48*door-locked*"},
        {ENGINE_OPEN, "key: {at 22,0}", "line 1: message key, at*"},
        {ENGINE_OPEN, "key: A\nKEY: B", "line 2: message key was given another text on line 1"},
        {ENGINE_ORIGINAL, "18: A", "line 1: “18: A” needs the open engine*"},
        {ENGINE_ORIGINAL, "key:", "line 1: “key:” needs the open engine*"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree Game *game = test_template(TEMPLATE_STARTER);
        game->engine = cases[i].engine;
        g_autoptr(GError) error = NULL;
        g_assert_false(import(game, cases[i].file, &error));
        if (!g_pattern_match_simple(cases[i].error, error->message))
            g_assert_cmpstr(error->message, ==, cases[i].error);
    }
}

TEST(roster, only_the_original_holds_the_17_to_its_room)
{
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
    g_autoptr(GString) file = g_string_new("1: ");
    for (int i = 0; i < 2 * MESSAGE_BANK_SIZE; i++)
        g_string_append(file, "{note 1}");
    game->engine = ENGINE_ORIGINAL;
    g_assert_false(import(game, file->str, NULL));
    game->engine = ENGINE_OPEN;
    g_assert_true(import(game, file->str, NULL));
}

TEST(roster, a_tape_refuses_a_faulty_message_for_a_sign)
{
    g_autoptr(GameFile) file = test_starter_file();
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
    const MessageBody off_screen = {(const uint8_t[]){CODE_AT, 22, 0}, 3};
    g_assert_true(message_bank_replace(&game->messages, 18, off_screen, NULL));
    g_assert_false(game_file_accepts(file, game, NULL));
}
