/* A picture file on its way to being a screen. It keeps what it has decoded, so that fitting it
 * again is quick, and is therefore for one thread at a time. */
#pragma once

#include "formats/pictures/screen_fit.h"
#include "game/game.h"

typedef struct ScreenSource ScreenSource;

ScreenSource *screen_source_read(GBytes *bytes, GError **error);
void screen_source_free(ScreenSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScreenSource, screen_source_free)

/* All of the picture. Crops are in the file's pixels, with the picture upright. */
Area screen_source_area(const ScreenSource *source);

/* The whole picture, less any emulator's border, unadjusted. */
ScreenFit screen_source_plain_fit(const ScreenSource *source);

/* The whole picture in fewer pixels. */
const Picture *screen_source_overview(const ScreenSource *source);

gboolean screen_source_fit(ScreenSource *source, const ScreenFit *fit, uint8_t screen[SCREEN_SIZE],
                           GError **error);

/* Fits it into the game's picture for `part`: see game_set_picture(). */
gboolean screen_source_give(ScreenSource *source, const ScreenFit *fit, Game *game, GameParts part,
                            GError **error);
