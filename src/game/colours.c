#include "game/colours.h"

#include <string.h>

enum { PAPER_SHIFT = 3, BRIGHT = 0x40 };

static ZxColour classic_colour(ColourRole role)
{
    return role == ROLE_INK || role == ROLE_BORDER ? ZX_BLACK : ZX_WHITE;
}

ZxColour colours_get(const Colours *colours, ColourRole role)
{
    return colours->changes[role] ^ classic_colour(role);
}

void colours_set(Colours *colours, ColourRole role, ZxColour colour)
{
    colours->changes[role] = colour ^ classic_colour(role);
}

bool colours_equal(const Colours *a, const Colours *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

bool colours_have_inked_ground(const Colours *colours)
{
    return colours_get(colours, ROLE_GROUND) == colours_get(colours, ROLE_INK);
}

void colours_attributes(const Colours *colours, uint8_t attributes[VIEW_ATTRIBUTE_COUNT])
{
    const ZxColour ink = colours_get(colours, ROLE_INK);
    for (int i = 0; i < VIEW_ATTRIBUTE_COUNT; i++) {
        ZxColour paper = colours_get(colours, ROLE_GROUND + i);
        if (paper == ink)
            paper = ink < ZX_GREEN ? ZX_WHITE : ZX_BLACK;
        attributes[i] = (colours->is_bright ? BRIGHT : 0) | paper << PAPER_SHIFT | ink;
    }
    if (colours_have_inked_ground(colours))
        attributes[0] = attributes[1];
}

bool colours_vary(const Colours *colours)
{
    uint8_t attributes[VIEW_ATTRIBUTE_COUNT];
    colours_attributes(colours, attributes);
    return memcmp(attributes, attributes + 1, sizeof attributes - 1) != 0;
}
