/* One stamp in the palette: its thumbnail and its name. */
#pragma once

#include "game/city_edit/clip.h"
#include <gtk/gtk.h>

#define FM_TYPE_STAMP_TILE fm_stamp_tile_get_type()
G_DECLARE_FINAL_TYPE(FmStampTile, fm_stamp_tile, FM, STAMP_TILE, GtkFlowBoxChild)

/* `path` is the file of one of the user's own, or NULL. */
GtkWidget *fm_stamp_tile_new(const Clip *clip, const char *name, const char *path);

const Clip *fm_stamp_tile_get_clip(FmStampTile *self);
const char *fm_stamp_tile_get_name(FmStampTile *self);
const char *fm_stamp_tile_get_path(FmStampTile *self);
