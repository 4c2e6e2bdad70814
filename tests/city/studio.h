/* Using the City page as a person does, for its window tests and its benchmark. */
#pragma once

#include "app/map/map_canvas.h"
#include "support/driver.h"

FmMapCanvas *studio_canvas(FmWindow *window);
const City *studio_city(FmWindow *window);

/* Replaces the city, as an import would. */
void studio_set_city(FmWindow *window, const City *city);

/* Points at the middle of the floor of (x, y, z), which is also the top of the block below. */
void studio_point(FmWindow *window, double x, double y, double z);
void studio_click(FmWindow *window, double x, double y, double z, Button button);
void studio_drag(FmWindow *window, Voxel from, int x, int y, Button button);

/* Presses each of the keys, which have spaces between them. */
void studio_keys(const char *keys);
