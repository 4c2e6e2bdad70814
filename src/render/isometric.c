#include "render/isometric.h"

#include "render/column.h"
#include "render/cube.h"
#include "rules/place.h"

typedef struct {
    int64_t order;
    const Figure *figure;
} QueuedFigure;

typedef struct {
    Sheet *sheet;
    const Scene *scene;
    int first_row, last_row, first_column, last_column; /* the places that touch the sheet */
    uint8_t *shown; /* for each place, the heights at which a block can be seen */
    Voxel onward;   /* the step to the next place in a row */
    int solid_top;  /* the highest height that hides what is behind it */
    const QueuedFigure *next_figure, *end_of_figures;
} StampPainter;

static int64_t drawing_order(int height, int row, int column)
{
    return ((int64_t)height * (1 << 20) + row) * (1 << 20) + column;
}

static inline Voxel voxel_at_place(int view, int row, int column, int height)
{
    const int ground_row = row - PLACE_ROW(0, 0, height);
    const int u = (column - ground_row) / 2, v = (column + ground_row) / 2;
    return (Voxel){VIEW_DX(view, u, v), VIEW_DY(view, u, v), height};
}

static int compare_figures(const void *left, const void *right)
{
    const QueuedFigure *a = left, *b = right;
    if (a->order != b->order)
        return a->order < b->order ? -1 : 1;
    return (a->figure > b->figure) - (a->figure < b->figure);
}

static QueuedFigure *queue_figures(const Scene *scene)
{
    QueuedFigure *queue = g_new(QueuedFigure, scene->figure_count + 1);
    for (int i = 0; i < scene->figure_count; i++) {
        const Figure *figure = &scene->figures[i];
        const Area stamp = projection_stamp(scene->view, figure->at);
        queue[i] = (QueuedFigure){
            drawing_order(figure->at.z, stamp.y / PLACE_HEIGHT, stamp.x / PLACE_WIDTH), figure};
    }
    qsort(queue, scene->figure_count, sizeof *queue, compare_figures);
    return queue;
}

/* Draws the figures that come before the block at `order`, or in its stead. True if one does that.
 */
static bool draw_figures_up_to(StampPainter *painter, int64_t order)
{
    bool replaced = false;
    const bool share = painter->scene->figures_share_places;
    while (painter->next_figure < painter->end_of_figures &&
           painter->next_figure->order <= order - share) {
        const QueuedFigure *queued = painter->next_figure++;
        if (share || painter->next_figure == painter->end_of_figures ||
            queued[1].order != queued->order)
            sheet_draw_figure(painter->sheet, painter->scene, queued->figure);
        replaced = queued->order == order;
    }
    return replaced;
}

/* A row's places are in every other column. */
static int first_column_of(const StampPainter *painter, int row)
{
    return painter->first_column + ((painter->first_column ^ row) & 1);
}

static int places_in_a_row(const StampPainter *painter)
{
    return (painter->last_column - painter->first_column) / 2 + 1;
}

static uint8_t *shown_in_row(const StampPainter *painter, int row)
{
    return painter->shown + (size_t)(row - painter->first_row) * places_in_a_row(painter);
}

