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
    /* The thumbnails by frame, and then the names of poses and figures. */
    FrameItem all[FRAME_TOTAL + 2 * (STRIP_COUNT + 1)];
    int count;
    Sprite drawn[FRAME_TOTAL];
} FrameItems;

void frame_items_fill(FrameItems *items, GtkGrid *grid);

/* The item at a point of their grid, or NULL. */
const FrameItem *frame_items_find(const FrameItems *items, GtkGrid *grid, double x, double y);

/* Draws again those thumbnails that differ. */
void frame_items_show(FrameItems *items, const Game *game);

/* `targets` are the frames that a drag would replace. */
void frame_items_mark(FrameItems *items, const FrameSet *selected, int in_hand,
                      const FrameSet *targets);
