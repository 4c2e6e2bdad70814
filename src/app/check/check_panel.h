/* The findings, and every spot with its badge, beside a map. Choosing a spot shows its route. */
#pragma once

#include "app/map/map_canvas.h"

#define FM_TYPE_CHECK_PANEL fm_check_panel_get_type()
G_DECLARE_FINAL_TYPE(FmCheckPanel, fm_check_panel, FM, CHECK_PANEL, GtkBox)

/* `canvas` should have the document's reach and route layers. */
GtkWidget *fm_check_panel_new(FmDocument *document, FmMapCanvas *canvas);
