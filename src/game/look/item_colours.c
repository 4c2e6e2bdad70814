#include "game/look/layout.h"

#include "game/colours.h"
#include "game/look/backdrop.h"

typedef struct {
    ZxColour colour;
    bool is_bright;
} Paper;

static Paper paper_behind(const Game *game, ItemId id)
{
    const LookScreen screen = item_screen(id);
    if (screen != LOOK_CARDS && game->look.pictures[screen].present) {
        const int colour =
            backdrop_commonest_colour(&game->look.pictures[screen], item_cells(game, id));
        return (Paper){colour % ZX_COLOUR_COUNT, colour >= ZX_COLOUR_COUNT};
    }
    const ScreenItem card = layout_get(&game->look.layout, ITEM_CARD_BACKGROUND);
    return screen >= LOOK_ENDING ? (Paper){card.paper, card.is_bright} : (Paper){ZX_BLACK, false};
}

/* The usual inks were chosen for black, so they give way sooner than one that the user chose. */
static uint8_t readable(ZxColour ink, bool is_usual, Paper paper)
{
    const bool is_faint = is_usual && ink != ZX_BLACK && paper.colour != ZX_BLACK &&
                          zx_is_light(ink) == zx_is_light(paper.colour);
    if (is_faint || ink == paper.colour)
        ink = zx_contrast_to(ink);
    return zx_attribute(ink, paper.colour, paper.is_bright);
}

/* Bright black is black, so only there can an ink be brighter than what is round it. */
ItemAttributes item_attributes(const Game *game, ItemId id)
{
    const ScreenItem item = layout_get(&game->look.layout, id);
    const ScreenItem *usual = &item_kind(id)->standard;
    const Paper behind = paper_behind(game, id);
    Paper paper = item.paper == PAPER_BEHIND ? behind : (Paper){item.paper, item.is_bright};
    Paper for_second = paper;
    if (paper.colour == ZX_BLACK) {
        paper.is_bright = item.is_bright;
        for_second.is_bright = true;
    }
    return (ItemAttributes){
        readable(item.ink, item.ink == usual->ink, paper),
        readable(item.second_ink, item.second_ink == usual->second_ink, for_second),
        behind.colour == ZX_BLACK ? 0
                                  : zx_attribute(behind.colour, behind.colour, behind.is_bright)};
}
