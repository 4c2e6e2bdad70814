/* Lets a widget lay itself out for the room that its window has. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    int width;        /* of the window, without its shadow */
    bool game_beside; /* the running game takes some of that */
} FmRoom;

typedef void (*FmRoomFunc)(GtkWidget *widget, FmRoom room);

/* A field of the widget's. */
typedef struct {
    GtkWidget *widget;
    FmRoomFunc fit;
} FmRoomWatch;

/* Calls `fit` as the widget comes on the screen, and then whenever the room changes. */
void fm_room_watch(FmRoomWatch *watch, GtkWidget *widget, FmRoomFunc fit);
