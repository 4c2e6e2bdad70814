/* The painter's Edit menu. It uses the actions of sprite_actions.h. */
#pragma once

#include <adwaita.h>

#define FM_TYPE_PAINT_MENU fm_paint_menu_get_type()
G_DECLARE_FINAL_TYPE(FmPaintMenu, fm_paint_menu, FM, PAINT_MENU, AdwBin)
