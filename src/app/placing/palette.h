/* The card on a map from which things and chasers are placed, with the settings of the one that is
 * in hand or selected. It hides itself on an engine that has none. A page puts one over its canvas,
 * attaches it, and has FM_PALETTE_COMMANDS in its table of commands. */
#pragma once

#include "app/map/map_canvas.h"
#include "app/placing/place_layer.h"

#define FM_TYPE_PALETTE fm_palette_get_type()
G_DECLARE_FINAL_TYPE(FmPalette, fm_palette, FM, PALETTE, GtkBox)

// clang-format off
#define FM_PALETTE_COMMANDS \
    {NULL, N_("Things and Chasers"), NULL}, \
    {"things.palette", N_("Place Things and Chasers"), "<Shift>t"}, \
    {"things.take-next(1)", N_("Take the Next Kind"), "<Shift>n"}, \
    {"things.take-next(-1)", N_("Take the Previous Kind"), "<Shift>p"}, \
    {"things.number-by(1)", N_("A Higher Number or Period"), "<Shift>u"}, \
    {"things.number-by(-1)", N_("A Lower Number or Period"), "<Shift>j"}, \
    {"things.turn", N_("Turn a Chaser, or Fill or Empty a Flip Block"), "<Shift>r"}, \
    {"things.level-by(1)", N_("Show the Next Rescue"), "<Control>bracketright"}, \
    {"things.level-by(-1)", N_("Show the Previous Rescue"), "<Control>bracketleft"}, \
    {NULL, N_("Stop Placing"), "Escape"}
// clang-format on

/* Adds its layers to the canvas, `markers` among them, and gives the page the "things" actions. */
void fm_palette_attach(FmPalette *self, FmPage *page, FmMapCanvas *canvas, FmMarkerLayer *markers);

FmPlaceLayer *fm_palette_get_layer(FmPalette *self);
