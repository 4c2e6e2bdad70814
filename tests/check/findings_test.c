#include "check/fixture.h"
#include "formats/parts/templates.h"
#include "game/message/check.h"

static GPtrArray *findings_of(const Game *game, VerdictKind first_spot)
{
    g_autoptr(Spots) spots = spots_of(game);
    return findings_list(game, spots, &(Verdicts){{{first_spot, 400}}});
}

/* The game has just this finding, and its fix leaves none. */
static void assert_found_and_fixed(Game *game, Fault fault, Severity severity, int index)
{
    g_autoptr(GPtrArray) findings = findings_of(game, VERDICT_UNTRIED);
    g_assert_cmpint(findings->len, ==, 1);
    const Finding *finding = findings->pdata[0];
    g_assert_cmpstr(fault_name(finding->fault), ==, fault_name(fault));
    g_assert_cmpint(finding->severity, ==, severity);
    g_assert_cmpint(finding->index, ==, index);
    g_assert_nonnull(finding->fix);
    finding_fix(finding, game);
    g_autoptr(GPtrArray) after = findings_of(game, VERDICT_UNTRIED);
    g_assert_cmpint(after->len, ==, 0);
}

#define assert_cell(cell, x, y, z)                                                                 \
    g_assert_cmpmem(&(cell), sizeof(Cell), (&(Cell){x, y, z}), sizeof(Cell))

TEST(findings, templates_have_none)
{
    g_autofree Game *game = g_new(Game, 1);
    for (Template which = 0; which < TEMPLATE_COUNT; which++) {
        template_load(which, game);
        g_autoptr(GPtrArray) findings = findings_of(game, VERDICT_UNTRIED);
        for (guint i = 0; i < findings->len; i++)
            g_test_fail_printf("%s: %s", template_name(which),
                               ((Finding *)findings->pdata[i])->text);
    }
}

TEST(findings, a_spot_out_of_reach)
{
    for (int height = 3; height <= 4; height++) {
        g_autofree Game *game = bare_game((Cell){30, 30, height});
        build(game, 30, 30, 30, 30, (1 << height) - 1);
        assert_found_and_fixed(game, height == 3 ? FAULT_SPOT_DOUBTFUL : FAULT_SPOT_UNREACHABLE,
                               SEVERITY_ERROR, 0);
    }
}

TEST(findings, a_spot_with_no_way_back_unless_proved)
{
    g_autofree Game *game = bare_game((Cell){30, 30, 0});
    build(game, 29, 29, 31, 31, COLUMN_FULL);
    build(game, 30, 30, 30, 30, 0);
    g_autoptr(GPtrArray) overruled = findings_of(game, VERDICT_PROVED);
    g_assert_cmpint(overruled->len, ==, 0);
    assert_found_and_fixed(game, FAULT_SPOT_NO_WAY_BACK, SEVERITY_ERROR, 0);
}

TEST(findings, a_spot_in_a_block_in_the_air_or_outside)
{
    g_autofree Game *game = bare_game((Cell){30, 30, 0});
    Cell *spot = &game->levels.rescues[0].spots[0];
    build(game, 30, 30, 30, 30, 1);
    assert_found_and_fixed(game, FAULT_SPOT_IN_BLOCK, SEVERITY_ERROR, 0);
    assert_cell(*spot, 30, 30, 1);
    build(game, 30, 30, 30, 30, 0);
    assert_found_and_fixed(game, FAULT_SPOT_IN_AIR, SEVERITY_WARNING, 0);
    assert_cell(*spot, 30, 30, 0);
    spot->x = 240;
    assert_found_and_fixed(game, FAULT_SPOT_OUTSIDE, SEVERITY_ERROR, 0);
    assert_cell(*spot, 0, 30, 0);
}

TEST(findings, a_start_in_a_block)
{
    g_autofree Game *game = bare_game((Cell){30, 30, 0});
    build(game, 50, 50, 50, 50, 3);
    game->levels.start = (Cell){50, 50, 0};
    assert_found_and_fixed(game, FAULT_START_IN_BLOCK, SEVERITY_ERROR, 0);
    g_assert_cmpint(cell_distance(game->levels.start, (Cell){50, 50, 0}), ==, 1);
}

TEST(findings, ants_homes)
{
    g_autofree Game *game = bare_game((Cell){30, 30, 0});
    Cell *homes = game->levels.ant_homes;
    homes[3] = homes[1];
    assert_found_and_fixed(game, FAULT_HOME_SHARED, SEVERITY_WARNING, 3);
    homes[2] = (Cell){80, 20, 0};
    build(game, 79, 19, 81, 21, 3);
    build(game, 80, 20, 80, 20, 0);
    assert_found_and_fixed(game, FAULT_HOME_SHUT, SEVERITY_WARNING, 2);

    /* In a block under a roof, an ant simply walks out. */
    homes[2] = (Cell){79, 20, 0};
    /* Nor need a home be on the ground. */
    build(game, 100, 20, 104, 24, 3);
    homes[0] = (Cell){102, 22, 2};
    homes[4] = (Cell){110, 22, 5};
    g_autoptr(GPtrArray) findings = findings_of(game, VERDICT_UNTRIED);
    g_assert_cmpint(findings->len, ==, 0);
}

TEST(findings, an_ant_that_bites_before_the_first_move)
{
    for (int ant = 0; ant < ANT_COUNT; ant++) {
        g_autofree Game *game = bare_game((Cell){30, 30, 0});
        game->levels.start = game->levels.ant_homes[ant];
        game->levels.energy = 1 + ant % 2;
        assert_found_and_fixed(game, FAULT_HOME_AT_START,
                               ant % 2 ? SEVERITY_WARNING : SEVERITY_ERROR, ant);
    }
}

