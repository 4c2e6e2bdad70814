/* The levels file: the levels and the wording as a key file. docs/reference/levels-file.md has the
 * format. */
#pragma once

#include "formats/parts/parts.h"

PartExporter levels_ini_export;
PartImporter levels_ini_import;
