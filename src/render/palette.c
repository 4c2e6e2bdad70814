#include "render/palette.h"

#include "zx/colour.h"

typedef struct {
    Colour outside, floor, grid, major_grid, paper;
} Ground;

static const Ground grounds[] = {
    [BACKDROP_PAPER] = {COLOUR_PAPER, COLOUR_PAPER, 0xFFE4E4E4, 0xFFBDBDBD, COLOUR_PAPER},
    [BACKDROP_CLEAR] = {COLOUR_CLEAR, COLOUR_CLEAR, COLOUR_CLEAR, COLOUR_CLEAR, COLOUR_PAPER},
    [BACKDROP_LIGHT] = {0xFFDEDCD6, 0xFFF5F3ED, 0xFFE6E3DB, 0xFFCBC7BC, COLOUR_PAPER},
    [BACKDROP_DARK] = {0xFF1C1D21, 0xFF383A42, 0xFF41444D, 0xFF565A66, 0xFFE4E4E0},
};

static const Colour height_colours[][CITY_HEIGHT] = {
    [LOOK_SPECTRUM] = {0xFFE0E0E0, 0xFFCBCBCB, 0xFFB6B6B6, 0xFFA1A1A1, 0xFF8E8E8E, 0xFF7C7C7C},
    [LOOK_COLOUR] = {0xFFF3DDA4, 0xFFF5BC86, 0xFFEE9A8E, 0xFFD795C4, 0xFFA9A0E8, 0xFF8ACFE0},
};

static Colour mix(Colour under, Colour over, unsigned percent)
{
    Colour mixed = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |=
            ((under >> shift & 0xFF) * (100 - percent) + (over >> shift & 0xFF) * percent) / 100
            << shift;
    return mixed;
}

static Colour washed(Colour colour, int shade)
{
    if (shade & WASH_MARKED)
        colour = mix(colour, MARKED_COLOUR, 50);
    switch (shade & WASH_BITS) {
    case WASH_GHOST: return mix(colour, 0xFF8FA3BF, 16);
    case WASH_GHOST_EDGE: return mix(colour, 0xFF6F86A8, 38);
    case WASH_DOOMED: return mix(colour, 0xFFE01B24, 65);
    default: return colour;
    }
}

static void palette_init(Palette *palette, Look look, Backdrop backdrop)
{
    static const unsigned shadow_percents[TONE_COUNT] = {0, 17, 36, 48};
    const Ground *ground = &grounds[backdrop];
    Colour plain[SHADE_BITS + 1] = {
        [SHADE_OUTSIDE] = ground->outside, [SHADE_INK] = COLOUR_INK,
        [SHADE_PAPER] = ground->paper,     [SHADE_FLOOR] = ground->floor,
        [SHADE_GRID] = ground->grid,       [SHADE_MAJOR_GRID] = ground->major_grid,
    };
    const Colour shadow = look == LOOK_COLOUR ? SHADOW_COLOUR : COLOUR_INK;
    for (int height = 0; height < CITY_HEIGHT; height++)
        for (int tone = 0; tone < TONE_COUNT; tone++)
            plain[SHADE_TONE(height, tone)] =
                mix(height_colours[look][height], shadow, shadow_percents[tone]);
    for (int shade = 0; shade < PALETTE_SIZE; shade++)
        palette->colours[shade] = washed(plain[shade & SHADE_BITS], shade);
}

const Palette *palette_for(Look look, Backdrop backdrop)
{
    static Palette palettes[G_N_ELEMENTS(height_colours)][G_N_ELEMENTS(grounds)];
    static gsize ready[G_N_ELEMENTS(height_colours)][G_N_ELEMENTS(grounds)];
    if (g_once_init_enter(&ready[look][backdrop])) {
        palette_init(&palettes[look][backdrop], look, backdrop);
        g_once_init_leave(&ready[look][backdrop], true);
    }
    return &palettes[look][backdrop];
}

const Palette *palette_of_scene(const Scene *scene, Palette *own)
{
    if (!scene->scenery)
        return palette_for(scene->look, scene->backdrop);
    const Colours *colours = &scene->scenery->colours;
    const Colour ink = ZX_COLOUR(colours_get(colours, ROLE_INK), colours->is_bright);
    for (int shade = 0; shade < PALETTE_SIZE; shade++)
        own->colours[shade] = ink;
    for (int level = 0; level < VIEW_ATTRIBUTE_COUNT; level++)
        own->colours[level ? SHADE_TONE(level - 1, 0) : SHADE_FLOOR] =
            ZX_COLOUR(colours_paper(colours, level), colours->is_bright);
    return own;
}
