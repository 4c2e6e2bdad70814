/* The city from the ground, to walk, fly and build in. It has its own controls and keys, follows
 * the document, and uses no CPU while it is hidden or at rest.
 *
 * Signals:
 *   eye-moved ()    fm_ground_view_get_eye() differs
 *   leave ()        the user pressed Escape
 */
#pragma once

#include "app/commands.h"
#include "app/document.h"
#include "render/ground/place.h"
#include "render/picture.h"
#include <adwaita.h>

#define FM_TYPE_GROUND_VIEW fm_ground_view_get_type()
G_DECLARE_FINAL_TYPE(FmGroundView, fm_ground_view, FM, GROUND_VIEW, AdwBin)

/* The eye begins at the game's start, facing as the player does. */
GtkWidget *fm_ground_view_new(FmDocument *document);

/* Stands the eye on the first free place at or above `voxel`. It looks along the nearest to
 * `heading` of a walker's four directions, unless a wall is just ahead there. */
void fm_ground_view_enter(FmGroundView *self, Voxel voxel, double heading);

Eye fm_ground_view_get_eye(FmGroundView *self);

/* A new picture of what it shows, at its size, without the aim. */
Picture *fm_ground_view_picture(FmGroundView *self);

/* For the shortcuts window. The view reads these keys itself while it has the focus. */
extern const FmCommand fm_ground_commands[];
