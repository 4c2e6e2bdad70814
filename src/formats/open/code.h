/* The build of the engine that has `features`, and the room that it leaves. */
#pragma once

#include "engine/builds.h"
#include "engine/chunks.h"
#include "formats/engine_ops.h"

/* With no directory yet. */
EngineHeader code_header(Features features);
int code_room_in(const EngineHeader *header);

/* What tells it from another build, and from another release's. */
uint32_t code_stamp(Features features);

/* With its header, its stamp and the default font. */
void code_install(Memory *memory, Features features);
