/* The Spectrum's screen for a section: a rescue's story or the title, as the game itself shows them
 * on another thread, or the loading screen. It hides for a section that has none. */
#pragma once

#include "app/document.h"
#include "app/levels/section.h"
#include <adwaita.h>

#define FM_TYPE_SCREEN_PREVIEW fm_screen_preview_get_type()
G_DECLARE_FINAL_TYPE(FmScreenPreview, fm_screen_preview, FM, SCREEN_PREVIEW, AdwBin)

/* Cheap to call often: it works only toward the latest request. */
void fm_screen_preview_show(FmScreenPreview *self, FmDocument *document, Section section);
