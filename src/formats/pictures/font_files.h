/* A game's font as a file. Importing one whose plain letters differ from the game's makes the
 * accented letters follow them again. */
#pragma once

#include "formats/part_coding.h"

/* The 96 plain letters, in 768 bytes. */
PartExporter font_export_ch8;
PartImporter font_import_ch8;

/* Black on white and 16 letters to a row. If any accented letter is drawn they all come after the
 * plain ones, with those that only follow in a grey so pale that it is read as an empty cell.
 * Import takes any sheet that font_sheet.h can read. */
PartExporter font_export_png;
PartImporter font_import_png;
