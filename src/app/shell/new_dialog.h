/* New: the templates, each with a picture of it in play. */
#pragma once

#include <adwaita.h>

#define FM_TYPE_NEW_DIALOG fm_new_dialog_get_type()
G_DECLARE_FINAL_TYPE(FmNewDialog, fm_new_dialog, FM, NEW_DIALOG, AdwWindow)

/* A choice activates `win.new` on `parent`. */
void fm_new_dialog_show(GtkWindow *parent);
