#include "game/look/backdrop.h"

#include "game/colours.h"
#include "zx/screen_memory.h"

G_STATIC_ASSERT((int)SCREEN_FILE_SIZE == SCREEN_SIZE);

static int ink_in_cell(const ScreenPicture *picture, int row, int column)
{
    int count = 0;
    for (int line = 0; line < CELL_PIXELS; line++)
        count += __builtin_popcount(
            picture->bytes[screen_bitmap_offset(column, row * CELL_PIXELS + line)]);
    return count;
}

bool backdrop_has_ink(const ScreenPicture *picture, Cells cells)
{
    for (int row = cells.row; row < cells.row + cells.rows; row++)
        for (int column = cells.column; column < cells.column + cells.columns; column++)
            if (ink_in_cell(picture, row, column) > 0)
                return true;
    return false;
}

/* Returns how many pixels there are. */
static int count_colours(const ScreenPicture *picture, Cells cells, int counts[2 * ZX_COLOUR_COUNT])
{
    for (int row = cells.row; row < cells.row + cells.rows; row++)
        for (int column = cells.column; column < cells.column + cells.columns; column++) {
            const uint8_t attribute =
                picture->bytes[screen_attribute_offset(column, row * CELL_PIXELS)];
            const int ink = zx_ink(attribute), paper = zx_paper(attribute);
            const int bright = attribute & ATTRIBUTE_BRIGHT ? ZX_COLOUR_COUNT : 0;
            const int inked = ink_in_cell(picture, row, column);
            counts[ink ? ink + bright : ZX_BLACK] += inked;
            counts[paper ? paper + bright : ZX_BLACK] += CELL_PIXELS * CELL_PIXELS - inked;
        }
    return cells.rows * cells.columns * CELL_PIXELS * CELL_PIXELS;
}

int backdrop_commonest_colour(const ScreenPicture *picture, Cells cells)
{
    int counts[2 * ZX_COLOUR_COUNT] = {0}, commonest = 0;
    count_colours(picture, cells, counts);
    for (int colour = 1; colour < 2 * ZX_COLOUR_COUNT; colour++)
        commonest = counts[colour] > counts[commonest] ? colour : commonest;
    return commonest;
}

static bool is_one_colour(const ScreenPicture *picture, Cells cells)
{
    int counts[2 * ZX_COLOUR_COUNT] = {0};
    const int all = count_colours(picture, cells, counts);
    return counts[backdrop_commonest_colour(picture, cells)] == all;
}

static void blank(ScreenPicture *picture, Cells cells)
{
    for (int row = cells.row; row < cells.row + cells.rows; row++) {
        memset(picture->bytes + screen_attribute_offset(cells.column, row * CELL_PIXELS), 0,
               cells.columns);
        for (int line = 0; line < CELL_PIXELS; line++)
            memset(picture->bytes + screen_bitmap_offset(cells.column, row * CELL_PIXELS + line), 0,
                   cells.columns);
    }
}

const ScreenPicture *game_picture(const Game *game, GameParts part)
{
    for (LookScreen screen = 0; (int)screen < LOOK_PICTURE_COUNT; screen++)
        if (part == look_picture_part(screen))
            return &game->look.pictures[screen];
    return part == PART_SCREEN ? &game->screen : NULL;
}

bool game_has_own_screens(const Game *game)
{
    for (int screen = 0; screen < LOOK_PICTURE_COUNT; screen++)
        if (game->look.pictures[screen].present)
            return true;
    return !layout_is_default(&game->look.layout);
}

/* Art that the user has moved or coloured is meant to be there. */
static void make_way(Game *game, const ScreenPicture *picture, ItemId first, int count)
{
    Layout *layout = &game->look.layout;
    bool is_covered = false;
    for (ItemId id = first; id < first + count; id++) {
        ScreenItem changes = layout->changes[id];
        changes.is_shown = false;
        if (memcmp(&changes, &(ScreenItem){0}, sizeof changes) != 0)
            return;
        is_covered |= !is_one_colour(picture, item_cells(game, id));
    }
    for (ItemId id = first; id < first + count && (is_covered || !picture->present); id++)
        layout_show(layout, id, !picture->present);
}

void game_set_picture(Game *game, GameParts part, const uint8_t bytes[SCREEN_FILE_SIZE])
{
    ScreenPicture *picture = (ScreenPicture *)game_picture(game, part);
    const bool was_present = picture->present;
    picture->present = bytes != NULL;
    if (bytes)
        memmove(picture->bytes, bytes, SCREEN_FILE_SIZE);
    else
        memset(picture->bytes, 0, SCREEN_FILE_SIZE);
    if (part == PART_PANEL_PICTURE)
        blank(picture, VIEW_CELLS);
    if (was_present == picture->present)
        return;
    if (part == PART_TITLE_PICTURE)
        make_way(game, picture, ITEM_TITLE_VIEW, 1);
    else if (part == PART_PANEL_PICTURE)
        make_way(game, picture, ITEM_FIRST_BOX, GAUGE_COUNT);
    else if (part == PART_ENDING_PICTURE)
        make_way(game, picture, ITEM_ENDING_PLAYER, ITEM_ENDING_LINE_1 - ITEM_ENDING_PLAYER);
}
