/* Rests, three octaves, and the tunes of the title and the cards, by what the loudspeaker does. */
#include "engine/rig.h"
#include "game/message/check.h"
#include "game/message/codes.h"
#include "game/message/events.h"
#include "spectrum/beeper.h"
#include "spectrum/screen.h"
#include "support/test.h"
#include <math.h>

enum { SAMPLE_RATE = 48000, LOUD = 2000 };
static const double step_seconds = 0.039;

typedef struct {
    double seconds;                 /* in all */
    double sounding_seconds, hertz; /* from the first wave to the last */
} Heard;

/* Until `stop` or, if that is 0, for so many seconds. */
static Heard listen(Spectrum *spectrum, uint16_t stop, double most_seconds)
{
    g_autoptr(Beeper) beeper = beeper_new(SAMPLE_RATE);
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(int16_t));
    for (bool has_stopped = false; !has_stopped && samples->len < most_seconds * SAMPLE_RATE;) {
        has_stopped =
            spectrum_run_to(spectrum, &(Peripherals){.beeper = beeper}, stop, FRAME_TSTATES);
        beeper_append(beeper, samples);
    }
    int waves = 0, first = 0, last = 0;
    bool is_high = false;
    for (guint i = 2; i < samples->len; i++) {
        const int rise =
            g_array_index(samples, int16_t, i) - g_array_index(samples, int16_t, i - 2);
        if (!is_high && rise > LOUD) {
            first = waves++ ? first : (int)i;
            last = (int)i;
        }
        is_high = rise > LOUD || (is_high && rise > -LOUD);
    }
    const double sounding = (double)(last - first) / SAMPLE_RATE;
    return (Heard){(double)samples->len / SAMPLE_RATE, sounding,
                   waves > 1 ? (waves - 1) / sounding : 0};
}

static void set_text(Game *game, int number, const char *text)
{
    g_autoptr(GError) error = NULL;
    message_bank_store_text(&game->messages, number, text, NULL, &error);
    g_assert_no_error(error);
}

static Heard listen_to_message(Spectrum *spectrum, int number)
{
    spectrum_push(spectrum, ENGINE_AT_TICK);
    spectrum->cpu.pc = ENGINE_PLAY_MESSAGE;
    spectrum->cpu.a = number;
    return listen(spectrum, ENGINE_AT_TICK, 10);
}

static void assert_is_note(Heard heard, int note)
{
    enum { CENTS = 100, MOST_CENTS_OFF = 20 };
    const double semitones = OCTAVE * log2(heard.hertz / NOTE_BASE_HERTZ);
    g_assert_cmpfloat_with_epsilon(CENTS * semitones, CENTS * note, MOST_CENTS_OFF);
}

TEST(beeper, every_note_is_in_tune_and_in_time)
{
    g_autoptr(Game) game = rig_game();
    for (int note = LOWEST_NOTE; note <= HIGHEST_NOTE; note++) {
        g_autofree char *text = g_strdup_printf("{note %s x8}", message_note_name(note).text);
        set_text(game, 1 + note - LOWEST_NOTE, text);
    }
    g_autoptr(Spectrum) spectrum = rig_start(game);
    for (int note = LOWEST_NOTE; note <= HIGHEST_NOTE; note++) {
        const Heard heard = listen_to_message(spectrum, 1 + note - LOWEST_NOTE);
        assert_is_note(heard, note);
        g_assert_cmpfloat_with_epsilon(heard.seconds, 8 * step_seconds, 0.012);
    }
}

TEST(beeper, a_rest_is_silent_and_shifts_nothing_else)
{
    g_autoptr(Game) game = rig_game();
    set_text(game, 1, "{rest x8}{rest x2}");
    set_text(game, 2, "{rest}{note 5 x8}");
    g_autoptr(Spectrum) spectrum = rig_start(game);
    g_autoptr(Spectrum) before = spectrum_copy(spectrum);
    const Heard rest = listen_to_message(spectrum, 1);
    g_assert_cmpfloat(rest.hertz, ==, 0);
    g_assert_cmpfloat_with_epsilon(rest.seconds, 10 * step_seconds, 0.012);
    assert_is_note(listen_to_message(spectrum, 2), 5);
    g_assert_cmpmem(before->memory + SCREEN_ADDRESS, SCREEN_SIZE, spectrum->memory + SCREEN_ADDRESS,
                    SCREEN_SIZE);
    g_assert_cmpmem(rig_variables(before), sizeof(Variables), rig_variables(spectrum),
                    sizeof(Variables));
}

