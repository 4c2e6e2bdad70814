#include "game/sprite_edit/frame_sheet.h"

#include "game/sprite_edit/figure_edit.h"
#include <gio/gio.h>
#include <glib/gi18n.h>

void sheet_from_frames(FrameSheet *sheet, const Game *game, const FrameSet *frames)
{
    const int first = frame_set_first(frames);
    sheet->count = 0;
    for (int frame = 0; frame < FRAME_TOTAL; frame++)
        if (frames->has[frame]) {
            sheet->offsets[sheet->count] = frame - first;
            const Sprite sprite = game_frame(game, frame);
            sheet->clips[sheet->count++] = clip_from_sprite(&sprite, REGION_WHOLE);
        }
}

bool sheet_fits_within(const FrameSheet *sheet, const FrameSet *chosen)
{
    return frame_set_count(chosen) >= MAX(sheet->count, 2);
}

bool sheet_is_whole(const FrameSheet *sheet)
{
    return sheet->count == SPRITE_COUNT || sheet->count == OPEN_SPRITE_COUNT;
}

/* Only a whole row runs on from the blocks into the ground. */
static int end_of_blocks(int first, int count)
{
    const bool has_ground = frame_is_ground(first) || count == SCENERY_ROW_LENGTH;
    return first - first % STRIP_LENGTH + BLOCK_PICTURE_COUNT + has_ground;
}

gboolean sheet_place(const FrameSheet *sheet, const FrameSet *chosen, Placement *placement,
                     GError **error)
{
    *placement = (Placement){0};
    if (sheet_fits_within(sheet, chosen)) {
        placement->frames = *chosen;
        for (int frame = 0, placed = 0; frame < FRAME_TOTAL; frame++)
            if (chosen->has[frame])
                placement->clip_of[frame] = placed++ % sheet->count;
        return TRUE;
    }
    const int first = frame_set_first(chosen), needed = sheet->offsets[sheet->count - 1] + 1;
    const bool may_be_extra = frame_is_extra(first) || sheet->count == OPEN_SPRITE_COUNT;
    const int end = frame_is_block(first) ? end_of_blocks(first, sheet->count)
                    : may_be_extra        ? OPEN_SPRITE_COUNT
                                          : SPRITE_COUNT;
    const int room = end - first;
    if (needed > room) {
        g_autofree char *name = frame_describe(first);
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("it takes %d frames, but from “%s” on there is room for %d"), needed, name,
                    room);
        return FALSE;
    }
    for (int i = 0; i < sheet->count; i++) {
        placement->frames.has[first + sheet->offsets[i]] = true;
        placement->clip_of[first + sheet->offsets[i]] = i;
    }
    return TRUE;
}

static void put(const FrameSheet *sheet, const Placement *placement, Game *game, bool keep_bits)
{
    for (int frame = 0; frame < FRAME_TOTAL; frame++) {
        if (!placement->frames.has[frame] || !game_has_frame(game, frame))
            continue;
        const SpriteClip *clip = &sheet->clips[placement->clip_of[frame]];
        Sprite sprite = game_frame(game, frame);
        for (int y = 0; y < SPRITE_SIDE; y++)
            for (int x = 0; x < SPRITE_SIDE; x++)
                if (!keep_bits ||
                    !pixels_look_alike(clip->pixels[y][x], sprite_pixel(&sprite, x, y)))
                    sprite_set_pixel(&sprite, x, y, clip->pixels[y][x]);
        game_set_frame(game, frame, &sprite);
    }
}

void sheet_copy_to(const FrameSheet *sheet, const Placement *placement, Game *game)
{
    put(sheet, placement, game, false);
}

void sheet_import_to(const FrameSheet *sheet, const Placement *placement, Game *game)
{
    put(sheet, placement, game, true);
}

bool sheet_loses_transparency(const FrameSheet *sheet, const Placement *placement, const Game *game)
{
    for (int i = 0; i < sheet->count; i++)
        if (memchr(sheet->clips[i].pixels, PIXEL_CLEAR, sizeof sheet->clips[i].pixels))
            return false;
    for (int frame = 0; frame < OPEN_SPRITE_COUNT; frame++)
        if (placement->frames.has[frame] && sprite_has_see_through(&game->sprites[frame]))
            return true;
    return false;
}
