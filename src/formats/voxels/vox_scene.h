/* Reads a MagicaVoxel file into the models that it shows, each with its place in the world. */
#pragma once

#include "game/city_edit/box.h"
#include <glib.h>

typedef struct {
    int rotation[3][3];
    int translation[3];
} VoxTransform;

typedef struct {
    Voxel size;
    const uint8_t (*voxels)[4]; /* x, y, z and colour, in the file's own bytes */
    unsigned voxel_count;
    VoxTransform transform; /* about the model's middle */
} VoxInstance;

/* An array of VoxInstance, without what is hidden. An animation gives its first frame. */
GArray *vox_scene_read(GBytes *bytes, GError **error);

/* Where a voxel of the model is in the world. */
Voxel vox_instance_place(const VoxInstance *instance, Voxel voxel);
