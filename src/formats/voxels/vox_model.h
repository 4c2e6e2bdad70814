/* All that a MagicaVoxel file shows, as one body in the city's directions, which can be scaled. */
#pragma once

#include "game/box.h"
#include <glib.h>

typedef struct {
    GArray *instances; /* VoxInstance */
    Box bounds;        /* of the voxels, in the file's world */
    Box home;          /* the same, in the city if there is room */
    int voxel_count;
} VoxModel;

VoxModel *vox_model_read(GBytes *bytes, GError **error);
void vox_model_free(VoxModel *model);

/* Adds the model to `city`, scaled to `size`, with its low corner `at`. Any voxel makes a block of
 * the place that it shrinks into, so thin walls and floors last. Returns how many voxels fall
 * outside the city. */
int vox_model_add(const VoxModel *model, Voxel size, Voxel at, City *city);

/* Rows of heights from 0 to 255, with the model shrunk to `width` x `depth`. */
uint8_t *vox_model_levels(const VoxModel *model, int width, int depth);
