/* What the files of FmPalette share. */
#pragma once

#include "app/pixel_view.h"
#include "app/placing/palette.h"

struct _FmPalette {
    GtkBox parent;
    GtkWidget *title, *no_level, *settings, *remove, *numbers, *amount_row, *facings, *full,
        *message, *room;
    GtkMenuButton *level, *kind;
    GtkGrid *grid;
    GtkLabel *name, *amount_name, *hint, *things_room, *chasers_room, *warning;
    GtkSpinButton *amount;
    FmPixelView *tiles[PIECE_KIND_COUNT]; /* made when it is first opened */

    FmDocument *document;
    FmMapCanvas *canvas;
    FmMarkerLayer *markers;
    FmPlaceLayer *placing;
    GSimpleActionGroup *actions;
    bool open, refreshing;
};

/* The selected piece, or else the one in hand. False when there is neither. */
bool palette_get_current(FmPalette *self, Hand *current);

void palette_set_open(FmPalette *self, bool open);

/* palette_actions.c */
void palette_actions_add(FmPalette *self);
void palette_set_number(FmPalette *self, int number);
