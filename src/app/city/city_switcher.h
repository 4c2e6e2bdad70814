/* The card on the City page's map that chooses, adds and removes a game's cities. It hides itself
 * on an engine that has only one. */
#pragma once

#include "app/document.h"
#include <gtk/gtk.h>

#define FM_TYPE_CITY_SWITCHER fm_city_switcher_get_type()
G_DECLARE_FINAL_TYPE(FmCitySwitcher, fm_city_switcher, FM, CITY_SWITCHER, GtkBox)

/* Adds the actions show, show-next, add, duplicate and remove, each with "-city" after it. */
void fm_city_switcher_attach(FmCitySwitcher *self, FmDocument *document, GActionMap *actions);

void fm_city_switcher_refresh(FmCitySwitcher *self);
