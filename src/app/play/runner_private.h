#pragma once

#include "app/play/runner.h"
#include "app/sound/speaker.h"
#include "spectrum/beeper.h"
#include "spectrum/display.h"

struct Runner {
    GThread *thread; /* NULL until there is a game */
    GSource *wake_window;
    GMutex mutex; /* for all that follows */
    GCond changed;
    bool quitting;

    Playthrough *run;
    RunnerSettings settings;
    Input keyboard, pads, input;
    bool start_is_held, start_is_key; /* a pad's button */
    bool paused_by_pad;
    int steps_due;
    bool disturbed; /* the run was changed from outside, so the picture may be wrong */

    Display *display;
    Beeper *beeper;
    Speaker *speaker; /* only while the game moves */
    Picture *shown;
    State state; /* as it was last published */
    Progress progress;
    RunnerNews news;
};

/* The thread's own function. */
gpointer runner_keep_time(gpointer data);

/* For either thread, with the mutex held. */
void runner_announce(Runner *runner, RunnerNews news);
void runner_publish(Runner *runner, RunnerNews news);
void runner_redraw(Runner *runner);
void runner_apply_input(Runner *runner);
bool runner_is_rewinding(const Runner *runner);
bool runner_is_hurrying(const Runner *runner);
bool runner_is_moving(const Runner *runner);