TEST(findings, a_friend_who_cannot_follow)
{
    g_autofree Game *game = tunnel_game(20);
    g_autoptr(GPtrArray) findings = findings_of(game, VERDICT_LEFT_BEHIND);
    g_assert_cmpint(findings->len, ==, 1);
    g_assert_nonnull(strstr(((Finding *)findings->pdata[0])->text, "past (64, 103) at height 4"));
    assert_found_and_fixed(game, FAULT_SPOT_LEFT_BEHIND, SEVERITY_ERROR, 0);
}

TEST(findings, every_way_of_not_being_proved_is_an_error)
{
    g_autofree Game *game = bare_game((Cell){30, 30, 0});
    g_autoptr(Spots) spots = spots_of(game);
    for (VerdictKind kind = VERDICT_NO_WAY; kind <= VERDICT_DISAGREED; kind++) {
        g_autoptr(GPtrArray) findings = findings_list(game, spots, &(Verdicts){{{kind, 400}}});
        g_assert_cmpint(findings->len, ==, 1);
        const Finding *finding = findings->pdata[0];
        g_assert_cmpint(finding->severity, ==, SEVERITY_ERROR);
        g_assert_true(g_str_has_prefix(finding->text, "Rescue 1, spot 1: "));
        g_assert_cmpint(finding->fault, ==,
                        kind == VERDICT_DISAGREED ? FAULT_RULES_DISAGREE
                        : kind == VERDICT_LATE    ? FAULT_TOO_LITTLE_TIME
                                                  : FAULT_SPOT_NOT_PROVED);
        g_assert_cmpint(strstr(finding->text, "bug in Formicary") != NULL, ==,
                        kind == VERDICT_DISAGREED);
    }
}

static void assert_summary(const Game *game, bool all_proved, const char *expected)
{
    g_autoptr(GPtrArray) findings = findings_of(game, VERDICT_UNTRIED);
    g_autofree char *summary = findings_summary(findings, all_proved);
    g_assert_cmpstr(summary, ==, expected);
}

TEST(findings, only_a_proved_game_has_no_problems)
{
    g_autofree Game *game = bare_game((Cell){30, 30, 0});
    assert_summary(game, false, "Not proved yet");
    assert_summary(game, true, "No problems found");
    game->levels.ant_homes[1] = game->levels.ant_homes[0];
    assert_summary(game, false, "1 warning, not proved yet");
    assert_summary(game, true, "1 warning");
}

TEST(findings, a_message_wider_than_the_view)
{
    g_autofree Game *game = bare_game((Cell){30, 30, 0});
    g_assert_true(message_bank_store_text(&game->messages, 1, "{at 14,25}TOO WIDE", NULL, NULL));
    g_autoptr(GPtrArray) findings = findings_of(game, VERDICT_UNTRIED);
    g_assert_cmpint(findings->len, ==, 1);
    const Finding *finding = findings->pdata[0];
    g_assert_cmpstr(fault_name(finding->fault), ==, "message-leftover");
    g_assert_nonnull(strstr(finding->text, "row 14, column 31"));
}

TEST(findings, too_little_time)
{
    g_autofree Game *game = bare_game((Cell){60, 64, 0});
    game->levels.time = 40; /* 120 ticks, for 65 there and about as many back */
    assert_found_and_fixed(game, FAULT_TOO_LITTLE_TIME, SEVERITY_ERROR, 0);
    game->levels.time = 60;
    assert_found_and_fixed(game, FAULT_TOO_LITTLE_TIME, SEVERITY_WARNING, 0);
}

TEST(findings, an_invisible_frame_that_the_game_shows)
{
    g_autofree Game *game = bare_game((Cell){30, 30, 0});
    int ant = sprite_index_of_frame(FRAME_ANT), plane = sprite_index_of_frame(FRAME_PLANE);
    for (int pixel = 0; pixel < SPRITE_SIDE * SPRITE_SIDE; pixel++)
        sprite_set_pixel(&game->sprites[ant], pixel % SPRITE_SIDE, pixel / SPRITE_SIDE,
                         PIXEL_CLEAR);
    game->sprites[plane] = game->sprites[ant];
    assert_found_and_fixed(game, FAULT_INVISIBLE_FRAME, SEVERITY_WARNING, ant);
}

TEST(findings, messages_that_are_long_or_fatal)
{
    g_autofree Game *game = bare_game((Cell){30, 30, 0});
    uint8_t notes[66];
    memset(notes, 0xF3, sizeof notes);
    g_assert_true(
        message_bank_replace(&game->messages, 7, (MessageBody){notes, sizeof notes}, NULL));
    g_assert_true(message_bank_replace(&game->messages, 9,
                                       (MessageBody){(const uint8_t[]){CODE_AT, 22, 0}, 3}, NULL));
    g_autoptr(GPtrArray) findings = findings_of(game, VERDICT_UNTRIED);
    g_assert_cmpint(findings->len, ==, 2);
    const Finding *fatal = findings->pdata[0], *long_one = findings->pdata[1];
    g_assert_cmpint(fatal->fault, ==, FAULT_FATAL_MESSAGE);
    g_assert_cmpint(fatal->index, ==, 9);
    g_assert_cmpstr(long_one->text, ==,
                    "Message 7 (The player is bitten) stops the game for about 20 seconds");
}
