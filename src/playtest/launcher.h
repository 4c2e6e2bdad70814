/* Starts a game again and again without loading it each time. It keeps the machine at the title,
 * and loads again only for a change that a running game cannot take. One thread at a time may use
 * it. */
#pragma once

#include "playtest/playtest.h"

typedef struct Launcher Launcher;

/* The ROM is copied. NULL means the default one. */
Launcher *launcher_new(const Rom *rom);
void launcher_free(Launcher *launcher);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Launcher, launcher_free)

/* Goes on with the ROM at `path`, or with NULL the default one. Free when it is the same path. */
gboolean launcher_use_rom(Launcher *launcher, const char *path, GError **error);

typedef enum {
    STAGE_TITLE, /* waiting for B or G */
    STAGE_STORY, /* showing the rescue's story */
    STAGE_TURN,  /* as the next, but under PACE_TURNS still waiting for its key */
    STAGE_PLAY   /* before the first tick after READY */
} Stage;

/* Sets `test` to `game` (NULL: the file's own) at that stage, as playtest_new describes. */
gboolean launcher_start(Launcher *launcher, GameFile *file, const Game *game, const Start *start,
                        Stage stage, Playtest *test, GError **error);

/* Sets `spectrum` to one on which LOAD "" has just been typed. */
gboolean launcher_listen(Launcher *launcher, SpectrumModel model, Spectrum *spectrum,
                         GError **error);
