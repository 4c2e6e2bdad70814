#include "app/map/map_tiles.h"

#include "app/map/image_node.h"
#include "game/stencil.h"
#include "system/cores.h"

enum { TILE_SIDE = 128, PATCH_SIDE = 8 /* cells */ };
enum { TILES_WORTH_SHARING = 12 };

/* Figures are compared by value, as a sprite may have been repainted. */
typedef struct {
    Voxel at;
    Sprite sprite;
} FigureCopy;

/* A change in any of this changes every tile. */
typedef struct {
    int view, look, backdrop, grid, upper, ceiling, figures_share_places;
    Zoom zoom;
    Sprite block;
} Style;

struct MapTiles {
    Style style;
    City city, marked, doomed, floating, floor_marks;
    Voxel floating_offset;
    GArray *figures;

    Area grid; /* which tiles are held, counting in tiles */
    GskRenderNode **images;
    Area window; /* that the nodes were made for */
    double density;
    GskRenderNode **nodes;
};

static int tile_count(const MapTiles *tiles)
{
    return tiles->grid.width * tiles->grid.height;
}

static int tile_index(Area grid, int x, int y)
{
    return (y - grid.y) * grid.width + x - grid.x;
}

static Area tiles_under(Area pixels)
{
    return zoom_area((Zoom){1, TILE_SIDE}, pixels);
}

static void drop_tile(MapTiles *tiles, int index)
{
    g_clear_pointer(&tiles->images[index], gsk_render_node_unref);
    g_clear_pointer(&tiles->nodes[index], gsk_render_node_unref);
}

static void drop_all(MapTiles *tiles)
{
    for (int i = 0; i < tile_count(tiles); i++)
        drop_tile(tiles, i);
}

static void drop_under(MapTiles *tiles, Box box)
{
    if (box_is_empty(box))
        return;
    const Area pixels = zoom_area(tiles->style.zoom, projection_area(tiles->style.view, box));
    const Area stale = area_intersect(tiles_under(pixels), tiles->grid);
    for (int y = stale.y; y < stale.y + stale.height; y++)
        for (int x = stale.x; x < stale.x + stale.width; x++)
            drop_tile(tiles, tile_index(tiles->grid, x, y));
}

static Box patch_difference(const City *a, const City *b, int left, int top)
{
    Box box = {{left, top + PATCH_SIDE, 0}, {left + PATCH_SIDE - 1, -1, CITY_HEIGHT - 1}};
    for (int y = top; y < top + PATCH_SIDE; y++)
        if (memcmp(&a->columns[y][left], &b->columns[y][left], PATCH_SIDE) != 0) {
            box.low.y = MIN(box.low.y, y);
            box.high.y = y;
        }
    return box;
}

static void follow_city(MapTiles *tiles, City *kept, const City *now, Voxel offset)
{
    static const City none;
    now = now ? now : &none;
    if (memcmp(kept, now, sizeof *kept) == 0)
        return;
    for (int top = 0; top < CITY_SIDE; top += PATCH_SIDE)
        for (int left = 0; left < CITY_SIDE; left += PATCH_SIDE)
            drop_under(tiles, box_move(patch_difference(kept, now, left, top),
                                       (Voxel){offset.x, offset.y, 0}));
    *kept = *now;
}

static void follow_figures(MapTiles *tiles, const Scene *scene)
{
    const int old_count = tiles->figures->len, count = scene->figure_count;
    g_array_set_size(tiles->figures, MAX(old_count, count));
    for (int i = 0; i < MAX(old_count, count); i++) {
        FigureCopy *kept = &g_array_index(tiles->figures, FigureCopy, i);
        const FigureCopy now =
            i < count ? (FigureCopy){scene->figures[i].at, *scene->figures[i].sprite} : *kept;
        if (i < MIN(old_count, count) && memcmp(kept, &now, sizeof now) == 0)
            continue;
        if (i < old_count)
            drop_under(tiles, (Box){kept->at, kept->at});
        drop_under(tiles, (Box){now.at, now.at});
        *kept = now;
    }
    g_array_set_size(tiles->figures, count);
}

