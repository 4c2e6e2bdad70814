#include "game/game.h"

#include <glib.h>
#include <string.h>

typedef struct {
    GameParts part;
    size_t offset, size;
} PartSpan;

#define SPAN(part, field)                                                                          \
    {                                                                                              \
        part, offsetof(Game, field), G_SIZEOF_MEMBER(Game, field)                                  \
    }
static const PartSpan spans[] = {
    SPAN(PART_CITY, cities),
    SPAN(PART_CITY, last_city),
    SPAN(PART_SPRITES, sprites),
    SPAN(PART_BLOCKS, blocks),
    SPAN(PART_BLOCKS, ground),
    SPAN(PART_MESSAGES, messages),
    SPAN(PART_LEVELS, levels),
    SPAN(PART_WORDING, wording),
    SPAN(PART_SCREEN, screen),
    SPAN(PART_FONT, look.font),
    SPAN(PART_TITLE_PICTURE, look.pictures[LOOK_TITLE]),
    SPAN(PART_PANEL_PICTURE, look.pictures[LOOK_PANEL]),
    SPAN(PART_ENDING_PICTURE, look.pictures[LOOK_ENDING]),
    SPAN(PART_LAYOUT, look.layout),
    SPAN(PART_MUSIC, music),
};

G_STATIC_ASSERT(sizeof(Rescue) == offsetof(Rescue, story) + G_SIZEOF_MEMBER(Rescue, story));
G_STATIC_ASSERT(sizeof(Levels) == offsetof(Levels, rescues) + G_SIZEOF_MEMBER(Levels, rescues));

GameParts game_diff(const Game *a, const Game *b)
{
    GameParts parts = 0;
    for (const PartSpan *span = spans; span < spans + G_N_ELEMENTS(spans); span++)
        if (memcmp((const char *)a + span->offset, (const char *)b + span->offset, span->size) != 0)
            parts |= span->part;
    return parts;
}

void game_copy_parts(Game *to, const Game *from, GameParts parts)
{
    for (const PartSpan *span = spans; span < spans + G_N_ELEMENTS(spans); span++)
        if (parts & span->part)
            memmove((char *)to + span->offset, (const char *)from + span->offset, span->size);
}
