/* The city and the sprites as the bytes that the game holds in memory. */
#pragma once

#include "formats/parts/parts.h"

PartExporter city_bin_export, sprites_bin_export;
PartImporter city_bin_import, sprites_bin_import;
