/* Each item of the screens as it is by default. */
#include "game/look/layout.h"

#include <glib/gi18n.h>

#define PLACED (ITEM_MOVES | ITEM_HIDES)
#define PROMPT (ITEM_MOVES | ITEM_HAS_INK | ITEM_HAS_PAPER)
#define COLOURED (PROMPT | ITEM_HIDES)
#define TWO_INKS (COLOURED | ITEM_HAS_SECOND_INK)

#define BRIGHT(row, column, ink, second)                                                           \
    {                                                                                              \
        row, column, ink, second, PAPER_BEHIND, true, true                                         \
    }
#define GREY(row, column)                                                                          \
    {                                                                                              \
        row, column, ZX_WHITE, ZX_YELLOW, PAPER_BEHIND, false, true                                \
    }
#define ON_WHITE(row, column)                                                                      \
    {                                                                                              \
        row, column, ZX_BLACK, ZX_BLACK, ZX_WHITE, false, true                                     \
    }
#define LINE(row, ink) COLOURED, ANCHOR_MIDDLE, 1, BRIGHT(row, 16, ink, 0)
#define BOX(column, ink) COLOURED, ANCHOR_LEFT, 4, BRIGHT(17, column, ink, 0)
#define LABEL(column, ink) COLOURED, ANCHOR_MIDDLE, 1, BRIGHT(18, column, ink, 0)
#define COUNTER(column) COLOURED, ANCHOR_LEFT, 1, ON_WHITE(19, column)
#define ENTRY(anchor, row, column) TWO_INKS, anchor, 1, BRIGHT(row, column, ZX_CYAN, ZX_WHITE)
#define CARD_INK(ink) ITEM_HAS_INK, ANCHOR_LEFT, 0, BRIGHT(0, 0, ink, 0)

