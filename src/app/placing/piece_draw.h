/* The marks that a map puts over things and chasers. */
#pragma once

#include "app/map/map_draw.h"
#include "game/piece.h"

/* Its frame, seen through, in its place. */
void piece_draw_ghost(FmMapCanvas *canvas, cairo_t *cairo, const Game *game, Piece piece);

/* A flip's box, which is dashed while it is empty, or a guard's arrow. */
void piece_draw_outline(FmMapCanvas *canvas, cairo_t *cairo, Piece piece, bool full);

/* A line whose dashes tell the family. A `strong` one is unbroken. */
void piece_draw_link(FmMapCanvas *canvas, cairo_t *cairo, Piece from, Piece to, bool strong);

/* Its number over it, on a shape that tells the family: round, square or a diamond. `layout` is
 * from piece_badge_layout(). */
void piece_draw_badge(FmMapCanvas *canvas, cairo_t *cairo, PangoLayout *layout, Piece piece);
PangoLayout *piece_badge_layout(FmMapCanvas *canvas, int number);
