#include "formats/pictures/screen_fit.h"

#include "formats/pictures/channels.h"
#include "formats/pictures/screen_edges.h"

enum { CELL = 8, CELL_PIXELS = CELL * CELL, MAX_FLAT_COLOURS = 4 };

/* Values of a channel. */
enum { MOST_UNLIT = 0x27, LEAST_LIT = 0xB0, BETWEEN_BRIGHTNESSES = 0xEB, MOST_TINT_IN_GREY = 8 };

/* How much the speckle of a dither counts against it, beside a wrong mean colour. */
static const float speckle_weight = 0.12F;

/* Less of a colour than this would be stray dots, and not a tone; more so beside lettering. */
static const float least_share = 0.06F, least_share_by_edges = 0.22F;

/* Lettering whose colour lies between two of the Spectrum's keeps to the one that it began in. */
static const float kept_colours_discount = 0.6F;

/* Scaled so that distance follows what the eye sees. */
typedef struct {
    float red, green, blue;
} Shade;

/* Four pixels at a time. */
typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Mask __attribute__((vector_size(16)));
enum { LANES = 4, GROUPS = CELL_PIXELS / LANES };

/* What a cell should look like. A pixel's share of ink is held between `least` and `most`. */
typedef struct {
    Floats red[GROUPS], green[GROUPS], blue[GROUPS], least[GROUPS], most[GROUPS];
    bool solid; /* each share is 0 or 1 */
    int edge_count;
} Wish;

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
        if ((colour >> shift & 0xFF) > MOST_UNLIT && (colour >> shift & 0xFF) < LEAST_LIT)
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

static bool is_in_palette(const Colour pixels[CELL_PIXELS])
{
    for (int i = 0; i < CELL_PIXELS; i++) {
        int index = 0;
        while (index < SPECTRUM_COLOUR_COUNT && spectrum_palette[index] != pixels[i])
            index++;
        if (index == SPECTRUM_COLOUR_COUNT)
            return false;
    }
    return true;
}

static bool is_grey(const Colour pixels[CELL_PIXELS])
{
    for (int i = 0; i < CELL_PIXELS; i++)
        if (greatest_difference(pixels[i], channel(pixels[i], 1) * 0x010101) > MOST_TINT_IN_GREY)
            return false;
    return true;
}

static Floats clamp(Floats value, Floats least, Floats most)
{
    const Mask under = value<least, over = value> most;
    return (Floats)(((Mask)least & under) | ((Mask)most & over) | ((Mask)value & ~(under | over)));
}

/* Finds the share of ink that each pixel wants, and returns how badly the attribute fits. */
static float mix(const Wish *wish, uint8_t attribute, Floats shares[GROUPS])
{
    const Shade paper = shade_of(attribute_paper(attribute));
    const Shade span = minus(shade_of(attribute_ink(attribute)), paper);
    const float length = dot(span, span), steepness = (wish->solid ? 1e6F : 1) / length;
    Floats costs = {0};
    for (int i = 0; i < GROUPS; i++) {
        const Floats red = wish->red[i] - paper.red, green = wish->green[i] - paper.green,
                     blue = wish->blue[i] - paper.blue;
        const Floats along = red * span.red + green * span.green + blue * span.blue;
        const Floats share =
            clamp((along - length / 2) * steepness + 0.5F, wish->least[i], wish->most[i]);
        costs += red * red + green * green + blue * blue - 2 * share * along +
                 share * length * (share + speckle_weight * (1 - share));
        shares[i] = share;
    }
    return costs[0] + costs[1] + costs[2] + costs[3];
}

/* Which attributes a cell may take, and those that it leans to. */
typedef struct {
    int first, end;
    bool grey; /* which dots of blue or yellow would tint */
    uint8_t favoured[2];
} Choice;

