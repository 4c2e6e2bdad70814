/* The ground view in the real window, for its tests and its benchmark. */
#pragma once

#include "app/ground/ground_canvas.h"
#include "app/ground/ground_view.h"
#include "support/driver.h"

/* Turns the City page to the ground view, as a user would. */
FmGroundCanvas *ground_show(FmWindow *window);

/* Replaces the document's city, as one edit. */
void ground_set_city(FmWindow *window, const City *city);
