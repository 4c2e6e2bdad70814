/* The one place that lists the engines. */
#pragma once

#include "formats/engine_ops.h"

/* The engine that `memory` holds, or NULL. */
const EngineOps *engine_recognise(const Memory *memory);
