#pragma once

#include <adwaita.h>

/* Holds a GtkListBox, and makes it one stop for Tab, at its selected row. GTK 4.8's Tab stops at
 * every row, and selects it. */
#define FM_TYPE_LIST_STOP fm_list_stop_get_type()
G_DECLARE_FINAL_TYPE(FmListStop, fm_list_stop, FM, LIST_STOP, AdwBin)
