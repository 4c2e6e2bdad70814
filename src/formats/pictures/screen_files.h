/* The loading screen as a .scr file and as a picture. Exporting fails when the game has none. */
#pragma once

#include "formats/parts/parts.h"

/* 6,912 bytes. Import takes every kind in scr_file.h, and fits those with more colours. */
PartExporter screen_export_scr;
PartImporter screen_import_scr;

/* 256x192. Import takes any size and fits it to the Spectrum's cells (see screen_fit.h). */
PartExporter screen_export_png;
PartImporter screen_import_png;
