/* A picture with a frame that is dragged over it, or moved with the arrow keys. A frame that may be
 * resized is also dragged by its corners, or with Shift and the arrows.
 *
 * Signals:
 *   changed ()  the user has moved the frame */
#pragma once

#include "render/picture.h"
#include "render/projection.h"
#include <gtk/gtk.h>

#define FM_TYPE_CROP_VIEW fm_crop_view_get_type()
G_DECLARE_FINAL_TYPE(FmCropView, fm_crop_view, FM, CROP_VIEW, GtkWidget)

typedef enum { FM_FRAME_FIXED_SIZE, FM_FRAME_FIXED_SHAPE, FM_FRAME_FREE } FmFrameFreedom;

/* A copy of `picture` is stretched over a space of this size, in which the frame is measured. */
void fm_crop_view_set_picture(FmCropView *self, const Picture *picture, int width, int height);

void fm_crop_view_set_frame(FmCropView *self, Area frame, FmFrameFreedom freedom);
Area fm_crop_view_get_frame(FmCropView *self);
