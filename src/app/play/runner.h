/* Runs a Playthrough in real time, with its sound and the game pads, on a thread that sleeps
 * whenever the game stands still. All of these are for the window's thread, which is never kept
 * waiting for longer than one frame takes to emulate. */
#pragma once

#include "playtest/controls.h"
#include "playtest/playthrough.h"
#include "render/picture.h"

typedef struct Runner Runner;

typedef enum { SPEED_NORMAL, SPEED_SLOW, SPEED_FAST } Speed;

typedef struct {
    bool watched; /* nothing runs otherwise */
    bool paused;
    Speed speed;
    Cheats cheats;
    double volume;
} RunnerSettings;

/* The window's copy of how things stand. */
typedef struct {
    Picture *picture; /* with its border; NULL when there is no game */
    Progress progress;
    State state;
    GArray *trail;
    bool rewinding, hurrying;
} RunnerReport;

typedef enum {
    NEWS_PICTURE = 1,
    NEWS_TICK = 2,
    NEWS_PROGRESS = 4,
    NEWS_PAD_PAUSE = 8 /* a pad asks to pause, or to go on */
} RunnerNews;

/* `on_news` is called from the main loop when there is something for runner_report. */
Runner *runner_new(GSourceFunc on_news, gpointer data);
void runner_free(Runner *runner);

/* Takes `run`, which may be NULL, in place of the one before. */
void runner_take(Runner *runner, Playthrough *run);

void runner_configure(Runner *runner, const RunnerSettings *settings);
void runner_set_keyboard(Runner *runner, Input input);

/* While paused, runs on to the next tick. */
void runner_step(Runner *runner);

/* Brings `report` up to date, and says what changed in it. */
RunnerNews runner_report(Runner *runner, RunnerReport *report);

/* Lends the Playthrough, or NULL, until runner_unlock. */
Playthrough *runner_lock(Runner *runner);
void runner_unlock(Runner *runner);
