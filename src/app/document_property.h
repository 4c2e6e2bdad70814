/* For pages, map layers and the document's companions, which are given it as they are made. */
#pragma once

#include "app/document.h"

static inline void fm_install_document_property(GObjectClass *class, guint id)
{
    g_object_class_install_property(
        class, id,
        g_param_spec_object("document", NULL, NULL, FM_TYPE_DOCUMENT,
                            G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}
