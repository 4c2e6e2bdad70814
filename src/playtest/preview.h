/* What the game will show, from the game itself. Each takes a few milliseconds once the launcher
 * has loaded the tape, and some tens before, so call them off the window's thread. */
#pragma once

#include "playtest/launcher.h"
#include "spectrum/screen.h"

/* Draw it with screen_draw(). */
typedef struct {
    uint8_t bytes[SCREEN_SIZE];
    uint8_t border;
} ScreenShot;

ScreenShot screen_shot_of(const Spectrum *spectrum);

gboolean preview_title(Launcher *launcher, GameFile *file, const Game *game, ScreenShot *shot,
                       GError **error);

/* The screen that tells the story of a rescue, from 0, even of one that the game stops short of. */
gboolean preview_story(Launcher *launcher, GameFile *file, const Game *game, int rescue,
                       ScreenShot *shot, GError **error);

/* The panel and the view as an attempt begins, in any of the four views. No tick runs with the
 * player at the start's `cell`, so that may be anywhere. */
gboolean preview_play(Launcher *launcher, GameFile *file, const Game *game, const Start *start,
                      int view, ScreenShot *shot, GError **error);

enum { PREVIEW_SAMPLE_RATE = 48000 };

typedef struct {
    double seconds; /* from the start of the message; it shows until the next one's */
    ScreenShot shot;
} PreviewFrame;

typedef struct {
    ScreenShot before; /* the panel and view, or the medal screen, that it plays over */
    ScreenShot after;
    GArray *frames;  /* of PreviewFrame: each change to the screen */
    GArray *samples; /* of int16_t: mono, at PREVIEW_SAMPLE_RATE */
    double seconds;  /* for which the game stands still */
} MessagePreview;

/* Plays message `number`, from 1. Many messages end by recolouring the view, which hides their
 * own colours: take the picture of the text from `frames`, not from `after`. */
MessagePreview *preview_message(Launcher *launcher, GameFile *file, const Game *game, int number,
                                GError **error);
void message_preview_free(MessagePreview *preview);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MessagePreview, message_preview_free)
