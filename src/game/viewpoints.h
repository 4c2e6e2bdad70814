/* Places from which a city shows off its heights. */
#pragma once

#include "game/city.h"

enum { SCENIC_CELL_MAX_COUNT = 4 };

/* Cells of open ground, well apart, with the most heights round them first. Gives how many: none
 * in a city without blocks. */
int city_scenic_cells(const City *city, Cell cells[SCENIC_CELL_MAX_COUNT]);
