/* One finding in a list: activating it goes to the place, and it may have a Fix button. */
#pragma once

#include "app/map/map_canvas.h"
#include "check/findings.h"

#define FM_TYPE_FINDING_ROW fm_finding_row_get_type()
G_DECLARE_FINAL_TYPE(FmFindingRow, fm_finding_row, FM, FINDING_ROW, GtkListBoxRow)

GtkWidget *fm_finding_row_new(FmDocument *document);

/* Copies what it needs. */
void fm_finding_row_show(FmFindingRow *self, const Finding *finding);

void fm_finding_row_go(FmFindingRow *self, FmMapCanvas *canvas);
