/* The Prove button, which gives way to progress and Cancel, and then to the outcome. */
#pragma once

#include "app/document.h"
#include <gtk/gtk.h>

#define FM_TYPE_PROVE_BAR fm_prove_bar_get_type()
G_DECLARE_FINAL_TYPE(FmProveBar, fm_prove_bar, FM, PROVE_BAR, GtkBox)

GtkWidget *fm_prove_bar_new(FmDocument *document);
