/* The Spectrum's screen for a section, as large as fits: a rescue's story or the screen that a word
 * is on, as the game itself shows them on another thread, or the loading screen. It follows the
 * document's previews of the loading screen too. */
#pragma once

#include "app/document.h"
#include "app/levels/section.h"
#include <adwaita.h>

#define FM_TYPE_SCREEN_PREVIEW fm_screen_preview_get_type()
G_DECLARE_FINAL_TYPE(FmScreenPreview, fm_screen_preview, FM, SCREEN_PREVIEW, AdwBin)

/* `word` counts for SECTION_WORDING. Cheap to call often: it works only toward the latest request.
 */
void fm_screen_preview_show(FmScreenPreview *self, FmDocument *document, Section section,
                            WordingKey word);
