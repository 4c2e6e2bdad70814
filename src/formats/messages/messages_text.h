/* The messages as a text file: "NUMBER: coded text" on each line. Blank lines, lines that begin
 * with #, and spaces at either end of the text do not count. */
#pragma once

#include "formats/part_coding.h"

PartExporter messages_export_text;
PartImporter messages_import_text;
