#include "formats/voxels/vox_model.h"

#include "formats/voxels/vox_scene.h"

/* What takes the span `low` to `high` into 0 to `side` - 1: `preferred` if that does, or else no
 * move, or else the move to 0. */
static int axis_offset(int preferred, int low, int high, int side)
{
    if (low + preferred >= 0 && high + preferred < side)
        return preferred;
    return low >= 0 && high < side ? 0 : -low;
}

/* What takes the scene to the city. Across, the models keep their empty margins if there is room,
 * so that a city which MagicaVoxel has centred comes back where it was. */
static Voxel scene_offset(Box models, Box voxels)
{
    const bool within =
        city_contains(models.low.x, models.low.y) && city_contains(models.high.x, models.high.y);
    return (Voxel){axis_offset(within ? 0 : -models.low.x, voxels.low.x, voxels.high.x, CITY_SIDE),
                   axis_offset(within ? 0 : -models.low.y, voxels.low.y, voxels.high.y, CITY_SIDE),
                   axis_offset(0, voxels.low.z, voxels.high.z, CITY_HEIGHT)};
}

VoxModel *vox_model_read(GBytes *bytes, GError **error)
{
    GArray *instances = vox_scene_read(bytes, error);
    if (!instances)
        return NULL;
    VoxModel *model = g_new0(VoxModel, 1);
    model->instances = instances;
    for (unsigned i = 0; i < instances->len; i++)
        model->voxel_count += g_array_index(instances, VoxInstance, i).cells->len;
    model->bounds = model->voxel_count ? vox_scene_voxel_bounds(instances) : (Box){0};
    const Box moved =
        box_move(model->bounds, scene_offset(vox_scene_model_bounds(instances), model->bounds));
    model->home = (Box){{moved.low.x, CITY_SIDE - 1 - moved.high.y, moved.low.z},
                        {moved.high.x, CITY_SIDE - 1 - moved.low.y, moved.high.z}};
    return model;
}

void vox_model_free(VoxModel *model)
{
    g_array_unref(model->instances);
    g_free(model);
}

/* Counted from the model's low corner. The city's y runs the other way. */
static Voxel voxel_in_body(const VoxModel *model, const VoxInstance *instance, unsigned index)
{
    const Voxel at = vox_instance_voxel(instance, index);
    return (Voxel){at.x - model->bounds.low.x, model->bounds.high.y - at.y,
                   at.z - model->bounds.low.z};
}

typedef struct {
    int first, last;
} Span;

/* The places that the voxel at `index` of `from` takes among `to`. */
static Span scaled_span(int index, int64_t from, int64_t to)
{
    if (to == from)
        return (Span){index, index};
    if (to > from)
        return (Span){index * to / from, (index + 1) * to / from - 1};
    const int middle = (2 * (int64_t)index + 1) * to / (2 * from);
    return (Span){middle, middle};
}

int vox_model_add(const VoxModel *model, Voxel size, Voxel at, City *city)
{
    const Voxel own = box_size(model->bounds);
    int outside = 0;
    for (unsigned i = 0; i < model->instances->len; i++) {
        const VoxInstance *instance = &g_array_index(model->instances, VoxInstance, i);
        for (unsigned j = 0; j < instance->cells->len; j++) {
            const Voxel voxel = voxel_in_body(model, instance, j);
            const Span xs = scaled_span(voxel.x, own.x, size.x),
                       ys = scaled_span(voxel.y, own.y, size.y),
                       zs = scaled_span(voxel.z, own.z, size.z);
            const Box box = {{at.x + xs.first, at.y + ys.first, at.z + zs.first},
                             {at.x + xs.last, at.y + ys.last, at.z + zs.last}};
            outside += !box_contains(BOX_CITY, box.low) || !box_contains(BOX_CITY, box.high);
            const uint8_t column = column_span(box.low.z, box.high.z);
            for (int y = MAX(box.low.y, 0); y <= MIN(box.high.y, CITY_SIDE - 1); y++)
                for (int x = MAX(box.low.x, 0); x <= MIN(box.high.x, CITY_SIDE - 1); x++)
                    city->columns[y][x] |= column;
        }
    }
    return outside;
}

uint8_t *vox_model_levels(const VoxModel *model, int width, int depth)
{
    const Voxel own = box_size(model->bounds);
    uint8_t *levels = g_malloc0((size_t)width * depth);
    for (unsigned i = 0; i < model->instances->len; i++) {
        const VoxInstance *instance = &g_array_index(model->instances, VoxInstance, i);
        for (unsigned j = 0; j < instance->cells->len; j++) {
            const Voxel voxel = voxel_in_body(model, instance, j);
            uint8_t *level = &levels[scaled_span(voxel.y, own.y, depth).first * width +
                                     scaled_span(voxel.x, own.x, width).first];
            *level = MAX(*level, (voxel.z + 1) * INT64_C(0xFF) / own.z);
        }
    }
    return levels;
}
