#include "game/colours.h"

#include <stdlib.h>
#include <string.h>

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

ZxColour colours_paper(const Colours *colours, int level)
{
    if (level == 0 && colours_have_inked_ground(colours))
        level = 1;
    const ZxColour paper = colours_get(colours, ROLE_GROUND + level);
    if (paper != colours_get(colours, ROLE_INK))
        return paper;
    return zx_contrast_to(paper);
}

void colours_attributes(const Colours *colours, uint8_t attributes[VIEW_ATTRIBUTE_COUNT])
{
    for (int level = 0; level < VIEW_ATTRIBUTE_COUNT; level++)
        attributes[level] = zx_attribute(colours_get(colours, ROLE_INK),
                                         colours_paper(colours, level), colours->is_bright);
}

bool colours_vary(const Colours *colours)
{
    uint8_t attributes[VIEW_ATTRIBUTE_COUNT];
    colours_attributes(colours, attributes);
    return memcmp(attributes, attributes + 1, sizeof attributes - 1) != 0;
}

/* The Spectrum numbers its colours from darkest to lightest. */
bool colours_are_faint(const Colours *colours, int level)
{
    return abs((int)colours_paper(colours, level) - (int)colours_get(colours, ROLE_INK)) == 1;
}
