#include "game/sprite_edit/easel.h"

#include "game/sprite_edit/figure_edit.h"
#include <glib.h>

void easel_compose(Easel *easel)
{
    EaselWork *work = &easel->work;
    for (int i = 0; i < easel->count; i++) {
        EaselPicture *picture = &work->pictures[i];
        if (work->floating) {
            picture->sprite = picture->under;
            clip_stamp(&picture->clip, &picture->sprite, work->selection.x, work->selection.y);
        }
        if (easel->is_letter)
            picture->sprite = sprite_from_glyph(glyph_from_sprite(&picture->sprite));
        else if (easel->is_block)
            sprite_hold_to_hexagon(&picture->sprite);
    }
}

void easel_select(Easel *easel, Region region)
{
    easel->work.floating = false;
    easel->work.selection = region_within(region, easel_side(easel));
}

void easel_lift_selection(Easel *easel, bool copy)
{
    EaselWork *work = &easel->work;
    for (int i = 0; i < easel->count; i++) {
        EaselPicture *picture = &work->pictures[i];
        if (copy || !work->floating)
            picture->under = picture->sprite;
        if (work->floating)
            continue;
        picture->clip = clip_from_sprite(&picture->sprite, work->selection);
        if (!copy)
            sprite_clear_region(&picture->under, work->selection);
    }
    work->floating = true;
}

/* A pixel of it always stays on the sprite, to be dragged back by. */
void easel_move_selection(Easel *easel, int dx, int dy)
{
    Region *selection = &easel->work.selection;
    if (!selection->width)
        return;
    easel_lift_selection(easel, false);
    selection->x = CLAMP(selection->x + dx, 1 - selection->width, easel_side(easel) - 1);
    selection->y = CLAMP(selection->y + dy, 1 - selection->height, easel_side(easel) - 1);
    easel_compose(easel);
}

void easel_transform(Easel *easel, Transform transform)
{
    EaselWork *work = &easel->work;
    if (!work->selection.width) {
        for (int i = 0; i < easel->count; i++)
            sprite_transform_square(&work->pictures[i].sprite, easel_whole(easel), transform);
        easel_compose(easel);
        return;
    }
    easel_lift_selection(easel, false);
    for (int i = 0; i < easel->count; i++)
        work->pictures[i].clip = clip_transformed(&work->pictures[i].clip, transform);
    const Region old = work->selection;
    const SpriteClip *clip = &work->pictures[0].clip;
    work->selection = (Region){old.x, old.y, clip->width, clip->height};
    easel_move_selection(easel, (old.width - clip->width) / 2, (old.height - clip->height) / 2);
}

static Region subject(const Easel *easel)
{
    return easel->work.selection.width ? easel->work.selection : easel_whole(easel);
}

void easel_copy(const Easel *easel, SpriteClip *clips)
{
    const EaselWork *work = &easel->work;
    for (int i = 0; i < easel->count; i++)
        clips[i] = work->floating ? work->pictures[i].clip
                                  : clip_from_sprite(&work->pictures[i].sprite, subject(easel));
}

void easel_delete(Easel *easel)
{
    EaselWork *work = &easel->work;
    for (int i = 0; i < easel->count; i++)
        if (work->floating)
            work->pictures[i].sprite = work->pictures[i].under;
        else
            sprite_clear_region(&work->pictures[i].sprite, subject(easel));
    easel_select(easel, (Region){0});
    easel_compose(easel);
}

void easel_paste(Easel *easel, const SpriteClip *clips, int clip_count)
{
    EaselWork *work = &easel->work;
    const int spare_x = easel_side(easel) - clips->width,
              spare_y = easel_side(easel) - clips->height;
    const bool whole = spare_x == 0 && spare_y == 0;
    const Region old = work->selection;
    work->selection =
        (Region){old.width ? CLAMP(old.x, 0, spare_x) : spare_x / 2,
                 old.width ? CLAMP(old.y, 0, spare_y) : spare_y / 2, clips->width, clips->height};
    work->floating = true;
    for (int i = 0; i < easel->count; i++) {
        EaselPicture *picture = &work->pictures[i];
        picture->clip = clips[i % clip_count];
        picture->under = picture->sprite;
        if (whole)
            sprite_clear_region(&picture->under, REGION_WHOLE);
    }
    easel_compose(easel);
    if (whole)
        easel_select(easel, (Region){0});
}
