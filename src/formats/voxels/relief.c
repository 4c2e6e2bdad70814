#include "formats/voxels/relief.h"

#include "formats/pictures/coverage.h"

enum { LEVEL_COUNT = 256, LEAST_PLAN_CONTRAST = 96 };

/* A cell with less of a line in it than this has only a speck. */
static const float least_line_share = 0.04F;

static int find_square(const Picture *picture)
{
    int square = greatest_common_divisor(picture->width, picture->height);
    for (int y = 0; y < picture->height && square > 1; y++) {
        const Colour *row = picture_row(picture, y);
        if (y > 0 && memcmp(row, row - picture->width, picture->width * sizeof *row) == 0)
            continue;
        square = greatest_common_divisor(square, y);
        for (int x = 1; x < picture->width; x++)
            if (row[x] != row[x - 1])
                square = greatest_common_divisor(square, x);
    }
    return square;
}

typedef struct {
    int64_t count, sum;
} Band;

static Band band_of(const int counts[LEVEL_COUNT], int first, int last)
{
    Band band = {0};
    for (int level = first; level <= last; level++) {
        band.count += counts[level];
        band.sum += (int64_t)counts[level] * level;
    }
    return band;
}

static double find_mean_run(const Relief *relief, int middle)
{
    const int count = relief->width * relief->height;
    int runs = 1;
    for (int i = 1; i < count; i++)
        runs += (relief->levels[i] > middle) != (relief->levels[i - 1] > middle);
    return (double)count / runs;
}

/* Between a plan's two tones there are only the soft edges of its lines. */
static void find_plan(Relief *relief, const int counts[LEVEL_COUNT])
{
    int least = 0, most = LEVEL_COUNT - 1;
    while (counts[least] == 0)
        least++;
    while (counts[most] == 0)
        most--;
    if (most - least < LEAST_PLAN_CONTRAST)
        return;
    const int margin = (most - least) / 4;
    const Band dark = band_of(counts, least, least + margin),
               light = band_of(counts, most - margin, most);
    const int64_t all = (int64_t)relief->width * relief->height,
                  between = all - dark.count - light.count;
    const Band line = dark.count < light.count ? dark : light,
               paper = dark.count < light.count ? light : dark;
    relief->is_plan = between <= (relief->square > 1 ? 0 : MIN(2 * line.count, all / 10));
    relief->is_on_white = relief->is_plan && light.count > 2 * dark.count;
    relief->line_level = line.sum / line.count;
    relief->paper_level = paper.sum / paper.count;
    if (relief->is_plan)
        relief->mean_run = find_mean_run(relief, (least + most) / 2);
}

Relief *relief_new(const Picture *picture, bool invert)
{
    const int count = picture->width * picture->height;
    Relief *relief = g_new(Relief, 1);
    *relief = (Relief){picture->width, picture->height, g_malloc(count), find_square(picture)};
    int counts[LEVEL_COUNT] = {0};
    for (int i = 0; i < count; i++) {
        const Colour colour = picture->pixels[i];
        const int level = colour >> 24 < 0x80 ? 0 : colour_lightness(colour) ^ (invert ? 0xFF : 0);
        relief->levels[i] = level;
        counts[level]++;
    }
    find_plan(relief, counts);
    return relief;
}

void relief_free(Relief *relief)
{
    g_free(relief->levels);
    g_free(relief);
}

static uint8_t *mean_levels(const Relief *relief, int width, int height, Area part)
{
    uint8_t *levels = g_malloc((size_t)part.width * part.height);
    const uint64_t whole = (uint64_t)relief->width * relief->height;
    for (int y = 0; y < part.height; y++) {
        const Coverage rows = coverage_of(part.y + y, relief->height, height);
        for (int x = 0; x < part.width; x++) {
            const Coverage columns = coverage_of(part.x + x, relief->width, width);
            uint64_t sum = 0;
            for (int v = rows.first; v <= rows.last; v++) {
                const uint8_t *row = relief->levels + (size_t)v * relief->width;
                uint64_t along = 0;
                for (int u = columns.first; u <= columns.last; u++)
                    along += (uint64_t)row[u] * coverage_weight(&columns, u);
                sum += along * coverage_weight(&rows, v);
            }
            levels[y * part.width + x] = (sum + whole / 2) / whole;
        }
    }
    return levels;
}

typedef struct {
    const Relief *relief;
    const uint8_t *means;
    int width, height;
} Plan;

/* How much of a cell is line. */
static float line_share(const Plan *plan, int x, int y)
{
    if (x < 0 || y < 0 || x >= plan->width || y >= plan->height)
        return 0;
    const float paper = plan->relief->paper_level;
    return ((float)plan->means[y * plan->width + x] - paper) /
           ((float)plan->relief->line_level - paper);
}

/* A line thinner than a cell goes to the cell that has most of it. */
static bool holds_line(const Plan *plan, int x, int y)
{
    const float share = line_share(plan, x, y);
    if (share >= 0.5F || share < least_line_share)
        return share >= 0.5F;
    for (int across = 0; across < 2; across++) {
        const float before = line_share(plan, x - across, y - !across),
                    after = line_share(plan, x + across, y + !across);
        if (share > before && share >= after && share > 2 * MIN(before, after))
            return true;
    }
    return false;
}

/* Where two thin lines meet, the cell may have less of them than its neighbours have. */
static bool holds_corner(const Plan *plan, int x, int y)
{
    for (int dy = -1; dy <= 1 && line_share(plan, x, y) > 0; dy += 2)
        for (int dx = -1; dx <= 1; dx += 2)
            if (holds_line(plan, x + dx, y) && holds_line(plan, x, y + dy) &&
                holds_line(plan, x + 2 * dx, y) && holds_line(plan, x, y + 2 * dy) &&
                !holds_line(plan, x + 2 * dx, y + 2 * dy))
                return true;
    return false;
}

uint8_t *relief_scale(const Relief *relief, int width, int height, Area part)
{
    g_autofree uint8_t *means = mean_levels(relief, width, height, part);
    if (!relief->is_plan || (width == relief->width && height == relief->height))
        return g_steal_pointer(&means);
    const Plan plan = {relief, means, part.width, part.height};
    uint8_t *levels = g_malloc((size_t)part.width * part.height);
    for (int y = 0; y < part.height; y++)
        for (int x = 0; x < part.width; x++)
            levels[y * part.width + x] = holds_line(&plan, x, y) || holds_corner(&plan, x, y)
                                             ? relief->line_level
                                             : relief->paper_level;
    return levels;
}
