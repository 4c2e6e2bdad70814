#include "game/city_edit/stretch.h"

#include <math.h>

typedef struct {
    int start, length, period;
} Pattern;

static int along(Voxel side, Voxel voxel)
{
    return side.x ? voxel.x : voxel.y;
}

/* Numbers the rows that lie across the stretch, equal ones alike. An empty row is -1. */
static void number_rows(const Clip *clip, Voxel side, int count, int numbers[CITY_SIDE])
{
    static const uint8_t empty[CITY_SIDE];
    Clip rows = *clip;
    if (side.x)
        clip_change(&rows, CLIP_TURN_RIGHT);
    for (int i = 0; i < count; i++) {
        const uint8_t *row = rows.blocks.columns[i];
        numbers[i] = memcmp(row, empty, CITY_SIDE) == 0 ? -1 : 0;
        while (numbers[i] >= 0 && memcmp(row, rows.blocks.columns[numbers[i]], CITY_SIDE) != 0)
            numbers[i]++;
    }
}

/* Of the patterns that come at least twice and reach the middle third, that with most to spare. */
static Pattern find_pattern(const int numbers[CITY_SIDE], int count)
{
    Pattern best = {count / 2, 1, 1};
    for (int period = 1; period <= count / 2; period++)
        for (int start = 0, end; start + period < count; start = end - period + 1) {
            bool has_blocks = false;
            for (end = start + period; end < count && numbers[end] == numbers[end - period]; end++)
                has_blocks |= numbers[end] >= 0;
            const int spare = end - start - period;
            if (has_blocks && spare >= period && spare > best.length - best.period &&
                3 * start < 2 * count && 3 * end > count)
                best = (Pattern){start, end - start, period};
        }
    return best;
}

Stretch stretch_plan(const Clip *clip, Voxel side, int cells)
{
    const int count = along(side, box_size(clip->box));
    int numbers[CITY_SIDE];
    number_rows(clip, side, count, numbers);
    const Pattern pattern = find_pattern(numbers, count);
    const int period = pattern.period, repeats = lround((double)cells / period);
    const int growth =
        period * CLAMP(repeats, 1 - pattern.length / period, (CITY_SIDE - count) / period);
    const int cut = pattern.start + (pattern.length + 1 + MIN(growth, 0)) / 2;
    return (Stretch){side, pattern.start, period, cut, growth};
}

static int source_row(const Stretch *stretch, int row)
{
    if (row < stretch->cut)
        return row;
    return row < stretch->cut + stretch->growth
               ? stretch->start + (row - stretch->start) % stretch->period
               : row - stretch->growth;
}

void stretch_apply(const Stretch *stretch, Clip *clip)
{
    const Voxel side = stretch->side;
    Voxel *corner = side.x + side.y > 0 ? &clip->box.high : &clip->box.low;
    *corner = voxel_add(*corner, (Voxel){side.x * stretch->growth, side.y * stretch->growth, 0});
    const Voxel size = box_size(clip->box);
    City blocks = {0};
    for (int y = 0; y < size.y; y++)
        for (int x = 0; x < size.x; x++)
            blocks.columns[y][x] = side.x ? clip->blocks.columns[y][source_row(stretch, x)]
                                          : clip->blocks.columns[source_row(stretch, y)][x];
    clip->blocks = blocks;
}

Voxel stretch_place(const Stretch *stretch, Voxel place)
{
    int *row = stretch->side.x ? &place.x : &place.y;
    if (*row >= stretch->cut - MIN(stretch->growth, 0))
        *row += stretch->growth;
    else if (*row >= stretch->cut) /* it is taken out, so to a row like it */
        *row = stretch->start + (*row - stretch->start) % stretch->period;
    return place;
}
