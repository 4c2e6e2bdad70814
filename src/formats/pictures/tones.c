#include "formats/pictures/tones.h"

#include "formats/pictures/channels.h"
#include "render/projection.h"

#define MAGENTA ((Colour)0xFFFF00FF)

enum { MIDDLE = 0x80, NEARLY_BLACK = 0x28, NEARLY_GREY = 0x40 };

/* How far apart two samples of one colour may be. JPEG keeps lightness far better than hue. */
typedef struct {
    int lightness, channel;
} Margin;

/* Both are COLOUR_CLEAR when nothing shows. */
typedef struct {
    Colour darkest, lightest;
} Range;

static Margin margin_for(bool lossy)
{
    return lossy ? (Margin){40, 160} : (Margin){10, 16};
}

static bool shows(Colour colour)
{
    return colour >> 24 >= MIDDLE;
}

static int squared_distance(Colour a, Colour b)
{
    int sum = 0;
    for (int i = 0; i < 3; i++)
        sum += (channel(a, i) - channel(b, i)) * (channel(a, i) - channel(b, i));
    return sum;
}

static int lighter_by(Colour a, Colour b)
{
    return colour_lightness(a) - colour_lightness(b);
}

static bool alike(Colour a, Colour b, Margin margin)
{
    return ABS(lighter_by(a, b)) <= margin.lightness && greatest_difference(a, b) <= margin.channel;
}

static bool has_two_tones(Range range, Margin margin)
{
    return lighter_by(range.lightest, range.darkest) > 2 * margin.lightness;
}

static void range_add(Range *range, Colour colour)
{
    if (!range->darkest || lighter_by(range->darkest, colour) > 0)
        range->darkest = colour;
    if (!range->lightest || lighter_by(colour, range->lightest) > 0)
        range->lightest = colour;
}

static Range range_in(const Picture *picture, Area area)
{
    Range range = {0};
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (shows(picture_row(picture, y)[x]))
                range_add(&range, picture_row(picture, y)[x]);
    return range;
}

static Range range_without(const Picture *picture, Colour key, Margin margin)
{
    Range range = {0};
    for (int i = 0; i < picture->width * picture->height; i++)
        if (!alike(picture->pixels[i], key, margin))
            range_add(&range, picture->pixels[i]);
    return range;
}

static Area whole(const Picture *picture)
{
    return (Area){0, 0, picture->width, picture->height};
}

/* Row by row, and then an empty area. */
static Area frame_area(const Picture *picture, int side, int index)
{
    const int across = (picture->width + side - 1) / side;
    return area_intersect((Area){index % across * side, index / across * side, side, side},
                          whole(picture));
}

/* The colour that at least half of the frames' corners have, or else COLOUR_CLEAR. */
static Colour background_of(const Picture *picture, int frame_side, Margin margin)
{
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(Colour));
    Area frame;
    for (int i = 0; !area_is_empty(frame = frame_area(picture, frame_side, i)); i++)
        for (int corner = 0; corner < 4; corner++)
            g_array_append_val(
                corners,
                picture_row(picture, frame.y + corner / 2 *
                                                   (frame.height -
                                                    1))[frame.x + corner % 2 * (frame.width - 1)]);
    Colour best = COLOUR_CLEAR;
    unsigned most = corners->len / 2 - 1;
    for (unsigned i = 0; i < corners->len; i++) {
        unsigned count = 0;
        for (unsigned j = 0; j < corners->len; j++)
            count +=
                alike(g_array_index(corners, Colour, i), g_array_index(corners, Colour, j), margin);
        if (count > most) {
            most = count;
            best = g_array_index(corners, Colour, i);
        }
    }
    return best;
}

/* A background that is black, or the lightest tone, or one of only two, may as well be the ink or
 * the paper. Magenta is a key by custom. */
static Colour key_of(const Picture *picture, int frame_side, Margin margin)
{
    const Colour background = background_of(picture, frame_side, margin);
    if (background) {
        const Range rest = range_without(picture, background, margin);
        if (greatest_difference(background, MAGENTA) <= margin.lightness ||
            (has_two_tones(rest, margin) &&
             greatest_difference(background, COLOUR_INK) > NEARLY_BLACK &&
             lighter_by(rest.lightest, background) > margin.lightness))
            return background;
    }
    return COLOUR_CLEAR;
}

void tones_clear_key(Picture *picture, int frame_side, bool lossy)
{
    const int count = picture->width * picture->height;
    for (int i = 0; i < count; i++)
        if (!shows(picture->pixels[i]))
            return;
    const Margin margin = margin_for(lossy);
    Colour key = key_of(picture, frame_side, margin);
    /* A piece cut from a keyed sheet need not have the key at its corners. */
    if (!key && !lossy && has_two_tones(range_without(picture, MAGENTA, margin), margin))
        key = MAGENTA;
    for (int i = 0; key && i < count; i++)
        if (alike(picture->pixels[i], key, margin))
            picture->pixels[i] = COLOUR_CLEAR;
}

/* With no other tone to judge by, only white and its like are paper. */
static bool is_paper_alone(Colour colour)
{
    const int lightness = colour_lightness(colour);
    return lightness >= MIDDLE && greatest_difference(colour, lightness * 0x010101) < NEARLY_GREY;
}

/* A strong green is lighter than half way from black to white, but is nearer to black. */
static bool is_ink(Colour colour, Range range)
{
    return lighter_by(colour, range.darkest) < lighter_by(range.lightest, colour) ||
           squared_distance(colour, range.darkest) < squared_distance(colour, range.lightest);
}

void tones_separate(Picture *picture, int frame_side, bool lossy)
{
    const Margin margin = margin_for(lossy);
    const Range all = range_in(picture, whole(picture));
    const bool all_ink = !has_two_tones(all, margin) && !is_paper_alone(all.lightest);
    Area frame;
    for (int i = 0; !area_is_empty(frame = frame_area(picture, frame_side, i)); i++) {
        const Range range = {range_in(picture, frame).darkest, all.lightest};
        const bool has_ink = has_two_tones(range, margin);
        for (int y = frame.y; y < frame.y + frame.height; y++)
            for (int x = frame.x; x < frame.x + frame.width; x++) {
                Colour *pixel = picture_row(picture, y) + x;
                const bool ink = all_ink || (has_ink && is_ink(*pixel, range));
                *pixel = !shows(*pixel) ? COLOUR_CLEAR : ink ? COLOUR_INK : COLOUR_PAPER;
            }
    }
}
