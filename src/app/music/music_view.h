/* The Messages page's other half: a game's tunes, when each plays, and ours to choose from. */
#pragma once

#include "app/document.h"
#include <adwaita.h>

#define FM_TYPE_MUSIC_VIEW fm_music_view_get_type()
G_DECLARE_FINAL_TYPE(FmMusicView, fm_music_view, FM, MUSIC_VIEW, AdwBin)

/* It follows the document while it is on the screen. */
FmMusicView *fm_music_view_new(FmDocument *document);
