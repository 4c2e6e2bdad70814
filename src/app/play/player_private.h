#pragma once

#include "app/launch_worker.h"
#include "app/play/keymap.h"
#include "app/play/player.h"

typedef enum {
    BOOT_INTO_PLAY,
    BOOT_TO_TITLE,
    BOOT_FROM_TAPE /* with its real pulses */
} BootWay;

typedef struct {
    Start start;    /* counts only for BOOT_INTO_PLAY */
    GArray *script; /* of KeySet, to follow; or NULL */
    BootWay way;
} BootOrder;

struct _FmPlayer {
    GObject parent;
    FmDocument *document; /* not a reference; NULL once disposed */
    GSimpleActionGroup *actions;
    FmWorker *booter;
    BootOrder order; /* the latest, which Restart repeats */
    bool asked_for;  /* by the user, and not just begun because a screen came into sight */
    char *failure;
    Runner *runner;
    RunnerReport report;

    GPtrArray *viewers;
    bool watched;
    guint first_start;         /* an idle source */
    Input keys[KEYCODE_COUNT]; /* what each key that is down meant when it was pressed */
};

/* Takes the order's script. */
void fm_player_boot(FmPlayer *self, BootOrder order);

/* Hands the actions' states to the runner. */
void fm_player_apply_settings(FmPlayer *self);

void fm_player_add_actions(FmPlayer *self);
void fm_player_set_switch(FmPlayer *self, const char *action, gboolean on);
void fm_player_enable_actions(FmPlayer *self);

/* Starts the game soon if it is watched and nothing else has started it. */
void fm_player_start_if_watched(FmPlayer *self);
void fm_player_forget_viewers(FmPlayer *self);
/* Takes `run`, which is NULL for no game. */
void fm_player_take_run(FmPlayer *self, Playthrough *run, const char *failure);
