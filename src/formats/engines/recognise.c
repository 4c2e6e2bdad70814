#include "formats/engines/recognise.h"

#include "formats/open/open_engine.h"
#include "formats/original/original.h"

const EngineOps *engine_recognise(const Memory *memory)
{
    static const EngineOps *const engines[] = {&open_engine_ops, &open_version_1_ops,
                                               &original_engine_ops};
    for (size_t i = 0; i < G_N_ELEMENTS(engines); i++)
        if (engines[i]->recognise(memory))
            return engines[i];
    return NULL;
}