static uint8_t best_attribute(const Wish *wish, Choice choice)
{
    Floats shares[GROUPS];
    float least = G_MAXFLOAT;
    uint8_t best = 0;
    for (int attribute = choice.first; attribute < choice.end; attribute++) {
        if ((attribute & 7) >= (attribute >> 3 & 7))
            continue; /* the darker colour is the ink */
        if (choice.grey && (attribute & ~ATTRIBUTE_BRIGHT) != BLACK_ON_WHITE)
            continue;
        const bool favoured = attribute == choice.favoured[0] || attribute == choice.favoured[1];
        const float cost = mix(wish, attribute, shares) * (favoured ? kept_colours_discount : 1);
        if (cost < least) {
            least = cost;
            best = attribute;
        }
    }
    return best;
}

static void wish_for(Wish *wish, int index, EdgePixel pixel)
{
    const int group = index / LANES, lane = index % LANES;
    const Shade shade = shade_of(pixel.colour);
    wish->red[group][lane] = shade.red;
    wish->green[group][lane] = shade.green;
    wish->blue[group][lane] = shade.blue;
    wish->least[group][lane] = pixel.side == EDGE_DARK_SIDE;
    wish->most[group][lane] = pixel.side != EDGE_LIGHT_SIDE;
    wish->edge_count += pixel.side != EDGE_NONE;
}

typedef struct {
    const Picture *picture;
    const ScreenEdges *edges;
    ScreenDither dither;
    bool is_smooth; /* artwork in which a shade is like one of the Spectrum's only by chance */
    bool bright;    /* throughout, when there is no dither to hide a change */
    uint8_t *screen;
    float shares[SCREEN_HEIGHT][SCREEN_WIDTH]; /* of ink */
    /* The attributes of the last cell with edges in this row of cells, and in each column. */
    uint8_t last_across, last_down[SCREEN_COLUMNS];
} Fitting;

/* Chooses the attribute, and leaves the bitmap for later. */
static void fit_cell(Fitting *fitting, int column, int top)
{
    uint8_t *attribute = &fitting->screen[screen_attribute_offset(column, top)];
    Colour wanted[CELL_PIXELS], shown[CELL_PIXELS];
    for (int y = 0; y < CELL; y++) {
        const uint8_t bits = fitting->screen[screen_bitmap_offset(column, top + y)];
        memcpy(wanted + y * CELL, picture_row(fitting->picture, top + y) + column * CELL,
               CELL * sizeof(Colour));
        screen_draw_byte(bits, *attribute, false, shown + y * CELL);
        for (int x = 0; x < CELL; x++)
            fitting->shares[top + y][column * CELL + x] = bits >> (CELL - 1 - x) & 1;
    }
    if (memcmp(wanted, shown, sizeof wanted) == 0)
        return;

    const bool flat = is_flat(wanted) && (!fitting->is_smooth || is_in_palette(wanted));
    const bool undithered = !flat && fitting->dither == DITHER_NONE;
    Wish wish = {.solid = flat || undithered};
    for (int i = 0; i < CELL_PIXELS; i++)
        wish_for(&wish, i,
                 flat ? (EdgePixel){wanted[i], EDGE_NONE}
                      : screen_edges_at(fitting->edges, column * CELL + i % CELL, top + i / CELL,
                                        undithered));
    const int first = fitting->bright ? ATTRIBUTE_BRIGHT : 0;
    *attribute = best_attribute(
        &wish, undithered ? (Choice){first,
                                     first + ATTRIBUTE_BRIGHT,
                                     is_grey(wanted),
                                     {fitting->last_across, fitting->last_down[column]}}
                          : (Choice){0, ATTRIBUTE_FLASH, is_grey(wanted)});
    if (wish.edge_count > 0)
        fitting->last_across = *attribute;
    fitting->last_down[column] = wish.edge_count > 0 ? *attribute : 0;

    Floats shares[GROUPS];
    mix(&wish, *attribute, shares);
    const float least = wish.edge_count >= CELL ? least_share_by_edges : least_share;
    for (int i = 0; i < CELL_PIXELS; i++) {
        const float share = shares[i / LANES][i % LANES];
        fitting->shares[top + i / CELL][column * CELL + i % CELL] = share < least       ? 0
                                                                    : share > 1 - least ? 1
                                                                                        : share;
    }
}

