/* One of the game's screens, to see its font on. */
#pragma once

#include "app/document.h"
#include <adwaita.h>

#define FM_TYPE_FONT_PREVIEW fm_font_preview_get_type()
G_DECLARE_FINAL_TYPE(FmFontPreview, fm_font_preview, FM, FONT_PREVIEW, GtkBox)

/* Cheap to call often: it works only toward the latest request. */
void fm_font_preview_show(FmFontPreview *self, FmDocument *document);
