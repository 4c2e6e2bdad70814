/* Reads a MagicaVoxel file into the models that it shows, each with its place in the world. */
#pragma once

#include "game/box.h"
#include <glib.h>

typedef struct {
    int rotation[3][3];
    int translation[3];
} VoxTransform;

typedef struct {
    uint16_t x, y, z;
} VoxCell;

typedef struct {
    Voxel size;
    GArray *cells;          /* the VoxCell of each voxel */
    VoxTransform transform; /* about the model's middle */
} VoxInstance;

bool vox_has_signature(GBytes *bytes);

/* An array of VoxInstance, without what is hidden. An animation gives its first frame. */
GArray *vox_scene_read(GBytes *bytes, GError **error);

/* Where the model's voxel of this index is in the world. */
Voxel vox_instance_voxel(const VoxInstance *instance, unsigned index);

/* The least boxes that hold every voxel, and every model with its empty margins. */
Box vox_scene_voxel_bounds(const GArray *instances);
Box vox_scene_model_bounds(const GArray *instances);
