#include "check/fixture.h"
#include "formats/parts/templates.h"
#include "game/message/check.h"

static GPtrArray *findings_of(const Game *game, SpotSet proved)
{
    g_autoptr(Spots) spots = spots_of(game);
    return findings_list(game, spots, proved);
}

/* The game has just this finding, and its fix leaves none. */
static void assert_found_and_fixed(Game *game, Fault fault, Severity severity, int index)
{
    g_autoptr(GPtrArray) findings = findings_of(game, 0);
    g_assert_cmpint(findings->len, ==, 1);
    const Finding *finding = findings->pdata[0];
    g_assert_cmpstr(fault_name(finding->fault), ==, fault_name(fault));
    g_assert_cmpint(finding->severity, ==, severity);
    g_assert_cmpint(finding->index, ==, index);
    g_assert_nonnull(finding->fix);
    finding_fix(finding, game);
    g_autoptr(GPtrArray) after = findings_of(game, 0);
    g_assert_cmpint(after->len, ==, 0);
}

#define assert_cell(cell, x, y, z)                                                                 \
    g_assert_cmpmem(&(cell), sizeof(Cell), (&(Cell){x, y, z}), sizeof(Cell))

TEST(findings, templates_have_none)
{
    g_autofree Game *game = g_new(Game, 1);
    for (Template which = 0; which < TEMPLATE_COUNT; which++) {
        template_load(which, game);
        g_autoptr(GPtrArray) findings = findings_of(game, 0);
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
    g_autoptr(GPtrArray) overruled = findings_of(game, spot_bit(0));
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
    build(game, 80, 20, 80, 20, 1);
    assert_found_and_fixed(game, FAULT_HOME_SHUT, SEVERITY_WARNING, 2);
    homes[2] = (Cell){80, 20, 0};
    build(game, 79, 19, 81, 21, 3);
    build(game, 80, 20, 80, 20, 0);
    assert_found_and_fixed(game, FAULT_HOME_SHUT, SEVERITY_WARNING, 2);

    /* In a block under a roof, an ant simply walks out. */
    homes[2] = (Cell){79, 20, 0};
    g_autoptr(GPtrArray) findings = findings_of(game, 0);
    g_assert_cmpint(findings->len, ==, 0);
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
    g_autoptr(GPtrArray) findings = findings_of(game, 0);
    g_assert_cmpint(findings->len, ==, 2);
    const Finding *fatal = findings->pdata[0], *long_one = findings->pdata[1];
    g_assert_cmpint(fatal->fault, ==, FAULT_FATAL_MESSAGE);
    g_assert_cmpint(fatal->index, ==, 9);
    g_assert_cmpstr(long_one->text, ==,
                    "Message 7 (The player is bitten) stops the game for about 20 seconds");
}