static const ItemKind kinds[ITEM_COUNT] = {
    [ITEM_TITLE_VIEW] = {"view", N_("Tour of the city"), ITEM_HIDES, ANCHOR_LEFT, VIEW_ROWS,
                         ON_WHITE(1, 1)},
    {"title", N_("Title"), COLOURED, ANCHOR_MIDDLE, 2, BRIGHT(16, 16, ZX_YELLOW, 0)},
    {"author", N_("Author"), LINE(18, ZX_CYAN)},
    {"boy", N_("The boy"), TWO_INKS, ANCHOR_LEFT, 2, GREY(19, 1)},
    {"choose", N_("Choice of boy or girl"), LINE(20, ZX_GREEN)},
    {"girl", N_("The girl"), TWO_INKS, ANCHOR_RIGHT, 2, GREY(19, 30)},
    {"qaop", N_("Menu: QAOP"), TWO_INKS, ANCHOR_LEFT, 1, GREY(22, 1)},
    {"kempston", N_("Menu: Kempston"), TWO_INKS, ANCHOR_LEFT, 1, GREY(22, 9)},
    {"sinclair", N_("Menu: Sinclair"), TWO_INKS, ANCHOR_LEFT, 1, GREY(22, 21)},
    {"original", N_("Menu: the original’s keys"), TWO_INKS, ANCHOR_RIGHT, 1, GREY(23, 14)},
    {"redefine", N_("Menu: redefine"), TWO_INKS, ANCHOR_LEFT, 1, GREY(23, 17)},

    [ITEM_SCORE] = {"score", N_("Score"), ENTRY(ANCHOR_LEFT, 0, 1)},
    {"progress", N_("Rescues so far"), COLOURED, ANCHOR_LEFT, 1, BRIGHT(0, 24, ZX_GREEN, 0)},
    {"ammo-box", N_("Ammo: box"), BOX(1, ZX_YELLOW)},
    {"energy-box", N_("Player: box"), BOX(7, ZX_CYAN)},
    {"friend-box", N_("Friend: box"), BOX(13, ZX_MAGENTA)},
    {"time-box", N_("Time: box"), BOX(19, ZX_GREEN)},
    {"ammo-label", N_("Ammo: label"), LABEL(4, ZX_YELLOW)},
    {"energy-label", N_("Player: label"), LABEL(10, ZX_CYAN)},
    {"friend-label", N_("Friend: label"), LABEL(16, ZX_MAGENTA)},
    {"time-label", N_("Time: label"), LABEL(22, ZX_GREEN)},
    {"ammo", N_("Ammo: counter"), COUNTER(2)},
    {"energy", N_("Player: counter"), COUNTER(8)},
    {"friend", N_("Friend: counter"), COUNTER(14)},
    {"time", N_("Time: counter"), COUNTER(20)},
    {"scanner-label", N_("Scanner: label"), COLOURED, ANCHOR_LEFT, 1, BRIGHT(17, 25, ZX_WHITE, 0)},
    {"scanner", N_("Scanner: lamp"), PLACED, ANCHOR_LEFT, 3, GREY(18, 26)},
    {"prompt", N_("Waiting for a key"), PROMPT, ANCHOR_MIDDLE, 1, BRIGHT(22, 16, ZX_WHITE, 0)},
    {"keys", N_("Keys held"), TWO_INKS, ANCHOR_RIGHT, 1, BRIGHT(23, 10, ZX_CYAN, ZX_YELLOW)},
    {"treasure", N_("Treasure left"), ENTRY(ANCHOR_RIGHT, 23, 20)},
    {"chasers", N_("Chasers left"), ENTRY(ANCHOR_RIGHT, 23, 30)},

    [ITEM_ENDING_HEADING] = {"heading", N_("Heading"), COLOURED, ANCHOR_MIDDLE, 2,
                             BRIGHT(1, 16, ZX_YELLOW, 0)},
    {"player", N_("The player"), COLOURED, ANCHOR_LEFT, 10, ON_WHITE(4, 1)},
    {"cup", N_("The cup"), COLOURED, ANCHOR_LEFT, 10, BRIGHT(4, 11, ZX_YELLOW, 0)},
    {"friend", N_("The friend"), COLOURED, ANCHOR_LEFT, 10, ON_WHITE(4, 21)},
    {"line-1", N_("First line"), LINE(15, ZX_WHITE)},
    {"line-2", N_("Second line"), LINE(16, ZX_WHITE)},
    {"score", N_("Score"), ENTRY(ANCHOR_LEFT, 18, 5)},
    {"best", N_("Best score"), ENTRY(ANCHOR_LEFT, 19, 5)},
    {"prompt", N_("Waiting for a key"), PROMPT, ANCHOR_MIDDLE, 1, BRIGHT(22, 16, ZX_WHITE, 0)},

    [ITEM_CARD_BACKGROUND] = {"background",
                              N_("Background"),
                              ITEM_HAS_PAPER,
                              ANCHOR_LEFT,
                              0,
                              {.paper = ZX_BLACK, .is_shown = true}},
    {"headings", N_("Headings"), CARD_INK(ZX_YELLOW)},
    {"text", N_("Story and numbers"), CARD_INK(ZX_WHITE)},
    {"labels", N_("Labels"), CARD_INK(ZX_CYAN)},
    {"keys", N_("Keys"), CARD_INK(ZX_YELLOW)},
    {"actions", N_("What the keys do"), ITEM_HAS_INK, ANCHOR_LEFT, 0, GREY(0, 0)},
    {"rules", N_("Lines"), CARD_INK(ZX_RED)},
    {"stage", N_("Figures"), ITEM_HAS_INK | ITEM_HAS_PAPER, ANCHOR_LEFT, 0, ON_WHITE(0, 0)},
};

const ItemKind *item_kind(ItemId id)
{
    return &kinds[id];
}

ItemId look_first_item(LookScreen screen)
{
    static const ItemId firsts[LOOK_SCREEN_COUNT + 1] = {
        ITEM_TITLE_VIEW, ITEM_SCORE, ITEM_ENDING_HEADING, ITEM_CARD_BACKGROUND, ITEM_COUNT};
    return firsts[screen];
}

const char *look_screen_name(LookScreen screen)
{
    static const char *const names[LOOK_SCREEN_COUNT] = {"title", "panel", "ending", "cards"};
    return names[screen];
}

LookScreen item_screen(ItemId id)
{
    LookScreen screen = LOOK_CARDS;
    while (id < look_first_item(screen))
        screen--;
    return screen;
}
