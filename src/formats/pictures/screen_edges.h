/* Finds a picture's sharp edges. The shades along one come from smoothing, and are no tones of the
 * picture: dithered, they would fray its lettering. */
#pragma once

#include "render/picture.h"
#include "render/projection.h"

typedef enum { EDGE_NONE, EDGE_DARK_SIDE, EDGE_LIGHT_SIDE } EdgeSide;

typedef struct {
    Colour colour; /* beside an edge, that of the pixel's side, without the smoothing */
    EdgeSide side;
} EdgePixel;

typedef struct ScreenEdges ScreenEdges;

/* Only within `area`, whose own border is no edge. Borrows `picture`. */
ScreenEdges *screen_edges_new(const Picture *picture, Area area);
void screen_edges_free(ScreenEdges *edges);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScreenEdges, screen_edges_free)

/* Where nothing will be dithered, `solid` takes in fainter edges too. */
EdgePixel screen_edges_at(const ScreenEdges *edges, int x, int y, bool solid);

/* Whether the picture is lettering or a logo: edges, and between them flat colours that the
 * Spectrum's can tell apart. */
bool screen_edges_are_artwork(const ScreenEdges *edges);
