/* A game's own font, on the Spectrum. */
#include "playtest/games.h"

#include "engine/layout.h"
#include "formats/game_file_machine.h"
#include "formats/pictures/fonts.h"
#include "game/message/check.h"
#include "playtest/controls.h"
#include "playtest/playthrough.h"
#include "playtest/word_screen.h"
#include "spectrum/screen.h"
#include "support/games.h"
#include "support/machine.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, g_free)

static const Glyph cross = {{0x81, 0x42, 0x24, 0x18, 0x18, 0x24, 0x42, 0x81}};

static Game *starter_with(ReadyFont choice)
{
    Game *game = g_memdup2(game_file_game(game_under_test(GAME_STARTER)), sizeof *game);
    font_choose(&game->look.font, choice);
    return game;
}

static bool shows(const uint8_t screen[SCREEN_SIZE], Glyph glyph)
{
    for (int top = 0; top < SCREEN_HEIGHT; top += FONT_GLYPH_SIZE)
        for (int left = 0; left < SCREEN_WIDTH; left += FONT_GLYPH_SIZE) {
            int y = 0;
            while (y < FONT_GLYPH_SIZE &&
                   screen[screen_bitmap_offset(left / FONT_GLYPH_SIZE, top + y)] == glyph.rows[y])
                y++;
            if (y == FONT_GLYPH_SIZE)
                return true;
        }
    return false;
}

static bool shows_letter(const uint8_t screen[SCREEN_SIZE], const Game *game, gunichar letter)
{
    return shows(screen, font_get(&game->look.font, charset_from_unicode(letter)));
}

TEST(font, every_preview_has_it)
{
    Launcher *launcher = launcher_under_test(GAME_STARTER);
    GameFile *file = game_under_test(GAME_STARTER);
    g_autoptr(Game) game = starter_with(FONT_KEEP);
    font_set(&game->look.font, charset_from_unicode(U'ß'), cross);
    Rescue *rescue = &game->levels.rescues[0];
    g_assert_true(charset_encode("Zñß", rescue->story, sizeof rescue->story, NULL));
    g_assert_true(message_bank_store_text(&game->messages, 2, "{at 5,5}Qé", NULL, NULL));

    ScreenShot shot;
    g_assert_true(preview_story(launcher, file, game, 0, &shot, NULL));
    g_assert_true(shows_letter(shot.bytes, game, 'Z') && shows_letter(shot.bytes, game, U'ñ'));
    g_assert_true(shows(shot.bytes, cross));
    g_assert_false(shows_letter(shot.bytes, game_file_game(file), U'ñ'));

    g_autoptr(MessagePreview) message = preview_message(launcher, file, game, 2, NULL);
    g_assert_true(shows_letter(message->after.bytes, game, 'Q'));
    g_assert_true(shows_letter(message->after.bytes, game, U'é'));

    /* Nothing but the font differs from the game that the launcher has ready. */
    font_set(&game->look.font, 'Q', cross);
    g_assert_true(preview_title(launcher, file, game, &shot, NULL));
    g_assert_true(shows(shot.bytes, cross));
}

static const uint8_t *screen_after_a_tick(Playthrough *run)
{
    g_assert_true(playthrough_run(run, NULL, SPECTRUM_HZ, RUN_TO_TICK));
    return playthrough_machine(run)->spectrum.memory + SCREEN_ADDRESS;
}

static Playthrough *begin(const Game *game)
{
    g_autoptr(Playtest) test = start_under_test(GAME_STARTER, game, (Start){0});
    return playthrough_new(test, game, &(Start){0});
}

TEST(font, a_running_game_looks_at_once_as_if_it_had_started_so)
{
    g_autoptr(Game) standard = starter_with(FONT_STANDARD), bubble = starter_with(FONT_BUBBLE);
    const Game *const games[] = {standard, bubble};
    for (int from = 0; from < 2; from++) {
        g_autoptr(Playthrough) run = begin(games[from]), expected = begin(games[!from]);
        for (int tick = 0; tick < 5; tick++)
            g_assert_cmpint(
                memcmp(screen_after_a_tick(run), screen_after_a_tick(expected), SCREEN_SIZE), !=,
                0);
        playthrough_edit(run, games[!from]);
        const uint8_t *seen = screen_after_a_tick(run), *wanted = screen_after_a_tick(expected);
        g_assert_cmpmem(seen, SCREEN_SIZE, wanted, SCREEN_SIZE);
    }
}

static const uint8_t *screen_after_a_second(Playthrough *run, KeySet keys)
{
    playthrough_hold(run, keys);
    playthrough_run(run, NULL, SPECTRUM_HZ, RUN_ON);
    return playthrough_machine(run)->spectrum.memory + SCREEN_ADDRESS;
}

TEST(font, it_reaches_the_title_and_the_chosen_keys_stay)
{
    g_autoptr(Game) game = starter_with(FONT_STANDARD);
    g_autoptr(Playtest) test = g_new(Playtest, 1);
    g_assert_true(launcher_start(launcher_under_test(GAME_STARTER), game_under_test(GAME_STARTER),
                                 game, &(Start){0}, STAGE_TITLE, test, NULL));
    g_autoptr(Playthrough) run = playthrough_new(test, game, &(Start){0});
    g_assert_false(shows(screen_after_a_second(run, 0), cross));
    font_set(&game->look.font, 'Q', cross);
    playthrough_edit(run, game);
    g_assert_true(shows(screen_after_a_second(run, 0), cross));

    screen_after_a_second(run, KEY_BIT(KEY_3));
    font_reset(&game->look.font, 'Q');
    playthrough_edit(run, game);
    g_assert_false(shows(screen_after_a_second(run, 0), cross));
    const uint8_t *memory = playthrough_machine(run)->spectrum.memory;
    g_assert_cmpint(controls_choice_in(memory).scheme, ==, KEY_SCHEME_SINCLAIR);
}

TEST(font, the_starter_keeps_it_on_a_48k_tape)
{
    GameFile *file = game_under_test(GAME_STARTER);
    g_autoptr(Game) game = starter_with(FONT_CIRCUIT);
    font_set(&game->look.font, 'Q', cross);
    font_set(&game->look.font, charset_from_unicode(U'Å'), cross);
    font_set(&game->look.font, charset_from_unicode(U'ÿ'), (Glyph){0});
    g_autoptr(GBytes) tape = game_file_build_tape(file, game, TAPE_TAP, NULL);
    g_autoptr(GameFile) again = test_open(tape);
    g_assert_cmphex(game_diff(game_file_game(again), game), ==, 0);
    g_assert_null(game_file_lock_reason(again, PART_FONT));
    g_assert_cmpint(game_file_machine(again, game), ==, SPECTRUM_48K);

    g_autoptr(Spectrum) spectrum = test_spectrum_from_tape(TEST_ROM_OPENSE, tape, ENGINE_AT_TITLE);
    g_assert_true(shows(spectrum->memory + SCREEN_ADDRESS, cross));
}
