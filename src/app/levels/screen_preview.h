/* The Spectrum's screen for a section: a rescue's story, the screen that a word is on, or the
 * loading screen. It follows the document's previews of the loading screen too. */
#pragma once

#include "app/document.h"
#include "app/levels/section.h"
#include "app/live_screen.h"

/* `word` counts for SECTION_WORDING. */
void screen_preview_show(FmLiveScreen *screen, FmDocument *document, Section section,
                         WordingKey word);
