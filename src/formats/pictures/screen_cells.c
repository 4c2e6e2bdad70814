#include "formats/pictures/screen_fit.h"

enum { CELL = 8, CELL_PIXELS = CELL * CELL, MAX_FLAT_COLOURS = 4 };

/* How much the speckle of a dither counts against it, beside a wrong mean colour. */
static const float speckle_weight = 0.12F;

/* Scaled so that distance follows what the eye sees. */
typedef struct {
    float red, green, blue;
} Shade;

static Shade shade_of(Colour colour)
{
    return (Shade){0.55F * (colour >> 16 & 0xFF), 0.77F * (colour >> 8 & 0xFF),
                   0.40F * (colour & 0xFF)};
}

static Shade minus(Shade a, Shade b)
{
    return (Shade){a.red - b.red, a.green - b.green, a.blue - b.blue};
}

static float dot(Shade a, Shade b)
{
    return a.red * b.red + a.green * b.green + a.blue * b.blue;
}

/* Whether some emulator might draw one of the Spectrum's colours so. */
static bool is_spectrum_colour(Colour colour)
{
    for (int shift = 0; shift < 24; shift += 8)
        if ((colour >> shift & 0xFF) >= 0x28 && (colour >> shift & 0xFF) < 0xB0)
            return false;
    return true;
}

static bool is_flat(const Colour pixels[CELL_PIXELS])
{
    int colours = 0;
    for (int i = 0; i < CELL_PIXELS; i++) {
        int first = 0;
        while (pixels[first] != pixels[i])
            first++;
        colours += first == i;
        if (colours > MAX_FLAT_COLOURS || !is_spectrum_colour(pixels[i]))
            return false;
    }
    return true;
}

/* Finds the share of ink that each pixel wants, and returns how badly the attribute fits. */
static float mix(const Colour pixels[CELL_PIXELS], uint8_t attribute, bool flat,
                 float shares[CELL_PIXELS])
{
    const Shade paper = shade_of(attribute_paper(attribute));
    const Shade span = minus(shade_of(attribute_ink(attribute)), paper);
    const float length = dot(span, span);
    float cost = 0;
    for (int i = 0; i < CELL_PIXELS; i++) {
        const Shade offset = minus(shade_of(pixels[i]), paper);
        const float along = dot(offset, span), exact = CLAMP(along / length, 0, 1);
        const float share = flat ? (float)(exact > 0.5F) : exact;
        cost += dot(offset, offset) - 2 * share * along + share * share * length +
                speckle_weight * share * (1 - share) * length;
        shares[i] = share;
    }
    return cost;
}

/* Bayer's ordered dither, which looks calm and suits a cell of 8x8. */
static float threshold(int x, int y)
{
    int rank = 0;
    for (int bit = 0; bit < 3; bit++)
        rank = rank << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
    return (rank + 0.5F) / CELL_PIXELS;
}

static void fit_cell(const Colour pixels[CELL_PIXELS], uint8_t *screen, int column, int top)
{
    const bool flat = is_flat(pixels);
    float shares[CELL_PIXELS], least = G_MAXFLOAT;
    uint8_t best = 0;
    for (int attribute = 0; attribute < ATTRIBUTE_FLASH; attribute++) {
        if ((attribute & 7) >= (attribute >> 3 & 7))
            continue; /* the darker colour is the ink */
        const float cost = mix(pixels, attribute, flat, shares);
        if (cost < least) {
            least = cost;
            best = attribute;
        }
    }
    mix(pixels, best, flat, shares);
    screen[screen_attribute_offset(column, top)] = best;
    for (int y = 0; y < CELL; y++) {
        uint8_t bits = 0;
        for (int x = 0; x < CELL; x++)
            bits = bits << 1 | (shares[y * CELL + x] > threshold(x, y));
        screen[screen_bitmap_offset(column, top + y)] = bits;
    }
}

void screen_fit_cells(const Picture *picture, uint8_t screen[SCREEN_SIZE])
{
    for (int top = 0; top < SCREEN_HEIGHT; top += CELL)
        for (int column = 0; column < SCREEN_COLUMNS; column++) {
            Colour wanted[CELL_PIXELS], shown[CELL_PIXELS];
            for (int y = 0; y < CELL; y++) {
                memcpy(wanted + y * CELL, picture_row(picture, top + y) + column * CELL,
                       CELL * sizeof(Colour));
                screen_draw_byte(screen[screen_bitmap_offset(column, top + y)],
                                 screen[screen_attribute_offset(column, top)], false,
                                 shown + y * CELL);
            }
            if (memcmp(wanted, shown, sizeof wanted) != 0)
                fit_cell(wanted, screen, column, top);
        }
}