/* Returns the heights that are shown anywhere. A solid block hides all those at its place below. */
static uint8_t find_shown(StampPainter *painter)
{
    /* Each cell is read once: at the height z it is at the place that it has on the ground, moved
     * up by z heights' rows. */
    const int rise = -PLACE_ROW(0, 0, 1), width = places_in_a_row(painter);
    const Scene scene = *painter->scene;
    const Voxel onward = painter->onward;
    g_autofree uint8_t *columns = g_malloc0(width);
    for (int row = painter->first_row; row <= painter->last_row + rise * (CITY_HEIGHT - 1); row++) {
        Voxel at = voxel_at_place(scene.view, row, first_column_of(painter, row), 0);
        uint8_t in_row = 0;
        for (int i = 0; i < width; i++, at.x += onward.x, at.y += onward.y)
            in_row |= columns[i] = scene_column(&scene, at.x, at.y);
        for (int z = 0; z < CITY_HEIGHT; z++) {
            const int raised = row - rise * z;
            if (!(in_row >> z & 1) || raised < painter->first_row || raised > painter->last_row)
                continue;
            uint8_t *shown = shown_in_row(painter, raised);
            const uint8_t bit = 1 << z, ghosts = z > painter->solid_top ? COLUMN_FULL : 0;
            for (int i = 0; i < width; i++)
                shown[i] = columns[i] & bit ? (shown[i] & ghosts) | bit : shown[i];
        }
    }
    uint8_t anywhere = 0;
    for (const uint8_t *shown = painter->shown, *end = shown_in_row(painter, painter->last_row + 1);
         shown < end; shown++)
        anywhere |= *shown;
    return anywhere;
}

static void draw_layer(StampPainter *painter, int z, const Stamp stamps[STYLE_COUNT])
{
    const Scene *scene = painter->scene;
    const Voxel onward = painter->onward;
    for (int row = painter->first_row; row <= painter->last_row; row++) {
        const uint8_t *shown = shown_in_row(painter, row);
        const int first = first_column_of(painter, row);
        const Voxel start = voxel_at_place(scene->view, row, first, z);
        for (int i = 0, column = first; column <= painter->last_column; i++, column += 2)
            if (shown[i] >> z & 1 && !draw_figures_up_to(painter, drawing_order(z, row, column)))
                sheet_stamp(painter->sheet,
                            &stamps[scene_style(scene, start.x + i * onward.x,
                                                start.y + i * onward.y, 1 << z)],
                            column * PLACE_WIDTH, row * PLACE_HEIGHT);
    }
}

static void draw_blocks(StampPainter *painter)
{
    const Scene *scene = painter->scene;
    const int top = scene->upper == UPPER_HIDDEN ? painter->solid_top : CITY_HEIGHT - 1;
    Stamp stamps[STYLE_COUNT];
    g_autofree uint8_t *shown =
        g_malloc0_n(painter->last_row - painter->first_row + 1, places_in_a_row(painter));
    painter->shown = shown;
    const uint8_t heights = find_shown(painter);
    for (int z = 0; z <= top; z++) {
        if (!(heights >> z & 1))
            continue;
        if (z > painter->solid_top)
            cube_stamp_ghost(&stamps[STYLE_PLAIN]);
        else if (scene->look == LOOK_COLOUR)
            cube_stamp_colour(&stamps[STYLE_PLAIN], z);
        else if (!(heights & column_span(0, z - 1)))
            stamp_from_sprite(&stamps[STYLE_PLAIN], &scene->blocks[scene->view & 1]);
        stamps[STYLE_MARKED] = stamps[STYLE_DOOMED] = stamps[STYLE_PLAIN];
        stamp_wash(&stamps[STYLE_MARKED], WASH_MARKED);
        stamp_wash(&stamps[STYLE_DOOMED], WASH_DOOMED);
        draw_layer(painter, z, stamps);
    }
}

static bool crosses_major_line(Voxel at, Voxel step)
{
    /* Cells of one major square differ only in their low bits. */
    return (unsigned)((at.x ^ (at.x + step.x)) | (at.y ^ (at.y + step.y))) >= MAJOR_GRID_CELLS;
}

