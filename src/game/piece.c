#include "game/piece.h"

#include <glib.h>

Piece piece_new(int kind, Cell cell)
{
    if (kind >= PIECE_FIRST_CHASER)
        return piece_of_chaser(chaser_new(kind - PIECE_FIRST_CHASER, cell));
    return (Piece){kind, thing_number_limit(kind) > 0, .cell = cell};
}

Piece piece_of_thing(Thing thing)
{
    return (Piece){thing.kind, thing.number, .cell = thing.cell};
}

Piece piece_of_chaser(Chaser chaser)
{
    return (Piece){PIECE_FIRST_CHASER + chaser.kind, chaser.period, chaser.facing, chaser.home};
}

Thing piece_to_thing(Piece piece)
{
    return (Thing){piece.kind, piece.number, piece.cell};
}

Chaser piece_to_chaser(Piece piece)
{
    return (Chaser){piece.kind - PIECE_FIRST_CHASER, piece.number, piece.facing, piece.cell};
}

int piece_lowest_number(Piece piece)
{
    return !piece_is_chaser(piece) && thing_number_limit(piece.kind) > 0;
}

int piece_highest_number(Piece piece)
{
    return piece_is_chaser(piece) ? UINT8_MAX : thing_number_limit(piece.kind);
}

bool piece_is_valid(Piece piece)
{
    return piece.kind < PIECE_KIND_COUNT && piece.number >= piece_lowest_number(piece) &&
           piece.number <= piece_highest_number(piece) && piece.facing < FACING_COUNT;
}

const char *piece_kind_label(int kind)
{
    return kind < PIECE_FIRST_CHASER ? thing_kind_label(kind)
                                     : chaser_kind_label(kind - PIECE_FIRST_CHASER);
}

char *piece_label(Piece piece)
{
    return piece_is_chaser(piece) ? g_strdup(piece_kind_label(piece.kind))
                                  : thing_label(piece_to_thing(piece));
}

const Sprite *piece_sprite(Piece piece, const Sprite sprites[OPEN_SPRITE_COUNT], int view)
{
    if (piece_is_chaser(piece))
        return &sprites[sprite_index_of_chaser(piece_to_chaser(piece).kind) +
                        (piece.facing + view) % VIEW_COUNT];
    const int index = sprite_index_of_thing(piece_to_thing(piece));
    return index < 0 ? NULL : &sprites[index];
}

Family piece_family(Piece piece)
{
    switch (piece.kind) {
    case THING_KEY:
    case THING_DOOR: return FAMILY_LOCK;
    case THING_SWITCH:
    case THING_FLIP: return FAMILY_SWITCH;
    case THING_PORTAL: return FAMILY_PORTAL;
    default: return FAMILY_NONE;
    }
}

bool piece_works(Piece from, Piece to)
{
    return piece_family(from) != FAMILY_NONE && piece_family(from) == piece_family(to) &&
           from.number == to.number && !piece_is_block(from) &&
           (piece_is_block(to) || to.kind == THING_PORTAL);
}
