#include "app/sprites/sprite_drawing.h"

#include "app/sprites/pixel_swatch.h"
#include "game/sprite_edit/frames.h"

static const GdkRGBA onion_colour = {0.11F, 0.44F, 0.85F, 0.8F}, axis_colour = {0.9F, 0.38F, 0, 1},
                     grid_colour = {0.5F, 0.5F, 0.5F, 0.45F};

static bool is_paintable(const FmSpriteEditor *editor, int x, int y)
{
    const Easel *easel = editor->easel;
    return easel->is_block && !easel->is_letter ? block_hexagon_contains(x, y)
                                                : region_contains(easel_whole(easel), x, y);
}

static void draw_pixels(cairo_t *cairo, const FmSpriteEditor *editor, Plane plane, double cell)
{
    const bool all_states = plane == PLANE_PICTURE && !editor->easel->is_block;
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++) {
            const Pixel pixel = sprite_pixel(easel_sprite(editor->easel), x, y);
            if (is_paintable(editor, x, y))
                fm_draw_pixel_state(cairo, all_states ? pixel : pixel_on_plane(plane, pixel),
                                    x * cell, y * cell, cell);
        }
}

/* The ink of the other frame, or of the default font's letter, as a diamond in each pixel. */
static void draw_onion_skin(cairo_t *cairo, const FmSpriteEditor *editor, double cell)
{
    const int other = frame_before(editor->frame);
    if (other < 0 && !editor->easel->is_letter)
        return;
    const Sprite ghost = editor->easel->is_letter
                             ? sprite_from_glyph(font_get(&(GameFont){0}, editor->letter))
                             : game_frame(fm_document_get_game(editor->document), other);
    const double reach = 0.3 * cell;
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++) {
            if (!pixel_is_ink(sprite_pixel(&ghost, x, y)))
                continue;
            cairo_move_to(cairo, (x + 0.5) * cell - reach, (y + 0.5) * cell);
            cairo_rel_line_to(cairo, reach, -reach);
            cairo_rel_line_to(cairo, reach, reach);
            cairo_rel_line_to(cairo, -reach, reach);
        }
    gdk_cairo_set_source_rgba(cairo, &onion_colour);
    cairo_fill(cairo);
}

/* Without the grid, only the picture's own edge is drawn. */
static void draw_grid(cairo_t *cairo, const FmSpriteEditor *editor, bool inner, double cell)
{
    for (int y = 0; y <= SPRITE_SIDE; y++)
        for (int x = 0; x <= SPRITE_SIDE; x++) {
            const bool here = is_paintable(editor, x, y);
            if (here != is_paintable(editor, x - 1, y) || (here && inner))
                cairo_rectangle(cairo, x * cell, y * cell, 1, cell);
            if (here != is_paintable(editor, x, y - 1) || (here && inner))
                cairo_rectangle(cairo, x * cell, y * cell, cell, 1);
        }
    gdk_cairo_set_source_rgba(cairo, &grid_colour);
    cairo_fill(cairo);
}

static void draw_axes(cairo_t *cairo, const Easel *easel, double side)
{
    if (easel->mirror_across)
        cairo_rectangle(cairo, side / 2 - 1, 0, 2, side);
    if (easel->mirror_down)
        cairo_rectangle(cairo, 0, side / 2 - 1, side, 2);
    gdk_cairo_set_source_rgba(cairo, &axis_colour);
    cairo_fill(cairo);
}

static void outline(cairo_t *cairo, Region region, double cell, double inset, double grey)
{
    cairo_rectangle(cairo, region.x * cell + inset, region.y * cell + inset,
                    region.width * cell + 1 - 2 * inset, region.height * cell + 1 - 2 * inset);
    cairo_set_source_rgb(cairo, grey, grey, grey);
    cairo_stroke(cairo);
}

void fm_draw_sprite_plane(cairo_t *cairo, const FmSpriteEditor *editor, Plane plane, double cell)
{
    draw_pixels(cairo, editor, plane, cell);
    if (editor->onion_skin && plane == PLANE_PICTURE)
        draw_onion_skin(cairo, editor, cell);
    draw_grid(cairo, editor, editor->grid, cell);
    draw_axes(cairo, editor->easel, easel_side(editor->easel) * cell);

    if (editor->cursor_shown && is_paintable(editor, editor->cursor.x, editor->cursor.y)) {
        const Region cursor = {editor->cursor.x, editor->cursor.y, 1, 1};
        cairo_set_line_width(cairo, 1);
        outline(cairo, cursor, cell, 0.5, 0);
        outline(cairo, cursor, cell, 1.5, 1);
    }
    const Region selection = editor->easel->work.selection;
    if (selection.width) {
        cairo_set_line_width(cairo, 2);
        outline(cairo, selection, cell, 1, 1);
        cairo_set_dash(cairo, (const double[]){4}, 1, 0);
        outline(cairo, selection, cell, 1, 0);
    }
}