static void draw_floor(const StampPainter *painter)
{
    const Scene *scene = painter->scene;
    const Shade lines[] = {scene->grid ? SHADE_GRID : SHADE_FLOOR,
                           scene->grid ? SHADE_MAJOR_GRID : SHADE_FLOOR};
    Stamp stamps[2][2];
    for (int i = 0; i < 4; i++)
        cube_stamp_floor(&stamps[i / 2][i % 2], lines[i / 2], lines[i % 2]);

    const Voxel left = projection_step(scene->view, 0, -1);
    const Voxel right = projection_step(scene->view, 1, 0), onward = painter->onward;
    for (int row = painter->first_row; row <= painter->last_row; row++) {
        int column = first_column_of(painter, row);
        Voxel at = voxel_at_place(scene->view, row, column, -1);
        for (; column <= painter->last_column; column += 2, at.x += onward.x, at.y += onward.y)
            if (city_contains(at.x, at.y))
                sheet_stamp(painter->sheet,
                            &stamps[crosses_major_line(at, left)][crosses_major_line(at, right)],
                            column * PLACE_WIDTH, row * PLACE_HEIGHT);
    }
}

static StampPainter painter_for(const Scene *scene, Area area)
{
    return (StampPainter){
        .scene = scene,
        .first_row = floor_divide(area.y - SPRITE_SIDE, PLACE_HEIGHT) + 1,
        .last_row = floor_divide(area.y + area.height - 1, PLACE_HEIGHT),
        .first_column = floor_divide(area.x - SPRITE_SIDE, PLACE_WIDTH) + 1,
        .last_column = floor_divide(area.x + area.width - 1, PLACE_WIDTH),
        .onward = projection_step(scene->view, 1, 1),
        .solid_top = column_height(scene_solid_heights(scene)) - 1,
    };
}

void isometric_paint(Sheet *sheet, const Scene *scene)
{
    Box reach = scene_reach(scene);
    reach.low.z = -1;
    const Area area = area_intersect(sheet->area, projection_area(scene->view, reach));
    g_autofree QueuedFigure *queue = queue_figures(scene);
    StampPainter painter = painter_for(scene, area);
    painter.sheet = sheet;
    painter.next_figure = queue;
    painter.end_of_figures = queue + scene->figure_count;

    if (!area_is_empty(area)) {
        if (scene_has_floor(scene))
            draw_floor(&painter);
        draw_blocks(&painter);
    }
    draw_figures_up_to(&painter, INT64_MAX);
}

int isometric_level(const Scene *scene, int row, int column)
{
    column -= (row ^ column) & 1;
    const uint8_t solid = scene_solid_heights(scene);
    const Voxel ground = voxel_at_place(scene->view, row, column, 0);
    const Voxel above = voxel_at_place(scene->view, row, column, 1);
    for (int z = CITY_HEIGHT - 1; z >= 0; z--) {
        const Voxel at = {ground.x + z * (above.x - ground.x), ground.y + z * (above.y - ground.y),
                          z};
        if (!((scene_column(scene, at.x, at.y) & solid) >> z & 1))
            continue;
        for (int i = 0; i < scene->figure_count && !scene->figures_share_places; i++)
            if (voxel_equal(scene->figures[i].at, at))
                return 0;
        return z + 1;
    }
    return 0;
}

static Voxel face_normal(int view, Face face)
{
    if (face == FACE_TOP)
        return (Voxel){0, 0, 1};
    return face == FACE_LEFT ? projection_step(view, -1, 0) : projection_step(view, 0, 1);
}

Hit isometric_pick(const Scene *scene, int x, int y)
{
    /* The painter's order backwards, over the few places whose stamps hold the pixel. */
    const StampPainter painter = painter_for(scene, (Area){x, y, 1, 1});
    for (int z = painter.solid_top; z >= -1; z--)
        for (int row = painter.last_row; row >= painter.first_row; row--) {
            const int column = first_column_of(&painter, row);
            const Face face = cube_face(x - column * PLACE_WIDTH, y - row * PLACE_HEIGHT);
            const Voxel at = voxel_at_place(scene->view, row, column, z);
            if (z < 0 ? face == FACE_TOP
                      : face != FACE_NONE && city_has_block(scene->city, at.x, at.y, z))
                return (Hit){at, face_normal(scene->view, face)};
        }
    g_assert_not_reached();
}
