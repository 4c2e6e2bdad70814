/* What a file held when it was last read, so that a new version replaces only the frames that were
 * changed in it, and not what has been painted in the game since. */
#pragma once

#include "game/sprite_edit/frame_sheet.h"

typedef struct {
    FrameSet chosen; /* the frames that it fills, or the one from which it is laid */
    FrameSheet sheet;
    Placement placement;
} LinkedSheet;

/* sheet_place() must accept the two. Free it with g_free(). */
LinkedSheet *linked_sheet_new(const FrameSheet *sheet, const FrameSet *chosen);

/* Gives in `news` where the changed frames of `sheet` go. On failure it changes nothing. */
gboolean linked_sheet_update(LinkedSheet *linked, const FrameSheet *sheet, Placement *news,
                             GError **error);
