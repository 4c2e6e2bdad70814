#include "game/sprite_edit/linked_sheet.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

LinkedSheet *linked_sheet_new(const FrameSheet *sheet, const FrameSet *chosen)
{
    LinkedSheet *linked = g_new(LinkedSheet, 1);
    linked->chosen = sheet_fits_within(sheet, chosen)
                         ? *chosen
                         : frame_set_around(frame_set_first(chosen), SCOPE_FRAME);
    linked->sheet = *sheet;
    sheet_place(sheet, &linked->chosen, &linked->placement, NULL);
    return linked;
}

static bool look_alike(const SpriteClip *a, const SpriteClip *b)
{
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++)
            if (!pixels_look_alike(a->pixels[y][x], b->pixels[y][x]))
                return false;
    return true;
}

gboolean linked_sheet_update(LinkedSheet *linked, const FrameSheet *sheet, Placement *news,
                             GError **error)
{
    const int room = frame_set_count(&linked->chosen);
    if (room > 1 && sheet->count > room) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("it now has %d frames, but is linked to %d"), sheet->count, room);
        return FALSE;
    }
    Placement placement;
    if (!sheet_place(sheet, &linked->chosen, &placement, error))
        return FALSE;
    *news = placement;
    for (int frame = 0; frame < FRAME_TOTAL; frame++)
        if (placement.frames.has[frame] && linked->placement.frames.has[frame])
            news->frames.has[frame] =
                !look_alike(&sheet->clips[placement.clip_of[frame]],
                            &linked->sheet.clips[linked->placement.clip_of[frame]]);
    linked->sheet = *sheet;
    linked->placement = placement;
    return TRUE;
}
