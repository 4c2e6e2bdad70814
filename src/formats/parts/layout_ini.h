/* The places and colours of what is on a game's screens, as text. docs/reference/part-files.md
 * describes it. */
#pragma once

#include "formats/parts/parts.h"

PartExporter layout_ini_export;
PartImporter layout_ini_import;