static Spectrum *title_with_tune(Game *game)
{
    set_text(game, MESSAGE_TITLE_TUNE, "{note E4 x8}{note E4 x8}{note E4 x8}{note E4 x8}");
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    return rig_lay(file, 0);
}

TEST(beeper, the_title_plays_its_tune_once_and_then_tours)
{
    g_autoptr(Game) game = rig_game();
    g_autoptr(Spectrum) spectrum = title_with_tune(game);
    const Variables before = *rig_variables(spectrum);
    const Heard heard = listen(spectrum, 0, 4);
    assert_is_note(heard, -7);
    g_assert_cmpfloat_with_epsilon(heard.sounding_seconds, 32 * step_seconds, 0.05);
    g_assert_cmpint(memcmp(&before, rig_variables(spectrum), sizeof before), !=, 0);
}

TEST(beeper, a_short_press_at_any_moment_of_the_titles_tune_starts_the_game)
{
    g_autoptr(Game) game = rig_game();
    set_text(game, 1, "{note 5 x8}");
    g_autoptr(Spectrum) title = title_with_tune(game);
    for (int moment = 0; moment < 12; moment++) {
        spectrum_run(title, NULL, NO_STOPS, 3 * FRAME_TSTATES + 9973);
        g_autoptr(Spectrum) spectrum = spectrum_copy(title);
        if (moment % 2)
            spectrum->keys = KEY_BIT(KEY_G);
        else
            spectrum->joystick = JOYSTICK_RIGHT;
        spectrum_run(spectrum, NULL, NO_STOPS, 5 * FRAME_TSTATES / 2);
        spectrum->keys = spectrum->joystick = 0;
        rig_run_to(spectrum, ENGINE_AT_ANY_KEY);
        g_assert_cmpint(rig_control(spectrum)->girl, ==, 1);
        rig_leave_story(spectrum);
        assert_is_note(listen_to_message(spectrum, 1), 5);
    }
}

TEST(beeper, the_cards_play_the_games_own_fanfare_and_lament)
{
    g_autoptr(Game) game = rig_game();
    set_text(game, MESSAGE_FANFARE, "{note C7 x8}");
    set_text(game, MESSAGE_LAMENT, "{note C4 x8}");
    for (int is_won = 0; is_won <= 1; is_won++) {
        g_autoptr(Spectrum) spectrum = rig_start(game);
        rig_variables(spectrum)->ticks_left = 1;
        rig_variables(spectrum)->time = (Counter){0};
        rig_objects(spectrum)[OBJECT_FRIEND].state = is_won ? FRIEND_RESCUED : FRIEND_LOST;
        assert_is_note(listen(spectrum, ENGINE_AT_ANY_KEY, 10), is_won ? 25 : -11);
    }
}

TEST(beeper, a_last_message_of_low_notes_and_rests_plays_over_the_ending)
{
    g_autoptr(Game) game = rig_game();
    static const char *const texts[] = {"", "{rest}{note C4}{note C7}", "{at 5,5}é"};
    g_autoptr(Spectrum) ending = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        set_text(game, MESSAGE_MEDAL, texts[i]);
        g_autoptr(Spectrum) spectrum = rig_start(game);
        g_assert_true(spectrum_call(spectrum, NULL, ENGINE_SHOW_ENDING, RIG_BUDGET));
        ending = ending ? ending : spectrum_copy(spectrum);
        const bool is_ending = !memcmp(ending->memory + SCREEN_ADDRESS,
                                       spectrum->memory + SCREEN_ADDRESS, SCREEN_SIZE);
        g_assert_cmpint(is_ending, ==, i < 2);
    }
}
