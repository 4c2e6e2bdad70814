/* The colours of the view, each one of the Spectrum's eight. */
#pragma once

#include "rules/state.h"
#include "zx/colour.h"
#include <stdbool.h>

/* Files list them in this order, up to the border. */
typedef enum {
    ROLE_INK,
    ROLE_GROUND,
    ROLE_FIRST_HEIGHT,
    ROLE_BORDER = ROLE_FIRST_HEIGHT + CITY_HEIGHT,
    COLOUR_ROLE_COUNT
} ColourRole;

/* All zeros is the original's look: black on white, in a black border. */
typedef struct {
    uint8_t changes[COLOUR_ROLE_COUNT]; /* the bits that differ from that; see colours_get() */
    bool is_bright;
} Colours;

ZxColour colours_get(const Colours *colours, ColourRole role);
void colours_set(Colours *colours, ColourRole role, ZxColour colour);
bool colours_equal(const Colours *a, const Colours *b);

/* The ground's attribute, and then each height's. */
enum { VIEW_ATTRIBUTE_COUNT = 1 + CITY_HEIGHT };

/* No paper is left the same as the ink, where it would hide the figures. A height's becomes black
 * or white, and the ground's becomes the lowest height's: see colours_have_inked_ground(). */
ZxColour colours_paper(const Colours *colours, int level);
void colours_attributes(const Colours *colours, uint8_t attributes[VIEW_ATTRIBUTE_COUNT]);

/* Ground that has the ink's colour is dark: a light picture is drawn in negative. */
bool colours_have_inked_ground(const Colours *colours);

/* Whether the attributes differ. */
bool colours_vary(const Colours *colours);

/* Whether that paper is so near to the ink in lightness that figures are hard to see on it. */
bool colours_are_faint(const Colours *colours, int level);
