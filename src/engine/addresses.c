/* SPDX-License-Identifier: 0BSD
 * Names the headers' addresses for the assembly files. */
#include "engine/engine.h"
#include "engine/image.h"

__at(ADDRESS_MESSAGES) uint8_t messages;
__at(ADDRESS_VARIABLES) Variables variables;
__at(ADDRESS_OBJECTS) Object objects[OBJECT_COUNT];
__at(ENGINE_CONTROL) EngineControl control;
__at(ENGINE_TILES) uint8_t tile_pictures;
