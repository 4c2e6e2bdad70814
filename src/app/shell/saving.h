/* Saving the document, and asking before its edits would be lost. */
#pragma once

#include "app/shell/window.h"

void fm_saving_install_actions(GtkWidgetClass *class);

typedef void FmProceed(FmWindow *window, GVariant *argument);

/* Calls `proceed` once the edits are saved or the user has let them go, and not if they cancel.
 * `argument` may be floating or NULL. */
void fm_ask_about_unsaved(FmWindow *window, FmProceed *proceed, GVariant *argument);
