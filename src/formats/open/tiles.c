#include "formats/open/tiles.h"

#include "rules/place.h"
#include <glib.h>
#include <string.h>

/* A quarter of a block's picture, from the top. */
typedef enum { BAND_NONE = -1, BAND_TOP, BAND_UPPER, BAND_LOWER, BAND_BOTTOM } Band;

enum {
    OP_XOR_A = 0xAF,
    OP_STORE_A = 0x77,
    OP_STORE_BYTE = 0x36,
    OP_INC_H = 0x24,
    OP_LD_H_C = 0x61,
    OP_RET = 0xC9
};

/* What a cell's two triangles show, in each tile after the blank one. */
static const struct {
    Band above, below;
} tiles[] = {
    {BAND_NONE, BAND_TOP},     {BAND_BOTTOM, BAND_NONE}, {BAND_BOTTOM, BAND_LOWER},
    {BAND_BOTTOM, BAND_UPPER}, {BAND_BOTTOM, BAND_TOP},  {BAND_LOWER, BAND_LOWER},
    {BAND_LOWER, BAND_TOP},    {BAND_UPPER, BAND_UPPER}, {BAND_UPPER, BAND_TOP},
};

/* The lower triangle, where a cell's column plus its row is even, and where it is odd. */
static const uint8_t lower_triangle[2][PLACE_HEIGHT] = {{0x01, 0x07, 0x1F, 0x7F},
                                                        {0x80, 0xE0, 0xF8, 0xFE}};

/* Going down a column of cells, the places are to the left and to the right by turns. */
static uint8_t band_byte(const Sprite *block, Band band, int parity, int line)
{
    return band == BAND_NONE ? 0
                             : block->rows[band * PLACE_HEIGHT + line][(band + parity) & 1].data;
}

static uint8_t *end_line(uint8_t *code, int line)
{
    if (line < PLACE_HEIGHT - 1) {
        *code++ = OP_INC_H;
    } else {
        *code++ = OP_LD_H_C;
        *code++ = OP_RET;
    }
    return code;
}

static void compile_half(const Sprite *block, int parity, uint8_t *code)
{
    *code++ = OP_XOR_A;
    for (int line = 0; line < PLACE_HEIGHT; line++) {
        *code++ = OP_STORE_A;
        code = end_line(code, line);
    }
    for (size_t tile = 0; tile < G_N_ELEMENTS(tiles); tile++) {
        for (int line = 0; line < PLACE_HEIGHT; line++) {
            const uint8_t lower = lower_triangle[parity][line];
            *code++ = OP_STORE_BYTE;
            *code++ = (band_byte(block, tiles[tile].above, parity, line) & ~lower) |
                      (band_byte(block, tiles[tile].below, parity, line) & lower);
            code = end_line(code, line);
        }
    }
}

void tiles_compile(const Sprite *block, uint8_t page[TILE_PAGE_SIZE])
{
    memset(page, 0, TILE_PAGE_SIZE);
    compile_half(block, 0, page);
    compile_half(block, 1, page + TILE_PAGE_SIZE / 2);
}
