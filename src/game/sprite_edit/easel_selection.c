#include "game/sprite_edit/easel.h"

#include "game/sprite_edit/figure_edit.h"
#include <glib.h>

void easel_compose(Easel *easel)
{
    EaselWork *work = &easel->work;
    if (work->floating) {
        work->sprite = work->under;
        clip_stamp(&work->clip, &work->sprite, work->selection.x, work->selection.y);
    }
    if (easel->is_block)
        sprite_hold_to_hexagon(&work->sprite);
}

void easel_select(Easel *easel, Region region)
{
    easel->work.floating = false;
    easel->work.selection = region_on_sprite(region);
}

void easel_lift_selection(Easel *easel, bool copy)
{
    EaselWork *work = &easel->work;
    if (work->floating) {
        if (copy)
            work->under = work->sprite;
        return;
    }
    work->floating = true;
    work->clip = clip_from_sprite(&work->sprite, work->selection);
    work->under = work->sprite;
    if (!copy)
        sprite_clear_region(&work->under, work->selection);
}

/* A pixel of it always stays on the sprite, to be dragged back by. */
void easel_move_selection(Easel *easel, int dx, int dy)
{
    Region *selection = &easel->work.selection;
    if (!selection->width)
        return;
    easel_lift_selection(easel, false);
    selection->x = CLAMP(selection->x + dx, 1 - selection->width, SPRITE_SIDE - 1);
    selection->y = CLAMP(selection->y + dy, 1 - selection->height, SPRITE_SIDE - 1);
    easel_compose(easel);
}

void easel_transform(Easel *easel, Transform transform)
{
    EaselWork *work = &easel->work;
    if (!work->selection.width) {
        sprite_transform(&work->sprite, transform);
        easel_compose(easel);
        return;
    }
    easel_lift_selection(easel, false);
    const Region old = work->selection;
    work->clip = clip_transformed(&work->clip, transform);
    work->selection = (Region){old.x, old.y, work->clip.width, work->clip.height};
    easel_move_selection(easel, (old.width - work->clip.width) / 2,
                         (old.height - work->clip.height) / 2);
}

static Region subject(const EaselWork *work)
{
    return work->selection.width ? work->selection : REGION_WHOLE;
}

SpriteClip easel_copy(const Easel *easel)
{
    const EaselWork *work = &easel->work;
    return work->floating ? work->clip : clip_from_sprite(&work->sprite, subject(work));
}

void easel_delete(Easel *easel)
{
    EaselWork *work = &easel->work;
    if (work->floating)
        work->sprite = work->under;
    else
        sprite_clear_region(&work->sprite, subject(work));
    easel_select(easel, (Region){0});
    easel_compose(easel);
}

void easel_paste(Easel *easel, const SpriteClip *clip)
{
    EaselWork *work = &easel->work;
    const int spare_x = SPRITE_SIDE - clip->width, spare_y = SPRITE_SIDE - clip->height;
    const Region old = work->selection;
    work->selection =
        (Region){old.width ? CLAMP(old.x, 0, spare_x) : spare_x / 2,
                 old.width ? CLAMP(old.y, 0, spare_y) : spare_y / 2, clip->width, clip->height};
    work->floating = true;
    work->clip = *clip;
    work->under = work->sprite;
    const bool whole = spare_x == 0 && spare_y == 0;
    if (whole)
        sprite_clear_region(&work->under, REGION_WHOLE);
    easel_compose(easel);
    if (whole)
        easel_select(easel, (Region){0});
}
