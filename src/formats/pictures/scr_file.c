#include "formats/pictures/scr_file.h"

#include "formats/little_endian.h"
#include "formats/signature.h"

enum {
    PLUS3_HEADER_SIZE = 128,
    PLUS3_LENGTH_OFFSET = 11,
    ULAPLUS_COLOURS = 64,
    TIMEX_SIZE = 2 * SCREEN_BITMAP_SIZE
};

typedef enum {
    MODE_STANDARD,
    MODE_BITMAP_ONLY,
    MODE_HI_COLOUR, /* Timex: an attribute for each byte, in the bitmap's order */
    MODE_HI_RES,    /* Timex: the even columns, the odd columns, and a byte that gives the ink */
    MODE_GIGASCREEN /* two screens shown by turns */
} Mode;

typedef struct {
    size_t size;
    Mode mode;
    bool ends_in_palette;
} Variant;

static const Variant variants[] = {
    {SCREEN_SIZE, MODE_STANDARD},
    {SCREEN_SIZE + 1, MODE_STANDARD}, /* with the border's colour */
    {SCREEN_SIZE + ULAPLUS_COLOURS, MODE_STANDARD, true},
    {SCREEN_BITMAP_SIZE, MODE_BITMAP_ONLY},
    {TIMEX_SIZE, MODE_HI_COLOUR},
    {TIMEX_SIZE + ULAPLUS_COLOURS, MODE_HI_COLOUR, true},
    {TIMEX_SIZE + 1, MODE_HI_RES},
    {TIMEX_SIZE + 1 + ULAPLUS_COLOURS, MODE_HI_RES},
    {2 * SCREEN_SIZE, MODE_GIGASCREEN},
};

typedef struct {
    const uint8_t *data; /* NULL when the file is not known */
    Mode mode;
    const uint8_t *palette;
} Dump;

static Dump dump_of(GBytes *bytes)
{
    size_t size;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    if (size > PLUS3_HEADER_SIZE && bytes_start_with(bytes, "PLUS3DOS")) {
        /* A disk pads the file to whole records. */
        const size_t length = little_endian_get(data + PLUS3_LENGTH_OFFSET, 4);
        size = (length > PLUS3_HEADER_SIZE ? MIN(length, size) : size) - PLUS3_HEADER_SIZE;
        data += PLUS3_HEADER_SIZE;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(variants); i++) {
        if (variants[i].size != size)
            continue;
        /* A palette of one colour was never set, and would hide the picture. */
        const uint8_t *palette = data + size - ULAPLUS_COLOURS;
        const bool set =
            variants[i].ends_in_palette && memcmp(palette, palette + 1, ULAPLUS_COLOURS - 1) != 0;
        return (Dump){data, variants[i].mode, set ? palette : NULL};
    }
    return (Dump){0};
}

bool scr_file_is_known(GBytes *bytes)
{
    return dump_of(bytes).data != NULL;
}

bool scr_file_copy(GBytes *bytes, uint8_t screen[SCREEN_SIZE])
{
    const Dump dump = dump_of(bytes);
    if (dump.palette || (dump.mode != MODE_STANDARD && dump.mode != MODE_BITMAP_ONLY))
        return false;
    memset(screen, BLACK_ON_WHITE, SCREEN_SIZE);
    memcpy(screen, dump.data, dump.mode == MODE_STANDARD ? SCREEN_SIZE : SCREEN_BITMAP_SIZE);
    return true;
}

/* GGGRRRBB. Blue's third bit is the OR of its two. */
static Colour ulaplus_colour(uint8_t entry)
{
    const int blue = (entry & 3) << 1 | ((entry & 3) != 0);
    return COLOUR_INK | (entry >> 2 & 7) * 0xFF / 7 << 16 | (entry >> 5) * 0xFF / 7 << 8 |
           blue * 0xFF / 7;
}

static Colour colour_of_bit(const Dump *dump, uint8_t bits, int x, uint8_t attribute)
{
    const bool ink = bits << x % 8 & 0x80;
    if (!dump->palette)
        return ink ? attribute_ink(attribute) : attribute_paper(attribute);
    /* Flash and bright choose among four sets of eight inks and eight papers. */
    const uint8_t *set = dump->palette + (attribute >> 6) * 16;
    return ulaplus_colour(ink ? set[attribute & 7] : set[8 + (attribute >> 3 & 7)]);
}

static Colour blend(Colour a, Colour b)
{
    return (a & b) + (((a ^ b) & 0xFEFEFEFE) >> 1);
}

static Colour colour_at(const Dump *dump, int x, int y)
{
    const uint8_t *data = dump->data;
    const int bits = screen_bitmap_offset(x / 8, y), attribute = screen_attribute_offset(x / 8, y);
    switch (dump->mode) {
    case MODE_BITMAP_ONLY: return colour_of_bit(dump, data[bits], x, BLACK_ON_WHITE);
    case MODE_HI_COLOUR: return colour_of_bit(dump, data[bits], x, data[SCREEN_BITMAP_SIZE + bits]);
    case MODE_HI_RES: {
        const int ink = data[TIMEX_SIZE] >> 3 & 7;
        const uint8_t colours = zx_attribute(ink, ZX_WHITE - ink, true);
        const uint8_t half = data[x % 8 < 4 ? bits : SCREEN_BITMAP_SIZE + bits];
        return blend(colour_of_bit(dump, half, 2 * x, colours),
                     colour_of_bit(dump, half, 2 * x + 1, colours));
    }
    case MODE_GIGASCREEN:
        return blend(
            colour_of_bit(dump, data[bits], x, data[attribute]),
            colour_of_bit(dump, data[SCREEN_SIZE + bits], x, data[SCREEN_SIZE + attribute]));
    default: return colour_of_bit(dump, data[bits], x, data[attribute]);
    }
}

Picture *scr_file_draw(GBytes *bytes)
{
    const Dump dump = dump_of(bytes);
    Picture *picture = picture_new(SCREEN_WIDTH, SCREEN_HEIGHT);
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++)
            picture_row(picture, y)[x] = colour_at(&dump, x, y);
    return picture;
}
