#pragma once

#include "render/scene.h"
#include <adwaita.h>

/* What a map has behind it in the user's theme. */
static inline Backdrop fm_theme_backdrop(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default()) ? BACKDROP_DARK
                                                                       : BACKDROP_LIGHT;
}
