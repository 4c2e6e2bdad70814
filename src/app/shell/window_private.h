/* What the files of FmWindow share. */
#pragma once

#include "app/shell/notice.h"
#include "app/shell/room_meter.h"
#include "app/shell/saving.h"
#include "formats/patch/unmodified.h"

/* A save in progress, and what is to follow it. */
typedef struct {
    FmProceed *proceed;
    GVariant *argument;
    gboolean asking, writing, write_again;
} FmSaving;

/* What is held while a question or a chooser about a patch is open. */
typedef struct {
    Unmodified base;
    GameFile *patched;
} FmPendingPatch;

typedef struct RecoveryKeeper RecoveryKeeper;

struct _FmWindow {
    AdwApplicationWindow parent;
    FmDocument *document;
    gboolean play_beside;
    guint play_timer;

    FmSaving saving;
    RecoveryKeeper *recovery;
    Game *given_up;          /* what the user agreed to lose to the file that is being opened */
    const char *chosen_part; /* that the open chooser is for; an interned string */
    FmPendingPatch patch;

    AdwBin *pane_holder;
    AdwViewStack *stack;
    FmNotice *notice;
    FmRoomMeter *room_meter;
    GtkLabel *name_label, *engine_label, *lock_label;
    GtkWidget *modified_mark, *lock_banner;
    GMenu *recent_menu;
    GtkMenuButton *menu_button;
    GMenuModel *main_menu;
};