static void follow_scene(MapTiles *tiles, const Scene *scene, Zoom zoom)
{
    const Style style = {scene->view,
                         scene->look,
                         scene->backdrop,
                         scene->grid,
                         scene->upper,
                         scene_solid_heights(scene),
                         scene->figures_share_places,
                         zoom,
                         scene->blocks[scene->view & 1]};
    if (memcmp(&style, &tiles->style, sizeof style) != 0)
        drop_all(tiles);
    tiles->style = style;
    follow_city(tiles, &tiles->city, scene->city, (Voxel){0});
    follow_city(tiles, &tiles->marked, scene->marked, (Voxel){0});
    follow_city(tiles, &tiles->doomed, scene->doomed, (Voxel){0});
    if (!voxel_equal(tiles->floating_offset, scene->floating_offset))
        follow_city(tiles, &tiles->floating, NULL, tiles->floating_offset);
    tiles->floating_offset = scene->floating_offset;
    follow_city(tiles, &tiles->floating, scene->floating, scene->floating_offset);
    follow_city(tiles, &tiles->floor_marks,
                scene->floor_marks ? &scene->floor_marks->versions : NULL, (Voxel){0});
    follow_figures(tiles, scene);
}

static void set_window(MapTiles *tiles, Area window, double density)
{
    const Area grid = tiles_under(window), kept = area_intersect(grid, tiles->grid);
    GskRenderNode **images = g_new0(GskRenderNode *, grid.width * grid.height);
    for (int y = kept.y; y < kept.y + kept.height; y++)
        for (int x = kept.x; x < kept.x + kept.width; x++)
            images[tile_index(grid, x, y)] =
                g_steal_pointer(&tiles->images[tile_index(tiles->grid, x, y)]);
    drop_all(tiles);
    g_free(tiles->images);
    g_free(tiles->nodes);
    tiles->grid = grid;
    tiles->images = images;
    tiles->nodes = g_new0(GskRenderNode *, tile_count(tiles));
    tiles->window = window;
    tiles->density = density;
}

static GridPoint tile_corner(const MapTiles *tiles, int index)
{
    return (GridPoint){(tiles->grid.x + index % tiles->grid.width) * TILE_SIDE,
                       (tiles->grid.y + index / tiles->grid.width) * TILE_SIDE};
}

typedef struct {
    MapTiles *tiles;
    const Scene *scene;
    GtkWidget *widget;
    int next; /* atomic */
} TilePainting;

static void paint_missing(gpointer data, gpointer unused)
{
    TilePainting *painting = data;
    MapTiles *tiles = painting->tiles;
    const Scene *scene = painting->scene;
    for (int i; (i = g_atomic_int_add(&painting->next, 1)) < tile_count(tiles);) {
        if (tiles->images[i])
            continue;
        const GridPoint corner = tile_corner(tiles, i);
        Picture *picture = picture_new(TILE_SIDE, TILE_SIDE);
        scene_paint(scene, tiles->style.zoom, corner.x, corner.y, picture);
        if (scene->floor_marks)
            scene->floor_marks->paint(scene->floor_marks, scene, tiles->style.zoom, corner.x,
                                      corner.y, picture);
        tiles->images[i] = image_node_new(painting->widget, picture, tiles->density);
    }
}

void map_tiles_snapshot(MapTiles *tiles, const Scene *scene, const MapCamera *camera,
                        GtkWidget *widget, GtkSnapshot *snapshot)
{
    const Area window = map_camera_window(camera);
    const double density = camera->density;
    if (density != tiles->density)
        drop_all(tiles);
    if (memcmp(&window, &tiles->window, sizeof window) != 0 || density != tiles->density)
        set_window(tiles, window, density);
    follow_scene(tiles, scene, map_camera_zoom(camera));

    TilePainting painting = {tiles, scene, widget};
    int missing = 0;
    for (int i = 0; i < tile_count(tiles); i++)
        missing += !tiles->images[i];
    if (missing >= TILES_WORTH_SHARING)
        cores_share(paint_missing, &painting);
    else
        paint_missing(&painting, NULL);

    for (int i = 0; i < tile_count(tiles); i++) {
        const GridPoint corner = tile_corner(tiles, i);
        if (!tiles->nodes[i])
            tiles->nodes[i] = image_node_place(tiles->images[i], corner.x - window.x,
                                               corner.y - window.y, density);
        gtk_snapshot_append_node(snapshot, tiles->nodes[i]);
    }
}

MapTiles *map_tiles_new(void)
{
    MapTiles *tiles = g_new0(MapTiles, 1);
    tiles->figures = g_array_new(FALSE, TRUE, sizeof(FigureCopy));
    return tiles;
}

void map_tiles_free(MapTiles *tiles)
{
    drop_all(tiles);
    g_free(tiles->images);
    g_free(tiles->nodes);
    g_array_unref(tiles->figures);
    g_free(tiles);
}
