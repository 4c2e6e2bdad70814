/* A worker whose requests run the game in an emulator of its own, on the ROM that the user chose.
 */
#pragma once

#include "app/worker.h"
#include "playtest/launcher.h"

typedef struct FmLaunch FmLaunch;

/* The first member of a struct from g_new0(). Its three functions are as FmRequest's. */
struct FmLaunch {
    FmRequest request;
    void (*work)(FmLaunch *launch, Launcher *launcher, GError **error);
    void (*done)(FmLaunch *launch, gpointer owner, const GError *error);
    void (*clear)(FmLaunch *launch); /* optional */
    Game game;
    GameFile *file;
    char *rom_path;
};

FmWorker *fm_launch_worker_new(gpointer owner);

/* Takes `launch`, whose functions and game are set. With no `file`, its `work` may make one. */
void fm_launch_submit(FmWorker *worker, FmLaunch *launch, GameFile *file, int kind);
