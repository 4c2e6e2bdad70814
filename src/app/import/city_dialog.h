/* Crops, scales and places a model, a height map or a plan that is to be the city. */
#pragma once

#include "app/import/import_dialog.h"
#include "formats/voxels/city_source.h"

#define FM_TYPE_CITY_DIALOG fm_city_dialog_get_type()
G_DECLARE_FINAL_TYPE(FmCityDialog, fm_city_dialog, FM, CITY_DIALOG, FmImportDialog)

/* Moves `target` in. */
void fm_city_dialog_show(GtkWindow *parent, FmImportTarget *target, CitySource *source);
