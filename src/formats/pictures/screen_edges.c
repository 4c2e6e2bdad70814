#include "formats/pictures/screen_edges.h"

#include "formats/pictures/channels.h"

enum { REACH = 2, HUE_COUNT = 8 };

/* Differences of a channel, or of lightness, within reach of a pixel. */
enum { FLAT = 14, FAINT_EDGE = 72, EDGE_IN_LIGHTNESS = 120, FULL_EDGE = 200 };

/* Two flat colours that differ by more than this are meant to look different. */
enum { DISTINCT = 28 };

/* Each is a colour with its lightness in place of its alpha, so that the lighter is the greater. */
typedef struct {
    uint32_t darkest, lightest;
} Range;

struct ScreenEdges {
    const Picture *picture;
    Area area;
    Range *ranges; /* of what is within reach of each pixel of the area */
};

static Range range_join(Range a, Range b)
{
    return (Range){MIN(a.darkest, b.darkest), MAX(a.lightest, b.lightest)};
}

/* Each range takes in its neighbours', across or down. */
static Range *widen(const Range *ranges, Area area, bool across)
{
    Range *wide = g_new(Range, (size_t)area.width * area.height);
    const int step = across ? 1 : area.width, count = across ? area.width : area.height;
    for (int y = 0, i = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++, i++) {
            const int at = across ? x : y;
            Range range = ranges[i];
            for (int k = MAX(-REACH, -at); k <= MIN(REACH, count - 1 - at); k++)
                range = range_join(range, ranges[i + k * step]);
            wide[i] = range;
        }
    return wide;
}

ScreenEdges *screen_edges_new(const Picture *picture, Area area)
{
    g_autofree Range *own = g_new0(Range, (size_t)area.width * area.height);
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++) {
            const Colour colour = picture_row(picture, area.y + y)[area.x + x];
            const uint32_t ranked = (uint32_t)colour_lightness(colour) << 24 | (colour & 0xFFFFFF);
            own[y * area.width + x] = (Range){ranked, ranked};
        }
    g_autofree Range *across = widen(own, area, true);
    ScreenEdges *edges = g_new(ScreenEdges, 1);
    *edges = (ScreenEdges){picture, area, widen(across, area, false)};
    return edges;
}

void screen_edges_free(ScreenEdges *edges)
{
    g_free(edges->ranges);
    g_free(edges);
}

/* A stroke thinner than a pixel never reaches its own colour, so that is found by going on. */
static Colour at_full_contrast(Colour colour, Colour other, int contrast)
{
    Colour full = COLOUR_INK;
    for (int i = 0; i < 3; i++) {
        const int value = channel(other, i) + (channel(colour, i) - channel(other, i)) *
                                                  MAX(FULL_EDGE, contrast) / contrast;
        full |= CLAMP(value, 0, 0xFF) << 8 * i;
    }
    return full;
}

EdgePixel screen_edges_at(const ScreenEdges *edges, int x, int y, bool solid)
{
    const EdgePixel plain = {picture_row(edges->picture, y)[x], EDGE_NONE};
    const int u = x - edges->area.x, v = y - edges->area.y;
    if (u < 0 || v < 0 || u >= edges->area.width || v >= edges->area.height)
        return plain;
    const Range range = edges->ranges[v * edges->area.width + u];
    const int darkest = range.darkest >> 24, lightest = range.lightest >> 24;
    const int contrast = greatest_difference(range.darkest, range.lightest);
    if (solid ? contrast < FAINT_EDGE
              : contrast < FULL_EDGE && lightest - darkest < EDGE_IN_LIGHTNESS)
        return plain;
    const bool is_light = 2 * colour_lightness(plain.colour) > darkest + lightest;
    const Colour own = is_light ? range.lightest : range.darkest,
                 other = is_light ? range.darkest : range.lightest;
    return (EdgePixel){solid ? at_full_contrast(own, other, contrast) : own | COLOUR_INK,
                       is_light ? EDGE_LIGHT_SIDE : EDGE_DARK_SIDE};
}

/* The nearest of the Spectrum's eight. */
static int hue_of(Colour colour)
{
    int hue = 0;
    for (int i = 0; i < 3; i++)
        hue |= (channel(colour, i) >= 0x70) << i;
    return hue;
}

bool screen_edges_are_artwork(const ScreenEdges *edges)
{
    const int count = edges->area.width * edges->area.height;
    /* The commonest flat colour of each hue, by Boyer and Moore's vote. */
    Colour usual[HUE_COUNT] = {0};
    int leads[HUE_COUNT] = {0};
    int flat = 0, on_edges = 0, merged_edges = 0, merged_flat = 0;
    for (int i = 0; i < count; i++) {
        const Range range = edges->ranges[i];
        const int contrast = greatest_difference(range.darkest, range.lightest);
        const int hue = hue_of(range.darkest);
        if (contrast >= FAINT_EDGE) {
            on_edges++;
            merged_edges += hue == hue_of(range.lightest);
        } else if (contrast <= FLAT) {
            flat++;
            if (leads[hue] == 0)
                usual[hue] = range.darkest;
            leads[hue] += greatest_difference(usual[hue], range.darkest) <= FLAT ? 1 : -1;
        }
    }
    for (int i = 0; i < count; i++) {
        const Range range = edges->ranges[i];
        merged_flat += greatest_difference(range.darkest, range.lightest) <= FLAT &&
                       greatest_difference(usual[hue_of(range.darkest)], range.darkest) > DISTINCT;
    }
    return on_edges > 0 && flat > count / 4 &&
           count - flat - on_edges < MIN(count / 10, on_edges) && merged_edges < on_edges / 4 &&
           merged_flat < flat / 25;
}
