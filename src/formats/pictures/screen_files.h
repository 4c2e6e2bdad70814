/* A game's pictures as .scr files and as pictures: the loading screen, and those of its look.
 * Exporting fails when the game has no such picture. */
#pragma once

#include "formats/part_coding.h"

/* A .scr has 6,912 bytes; import takes every kind in scr_file.h, and fits those with more colours.
 * A .png is 256x192; import takes any size and fits it to the Spectrum's cells (screen_fit.h). */
PartExporter screen_export_scr, screen_export_png;
PartImporter screen_import_scr, screen_import_png;

PartExporter title_export_scr, title_export_png, panel_export_scr, panel_export_png,
    ending_export_scr, ending_export_png;
PartImporter title_import_scr, title_import_png, panel_import_scr, panel_import_png,
    ending_import_scr, ending_import_png;
