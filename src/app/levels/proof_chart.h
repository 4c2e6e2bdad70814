/* One figure of every proof, as a bar for each spot, with the bars of a rescue together. Clicking
 * a bar activates "levels.select". */
#pragma once

#include "app/document.h"
#include <gtk/gtk.h>

#define FM_TYPE_PROOF_CHART fm_proof_chart_get_type()
G_DECLARE_FINAL_TYPE(FmProofChart, fm_proof_chart, FM, PROOF_CHART, GtkWidget)

typedef enum { CHART_SHARE_OF_TIME, CHART_BITES } ChartFigure;

void fm_proof_chart_attach(FmProofChart *self, FmDocument *document, ChartFigure figure);
