#include "game/misplaced.h"

#include "game/placing.h"
#include <glib/gi18n.h>

/* A key may be hidden in a flip block, and a chaser may stand on a treasure. */
static bool collide(Piece a, Piece b)
{
    return cell_equal(a.cell, b.cell) && piece_is_chaser(a) == piece_is_chaser(b) &&
           piece_is_block(a) == piece_is_block(b);
}

static bool is_buried(const Game *game, int level, Piece piece)
{
    const Rescue *rescue = &game->levels.rescues[level];
    for (int i = 0; i < rescue->thing_count; i++)
        if (thing_is_gate(rescue->things[i]) && cell_equal(rescue->things[i].cell, piece.cell))
            return false;
    return city_has_block(game_city_of(game, level), piece.cell.x, piece.cell.y, piece.cell.z);
}

static char *describe_piece(const Game *game, Marker marker)
{
    const int level = marker_rescue(marker);
    const Piece piece = marker_piece(&game->levels, marker);
    const Cell at = piece.cell;
    if (is_buried(game, level, piece)) {
        g_autofree char *name = piece_label(piece);
        return g_strdup_printf(_("%s at %d,%d,%d is inside a block"), name, at.x, at.y, at.z);
    }
    for (Marker other = marker - marker_index(marker); other < marker; other++) {
        if (!collide(piece, marker_piece(&game->levels, other)))
            continue;
        g_autofree char *name = piece_label(piece),
                        *first = piece_label(marker_piece(&game->levels, other));
        return g_strdup_printf(_("%s and %s share the place %d,%d,%d"), first, name, at.x, at.y,
                               at.z);
    }
    return NULL;
}

char *misplaced_describe(const Game *game, int level)
{
    g_autoptr(GPtrArray) faults = g_ptr_array_new_with_free_func(g_free);
    const Marker first = marker_of_chaser(level, 0);
    for (Marker marker = first; marker < first + PIECE_MAX_COUNT; marker++) {
        char *fault = marker_exists(&game->levels, marker) ? describe_piece(game, marker) : NULL;
        if (fault)
            g_ptr_array_add(faults, fault);
    }
    if (faults->len < 2)
        return faults->len ? g_strdup(faults->pdata[0]) : NULL;
    const int more = (int)faults->len - 1;
    return g_strdup_printf(
        ngettext("%s, and %d more is misplaced", "%s, and %d more are misplaced", more),
        (const char *)faults->pdata[0], more);
}

char *misplaced_describe_change(const Game *before, const Game *after)
{
    for (int level = 0; level < RESCUE_MAX_COUNT; level++) {
        g_autofree char *old = misplaced_describe(before, level),
                        *now = misplaced_describe(after, level);
        if (now && g_strcmp0(old, now) != 0)
            return g_strdup_printf(_("in rescue %d, %s"), level + 1, now);
    }
    return NULL;
}
