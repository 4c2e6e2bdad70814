/* A game being played in real time, a frame or so at a call: with live edits, cheats, a trail,
 * rewinding and a quick save. It has no clock and no thread of its own. */
#pragma once

#include "playtest/cheats.h"
#include "playtest/controls.h"
#include "playtest/playtest.h"
#include "playtest/timeline.h"
#include "playtest/trail.h"
#include "spectrum/tape_deck.h"

typedef struct Playthrough Playthrough;

/* `test` is `game` as a Launcher has started it at `start`, before its first tick or turn. */
Playthrough *playthrough_new(const Playtest *test, const Game *game, const Start *start);

/* `test` is `game` at STAGE_TITLE. */
Playthrough *playthrough_new_at_title(const Playtest *test, const Game *game);

/* `listening` is waiting for `tape`, which holds `game` and is taken over. */
Playthrough *playthrough_new_loading(const Spectrum *listening, const Game *game, TapeDeck *tape);

void playthrough_free(Playthrough *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Playthrough, playthrough_free)

/* Plays these keys (a GArray of KeySet), a tick each from the first, with no cheats, until the
 * user presses a key. Call it before anything has run. */
void playthrough_follow(Playthrough *run, GArray *script);

/* What is down. What is let go before the game has looked still counts once. */
void playthrough_hold_input(Playthrough *run, Input input);

void playthrough_set_cheats(Playthrough *run, Cheats cheats);

/* What playtest_edit() can take of it is in the game from the next tick on. */
void playthrough_edit(Playthrough *run, const Game *game);

typedef enum { RUN_ON, RUN_TO_TICK } RunMode;

/* Runs for `budget` T-states. With RUN_TO_TICK it stops early, and returns true, before a tick.
 * After a seek, this forgets the old future. */
bool playthrough_run(Playthrough *run, const Peripherals *plugged, uint64_t budget, RunMode mode);

/* Runs to the next tick if that is only a moment away, so that a pause shows a whole picture and
 * each step from it is a whole tick. */
void playthrough_finish_tick(Playthrough *run);

const Playtest *playthrough_machine(const Playthrough *run);

/* As of the latest tick, if there has been one. */
const State *playthrough_state(const Playthrough *run);

/* For a paused game: a copy of the machine, drawn with the edits that it has yet to get. */
void playthrough_foresee(const Playthrough *run, Playtest *ahead);

typedef struct {
    uint64_t first_frame, frame, last_frame; /* how far it can be wound, and where it is */
    uint64_t start_frame;
    guint steps; /* of the trail, up to where it is */
    bool following;
    bool loading;
    double loaded; /* from 0 to 1 */
    bool has_quick_save;
    bool outdated; /* the levels or wording were edited, and this engine needs a restart */
    int rescue;    /* as of the latest tick */
    bool in_play;
    KeyChoice keys; /* of the modern layout */
} Progress;

Progress playthrough_progress(const Playthrough *run);
const GArray *playthrough_trail(const Playthrough *run);

/* These do nothing while a tape loads, when there is no timeline either. */
void playthrough_seek(Playthrough *run, uint64_t frame);
void playthrough_quick_save(Playthrough *run);
void playthrough_quick_load(Playthrough *run);
const Timeline *playthrough_timeline(const Playthrough *run);
