/* Crops, adjusts and dithers a picture that is to be the loading screen, or behind another. */
#pragma once

#include "app/import/import_dialog.h"
#include "formats/pictures/screen_source.h"

#define FM_TYPE_SCREEN_DIALOG fm_screen_dialog_get_type()
G_DECLARE_FINAL_TYPE(FmScreenDialog, fm_screen_dialog, FM, SCREEN_DIALOG, FmImportDialog)

/* Takes `source`, and moves `target` in. */
void fm_screen_dialog_show(GtkWindow *parent, FmImportTarget *target, ScreenSource *source,
                           GameParts part);
