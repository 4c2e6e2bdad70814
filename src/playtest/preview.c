#include "playtest/preview.h"

#include "game/attempt.h"
#include "game/message/bank.h"
#include "game/tune_choices.h"
#include "playtest/engines.h"
#include "render/game_view.h"
#include "spectrum/beeper.h"
#include <glib/gi18n.h>

enum { LONGEST_MESSAGE_SECONDS = 900 };

ScreenShot screen_shot_of(const Spectrum *spectrum)
{
    ScreenShot shot = {.border = spectrum->border};
    memcpy(shot.bytes, spectrum->memory + SCREEN_ADDRESS, SCREEN_SIZE);
    return shot;
}

static gboolean preview_stage(Launcher *launcher, GameFile *file, const Game *game, int rescue,
                              Stage stage, ScreenShot *shot, GError **error)
{
    g_autoptr(Playtest) test = g_new(Playtest, 1);
    if (!launcher_start(launcher, file, game, &(Start){.rescue = rescue}, stage, test, error))
        return FALSE;
    *shot = screen_shot_of(&test->spectrum);
    return TRUE;
}

gboolean preview_title(Launcher *launcher, GameFile *file, const Game *game, ScreenShot *shot,
                       GError **error)
{
    return preview_stage(launcher, file, game, 0, STAGE_TITLE, shot, error);
}

static Game *game_that_reaches(GameFile *file, const Game *game, int rescue)
{
    Game *longer = g_memdup2(game ? game : game_file_game(file), sizeof *longer);
    if (rescue > 0)
        longer->levels.rescue_count =
            CLAMP(rescue + 1, longer->levels.rescue_count, RESCUE_MAX_COUNT);
    return longer;
}

gboolean preview_story(Launcher *launcher, GameFile *file, const Game *game, int rescue,
                       ScreenShot *shot, GError **error)
{
    g_autofree Game *longer = game_that_reaches(file, game, rescue);
    return preview_stage(launcher, file, longer, rescue, STAGE_STORY, shot, error);
}

static void look_at_player(State *state, Cell cell, int view)
{
    const Voxel middle = {cell.x, cell.y, 0};
    const Position origin = position_from_cell(voxel_to_cell(game_view_origin(view, middle)));
    object_move_to(&state->objects[OBJECT_PLAYER], cell);
    state->variables.origin_x = origin.x;
    state->variables.origin_y = origin.y;
    state->variables.view = view;
}

gboolean preview_play(Launcher *launcher, GameFile *file, const Game *game, const Start *start,
                      int view, ScreenShot *shot, GError **error)
{
    g_autofree Game *longer = game_that_reaches(file, game, start->rescue);
    g_autoptr(Playtest) test = g_new(Playtest, 1);
    const Start usual = {start->rescue, start->spot, start->girl};
    if (!launcher_start(launcher, file, longer, &usual, STAGE_PLAY, test, error))
        return FALSE;
    State state = playtest_state(test);
    look_at_player(
        &state, start->from_cell ? start->cell : object_cell(&state.objects[OBJECT_PLAYER]), view);
    playtest_set_state(test, &state);
    if (!playtest_draw(test))
        return playtest_fail_stuck(error);
    *shot = screen_shot_of(&test->spectrum);
    return TRUE;
}

static void note_screen(MessagePreview *preview, const Spectrum *spectrum)
{
    const PreviewFrame frame = {preview->seconds, screen_shot_of(spectrum)};
    if (preview->frames->len == 0 || memcmp(&frame.shot, &preview->after, sizeof frame.shot) != 0)
        g_array_append_val(preview->frames, frame);
    preview->after = frame.shot;
}

static gboolean play(Playtest *test, int number, MessagePreview *preview)
{
    Spectrum *spectrum = &test->spectrum;
    g_autoptr(Beeper) beeper = beeper_new(PREVIEW_SAMPLE_RATE);
    const uint64_t began = spectrum_time(spectrum);
    const uint16_t back = spectrum->cpu.pc;
    spectrum_push(spectrum, back);
    spectrum->cpu.pc = play_engine(test->engine)->say;
    spectrum->cpu.a = number;
    bool ended = false;
    while (!ended && preview->seconds < LONGEST_MESSAGE_SECONDS) {
        ended = spectrum_run_to(spectrum, &(Peripherals){.beeper = beeper}, back, FRAME_TSTATES);
        note_screen(preview, spectrum);
        preview->seconds = (double)(spectrum_time(spectrum) - began) / spectrum_hz(spectrum);
        beeper_append(beeper, preview->samples);
    }
    return ended;
}

MessagePreview *preview_message(Launcher *launcher, GameFile *file, const Game *game, int number,
                                GError **error)
{
    g_autofree Game *copy = g_memdup2(game ? game : game_file_game(file), sizeof *copy);
    game_remove_tunes(copy);
    /* A game leaves out the later messages that it never plays, but it always has the first. */
    const bool borrowing = number > MESSAGE_COUNT;
    if (borrowing && !message_bank_replace(&copy->messages, 1,
                                           message_bank_body(&copy->messages, number), error))
        return NULL;
    g_autoptr(Playtest) test = g_new(Playtest, 1);
    if (!launcher_start(launcher, file, copy, &(Start){0}, STAGE_PLAY, test, error) ||
        (number == MESSAGE_MEDAL && !play_engine(test->engine)->reach_medal(test, error)))
        return NULL;
    g_autoptr(MessagePreview) preview = g_new0(MessagePreview, 1);
    preview->before = screen_shot_of(&test->spectrum);
    preview->frames = g_array_new(FALSE, FALSE, sizeof(PreviewFrame));
    preview->samples = g_array_new(FALSE, FALSE, sizeof(int16_t));
    if (!play(test, borrowing ? 1 : number, preview)) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT, _("message %d never ends"), number);
        return NULL;
    }
    return g_steal_pointer(&preview);
}

void message_preview_free(MessagePreview *preview)
{
    g_array_unref(preview->frames);
    g_array_unref(preview->samples);
    g_free(preview);
}
