/* The user's own stamps: a file each, in formicary/stamps in their data folder. A stamp's name is
 * inside its file, so any name is safe and none replaces another. */
#pragma once

#include "game/city_edit/clip.h"

/* The files' paths, the newest first. */
GPtrArray *stamp_store_list(void);

gboolean stamp_store_load(const char *path, Clip *clip, char **name, GError **error);
gboolean stamp_store_add(const Clip *clip, const char *name, GError **error);
gboolean stamp_store_remove(const char *path, GError **error);
