#include "game/ground_picture.h"

#include "rules/place.h"
#include <glib/gi18n.h>

G_STATIC_ASSERT((int)GROUND_LINES == PLACE_HEIGHT);

/* As unsigned numbers, so that the pattern goes on above the origin and to its left. */
static int half_at(unsigned x, unsigned y)
{
    return (x / PLACE_WIDTH + y / PLACE_HEIGHT) % 2;
}

static uint8_t bit_at(unsigned x)
{
    return 0x80 >> x % PLACE_WIDTH;
}

bool ground_picture_is_ink(const GroundPicture *ground, int x, int y)
{
    return ground->lines[(unsigned)y % PLACE_HEIGHT][half_at(x, y)] & bit_at(x);
}

void ground_picture_set(GroundPicture *ground, int x, int y, bool is_ink)
{
    uint8_t *byte = &ground->lines[(unsigned)y % PLACE_HEIGHT][half_at(x, y)];
    *byte = is_ink ? *byte | bit_at(x) : *byte & ~bit_at(x);
}

void ground_picture_invert(GroundPicture *ground)
{
    for (int line = 0; line < GROUND_LINES; line++)
        for (int half = 0; half < 2; half++)
            ground->lines[line][half] ^= UINT8_MAX;
}

bool ground_picture_equal(const GroundPicture *a, const GroundPicture *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

bool ground_picture_is_dark(const GroundPicture *ground)
{
    int inked = 0;
    for (int line = 0; line < PLACE_HEIGHT; line++)
        inked += __builtin_popcount(ground->lines[line][0] << 8 | ground->lines[line][1]);
    return inked > SPRITE_SIDE * PLACE_HEIGHT / 2;
}

Sprite ground_picture_sprite(const GroundPicture *ground)
{
    Sprite sprite = {0};
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++)
            sprite_set_pixel(&sprite, x, y,
                             !block_hexagon_contains(x, y)         ? PIXEL_CLEAR
                             : ground_picture_is_ink(ground, x, y) ? PIXEL_INK_UNMASKED
                                                                   : PIXEL_PAPER);
    return sprite;
}

void ground_picture_take(GroundPicture *ground, const Sprite *painted)
{
    const GroundPicture before = *ground;
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++) {
            const Pixel pixel = sprite_pixel(painted, x, y);
            const bool is_ink = pixel == PIXEL_INK || pixel == PIXEL_INK_UNMASKED;
            if (block_hexagon_contains(x, y) && is_ink != ground_picture_is_ink(&before, x, y))
                ground_picture_set(ground, x, y, is_ink);
        }
}

const GroundPreset *ground_preset(GroundPresetId id)
{
    static const GroundPreset presets[GROUND_PRESET_COUNT] = {
        [GROUND_PLAIN] = {"plain", N_("Plain")},
        [GROUND_DOTTED] = {"dotted", N_("Dotted"), {{{0x01, 0x00}}}},
        [GROUND_PAVED] = {"paved",
                          N_("Paved"),
                          {{{0x01, 0x00}, {0x04, 0x40}, {0x10, 0x10}, {0x40, 0x04}}}},
        [GROUND_NIGHT] = {"night",
                          N_("Night"),
                          {{{0xFE, 0xFF}, {0xFF, 0xFF}, {0xFF, 0xFF}, {0xFF, 0xFF}}}},
    };
    return &presets[id];
}

GroundPresetId ground_preset_of(const GroundPicture *ground)
{
    GroundPresetId id = 0;
    while (id < GROUND_PRESET_COUNT && !ground_picture_equal(ground, &ground_preset(id)->picture))
        id++;
    return id;
}
