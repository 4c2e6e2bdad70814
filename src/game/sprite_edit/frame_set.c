#include "game/sprite_edit/frame_set.h"

#include <glib.h>

/* A pair of blocks goes with nothing else, nor does a ground. */
static bool go_together(int a, int b)
{
    return (!frame_is_block(a) && !frame_is_block(b)) ||
           a / BLOCK_PICTURE_COUNT == b / BLOCK_PICTURE_COUNT;
}

static bool same_figure(int a, int b)
{
    return frame_is_block(a) || strip_of_frame(a)->figure == strip_of_frame(b)->figure;
}

static bool in_scope(int a, int b, FrameScope scope)
{
    if (!go_together(a, b) || frame_is_extra(a) != frame_is_extra(b) || !frame_exists(b))
        return false;
    switch (scope) {
    case SCOPE_FRAME: return a == b;
    case SCOPE_POSE: return a / STRIP_LENGTH == b / STRIP_LENGTH;
    case SCOPE_FACING: return same_figure(a, b) && a % STRIP_LENGTH == b % STRIP_LENGTH;
    case SCOPE_FIGURE: return same_figure(a, b);
    case SCOPE_ALL: return true;
    }
    g_assert_not_reached();
}

FrameSet frame_set_around(int frame, FrameScope scope)
{
    FrameSet set;
    for (int i = 0; i < FRAME_TOTAL; i++)
        set.has[i] = in_scope(frame, i, scope);
    return set;
}

FrameSet frame_set_widened(const FrameSet *set, FrameScope scope)
{
    FrameSet wider = {0};
    for (int frame = 0; frame < FRAME_TOTAL; frame++)
        for (int i = 0; i < FRAME_TOTAL && set->has[frame]; i++)
            wider.has[i] |= in_scope(frame, i, scope);
    return wider;
}

static bool lies_between(int value, int a, int b)
{
    return value >= MIN(a, b) && value <= MAX(a, b);
}

FrameSet frame_set_between(int from, int to)
{
    if (!go_together(from, to))
        from = to;
    FrameSet set;
    for (int i = 0; i < FRAME_TOTAL; i++)
        set.has[i] = frame_exists(i) &&
                     lies_between(i / STRIP_LENGTH, from / STRIP_LENGTH, to / STRIP_LENGTH) &&
                     lies_between(i % STRIP_LENGTH, from % STRIP_LENGTH, to % STRIP_LENGTH);
    return set;
}

FrameSet frame_set_toggled(const FrameSet *set, const FrameSet *other)
{
    if (!go_together(frame_set_first(set), frame_set_first(other)))
        return *other;
    bool adds = false;
    for (int i = 0; i < FRAME_TOTAL; i++)
        adds |= other->has[i] && !set->has[i];
    FrameSet result;
    for (int i = 0; i < FRAME_TOTAL; i++)
        result.has[i] = other->has[i] ? adds : set->has[i];
    return frame_set_count(&result) ? result : *set;
}

int frame_set_count(const FrameSet *set)
{
    int count = 0;
    for (int i = 0; i < FRAME_TOTAL; i++)
        count += set->has[i];
    return count;
}

int frame_set_first(const FrameSet *set)
{
    for (int i = 0; i < FRAME_TOTAL; i++)
        if (set->has[i])
            return i;
    return -1;
}
