/* The City page's right-hand side: the game's view, the minimap, the ceiling, and tabs for stamps
 * and for checking, each of which is built when it is first wanted. */
#pragma once

#include "app/city/stamp_palette.h"
#include "app/map/minimap.h"

#define FM_TYPE_CITY_SIDEBAR fm_city_sidebar_get_type()
G_DECLARE_FINAL_TYPE(FmCitySidebar, fm_city_sidebar, FM, CITY_SIDEBAR, GtkBox)

void fm_city_sidebar_attach(FmCitySidebar *self, FmDocument *document, FmMapCanvas *canvas,
                            FmToolbox *toolbox);

/* The document has changed. */
void fm_city_sidebar_refresh(FmCitySidebar *self);

/* The game's view follows the eye instead of the pointer; NULL goes back. */
void fm_city_sidebar_set_eye(FmCitySidebar *self, const Eye *eye);

/* A new picture of the game's view, and the place in its middle. */
Picture *fm_city_sidebar_game_picture(FmCitySidebar *self);
Voxel fm_city_sidebar_get_place(FmCitySidebar *self);

FmStampPalette *fm_city_sidebar_show_stamps(FmCitySidebar *self);
