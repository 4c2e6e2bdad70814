#include "formats/open/tiles.h"

/* A quarter of a block's picture, from the top. */
typedef enum { BAND_GROUND = -1, BAND_TOP, BAND_UPPER, BAND_LOWER, BAND_BOTTOM } Band;

/* What a cell's two triangles show. */
static const struct {
    Band above, below;
} bands[TILE_COUNT] = {
    {BAND_GROUND, BAND_GROUND}, {BAND_GROUND, BAND_TOP},   {BAND_BOTTOM, BAND_GROUND},
    {BAND_BOTTOM, BAND_LOWER},  {BAND_BOTTOM, BAND_UPPER}, {BAND_BOTTOM, BAND_TOP},
    {BAND_LOWER, BAND_LOWER},   {BAND_LOWER, BAND_TOP},    {BAND_UPPER, BAND_UPPER},
    {BAND_UPPER, BAND_TOP},
};

static const uint8_t lower_triangle[2][PLACE_HEIGHT] = {{0x01, 0x07, 0x1F, 0x7F},
                                                        {0x80, 0xE0, 0xF8, 0xFE}};

/* Going down a column of cells, the places are to the left and to the right by turns. */
static uint8_t band_byte(const Sprite *block, const GroundPicture *ground, Band band, int parity,
                         int line)
{
    if (band == BAND_GROUND)
        return ground->lines[line][parity];
    return block->rows[band * PLACE_HEIGHT + line][(band + parity) & 1].data;
}

static void compile_picture(const Sprite *block, const GroundPicture *ground,
                            uint8_t lines[2][TILE_COUNT][PLACE_HEIGHT])
{
    for (int parity = 0; parity < 2; parity++) {
        for (int tile = 0; tile < TILE_COUNT; tile++) {
            for (int line = 0; line < PLACE_HEIGHT; line++) {
                const uint8_t lower = lower_triangle[parity][line];
                lines[parity][tile][line] =
                    (band_byte(block, ground, bands[tile].above, parity, line) & ~lower) |
                    (band_byte(block, ground, bands[tile].below, parity, line) & lower);
            }
        }
    }
}

Tiles tiles_compile(const Sprite blocks[BLOCK_PICTURE_COUNT], const GroundPicture *ground)
{
    Tiles tiles;
    for (int picture = 0; picture < BLOCK_PICTURE_COUNT; picture++)
        compile_picture(&blocks[picture], ground, tiles.lines[picture]);
    return tiles;
}
