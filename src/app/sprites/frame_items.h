/* The thumbnails and names in the list of frames: where each is, and what it stands for. */
#pragma once

#include "game/sprite_edit/frame_set.h"
#include <gtk/gtk.h>

typedef struct {
    GtkWidget *widget;
    int frame; /* the first that it stands for */
    FrameScope scope;
} FrameItem;

typedef struct {
    /* The thumbnails by frame, and then the names of poses and figures. A frame that does not
     * exist has no widget. */
    FrameItem all[FRAME_TOTAL + 2 * (STRIP_COUNT + 1) + RESCUE_MAX_COUNT];
    int blocks_row;
    int count;
    GtkWidget *extras_toggle;
    Sprite drawn[FRAME_TOTAL];
} FrameItems;

void frame_items_fill(FrameItems *items, GtkGrid *grid);

/* Shows those of frame_is_listed(). A rescue's row is made when it is first shown. */
void frame_items_offer_blocks(FrameItems *items, GtkGrid *grid, const Game *game, int in_hand);

/* The extra frames lie behind a button, which is there only if they are `offered`. */
void frame_items_offer_extras(FrameItems *items, bool offered, bool shown);

/* The item at a point of their grid, or NULL. */
const FrameItem *frame_items_find(const FrameItems *items, GtkGrid *grid, double x, double y);

/* Draws again those thumbnails that differ. */
void frame_items_show(FrameItems *items, const Game *game);

/* `targets` are the frames that a drag would replace. */
void frame_items_mark(FrameItems *items, const FrameSet *selected, int in_hand,
                      const FrameSet *targets);
