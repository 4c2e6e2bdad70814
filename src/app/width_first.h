/* Holds a child with wrapped labels in it, for a horizontal GtkBox. Such a box asks how wide its
 * children must be for its height, which GTK 4.8 finds by laying out each label some fifty times.
 * This answers with the width for any height. */
#pragma once

#include <adwaita.h>

#define FM_TYPE_WIDTH_FIRST fm_width_first_get_type()
G_DECLARE_FINAL_TYPE(FmWidthFirst, fm_width_first, FM, WIDTH_FIRST, AdwBin)