/* Bayer's ordered dither, which looks calm and suits a cell of 8x8. */
static float threshold(int x, int y)
{
    int rank = 0;
    for (int bit = 0; bit < 3; bit++)
        rank = rank << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
    return (rank + 0.5F) / CELL_PIXELS;
}

/* Floyd and Steinberg's error diffusion, there and back. Rows have a spare place at each end. */
typedef struct {
    float rows[2][SCREEN_WIDTH + 2];
} Errors;

static bool diffuse(Errors *errors, int x, int y, float share)
{
    const int ahead = y % 2 ? -1 : 1;
    float *here = &errors->rows[y % 2][x + 1], *below = &errors->rows[!(y % 2)][x + 1];
    const float wanted = share + *here;
    const float error = (wanted - (float)(wanted > 0.5F)) / 16;
    here[ahead] += 7 * error;
    below[-ahead] += 3 * error;
    below[0] += 5 * error;
    below[ahead] += error;
    return wanted > 0.5F;
}

static void draw_bitmap(const Fitting *fitting)
{
    Errors errors = {0};
    memset(fitting->screen, 0, SCREEN_BITMAP_SIZE);
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int i = 0; i < SCREEN_WIDTH; i++) {
            const int x = y % 2 ? SCREEN_WIDTH - 1 - i : i;
            const float share = fitting->shares[y][x];
            const bool ink = share == 0 || share == 1              ? share == 1
                             : fitting->dither == DITHER_DIFFUSION ? diffuse(&errors, x, y, share)
                                                                   : share > threshold(x, y);
            fitting->screen[screen_bitmap_offset(x / CELL, y)] |= ink << (CELL - 1 - x % CELL);
        }
        memset(errors.rows[y % 2], 0, sizeof errors.rows[0]);
    }
}

/* A screenshot has only some emulator's palette. */
static bool is_unlike_a_screenshot(const Picture *picture)
{
    Colour seen[SPECTRUM_COLOUR_COUNT];
    int count = 0;
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++) {
        int index = 0;
        while (index < count && seen[index] != picture->pixels[i])
            index++;
        if (index == SPECTRUM_COLOUR_COUNT || !is_spectrum_colour(picture->pixels[i]))
            return true;
        seen[index] = picture->pixels[i];
        count = MAX(count, index + 1);
    }
    return false;
}

/* Whether more of the picture is nearer to the bright colours than to the others. */
static bool is_mostly_bright(const Picture *picture)
{
    int lead = 0;
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++) {
        const int peak = colour_peak(picture->pixels[i]);
        lead += peak >= BETWEEN_BRIGHTNESSES ? 2 : peak >= LEAST_LIT ? -1 : 0;
    }
    return lead > 0;
}

void screen_fit_cells(const Picture *picture, Area shown, ScreenDither dither,
                      uint8_t screen[SCREEN_SIZE])
{
    g_autoptr(ScreenEdges) edges = screen_edges_new(picture, shown);
    g_autofree Fitting *fitting = g_new0(Fitting, 1);
    fitting->picture = picture;
    fitting->edges = edges;
    fitting->screen = screen;
    fitting->bright = is_mostly_bright(picture);
    fitting->dither = dither != DITHER_AUTOMATIC        ? dither
                      : screen_edges_are_artwork(edges) ? DITHER_NONE
                                                        : DITHER_ORDERED;
    fitting->is_smooth = fitting->dither == DITHER_NONE && is_unlike_a_screenshot(picture);
    for (int top = 0; top < SCREEN_HEIGHT; top += CELL) {
        fitting->last_across = 0;
        for (int column = 0; column < SCREEN_COLUMNS; column++)
            fit_cell(fitting, column, top);
    }
    draw_bitmap(fitting);
}
