#include "game/placing.h"

#include "game/attempt.h"
#include <glib/gi18n.h>

void placing_adopt_ants(Levels *levels, int level)
{
    Rescue *rescue = &levels->rescues[level];
    if (!(rescue->own & OWN_CHASERS))
        rescue->chaser_count = levels_chasers_in(levels, level, rescue->chasers);
    rescue->own |= OWN_CHASERS;
}

void placing_remove_chasers(Levels *levels, int level)
{
    rescue_drop_own_chasers(&levels->rescues[level]);
    levels->rescues[level].own |= OWN_CHASERS;
}

void placing_remove_things(Levels *levels, int level)
{
    Rescue *rescue = &levels->rescues[level];
    memset(rescue->things, 0, sizeof rescue->things);
    rescue->thing_count = 0;
}

int placing_chaser_count(const Levels *levels, int level)
{
    const Rescue *rescue = &levels->rescues[level];
    return rescue->own & OWN_CHASERS ? rescue->chaser_count : ANT_COUNT;
}

Marker placing_find(const Levels *levels, int level, bool chaser, Cell cell)
{
    const Rescue *rescue = &levels->rescues[level];
    for (int index = chaser ? rescue->chaser_count : rescue->thing_count; index-- > 0;) {
        const Marker marker = (chaser ? marker_of_chaser : marker_of_thing)(level, index);
        if (cell_equal(marker_cell(levels, marker), cell))
            return marker;
    }
    return MARKER_NONE;
}

Marker placing_add(Levels *levels, int level, Piece piece)
{
    Rescue *rescue = &levels->rescues[level];
    const bool chaser = piece_is_chaser(piece);
    if (chaser)
        placing_adopt_ants(levels, level);
    if (chaser ? rescue->chaser_count == CHASER_MAX_COUNT : rescue->thing_count == THING_MAX_COUNT)
        return MARKER_NONE;
    const Marker marker = chaser ? marker_of_chaser(level, rescue->chaser_count++)
                                 : marker_of_thing(level, rescue->thing_count++);
    marker_set_piece(levels, marker, piece);
    return marker;
}

int placing_count_alike(const Levels *levels, int level, Piece piece)
{
    const Rescue *rescue = &levels->rescues[level];
    int count = 0;
    for (const Thing *thing = rescue->things; thing < rescue->things + rescue->thing_count; thing++)
        count += thing->kind == piece.kind && thing->number == piece.number;
    return count;
}

char *placing_find_no_room(const Levels *levels, int level, Piece piece)
{
    if (piece.kind == THING_PORTAL && placing_count_alike(levels, level, piece) >= PORTAL_ENDS)
        return g_strdup_printf(_("Portal %d has both its ends. Move one, or choose another number"),
                               piece.number);
    if (piece_is_chaser(piece) && placing_chaser_count(levels, level) == CHASER_MAX_COUNT)
        return g_strdup_printf(_("A rescue has room for %d chasers. Right-click one to remove it"),
                               CHASER_MAX_COUNT);
    if (!piece_is_chaser(piece) && levels->rescues[level].thing_count == THING_MAX_COUNT)
        return g_strdup_printf(_("A rescue has room for %d things. Right-click one to remove it"),
                               THING_MAX_COUNT);
    return NULL;
}

char *placing_put(Levels *levels, int level, Piece piece)
{
    if (piece_is_block(piece) && !city_contains(piece.cell.x, piece.cell.y))
        return g_strdup(_("Doors and flip blocks can only go inside the city"));
    if (piece_is_block(piece) && piece.cell.z >= CITY_HEIGHT)
        return g_strdup(_("The city is six blocks high at most"));
    const Rescue before = levels->rescues[level];
    if (piece_is_chaser(piece))
        placing_adopt_ants(levels, level);
    const Marker there = placing_find(levels, level, piece_is_chaser(piece), piece.cell);
    if (there != MARKER_NONE) {
        const Piece old = marker_piece(levels, there);
        if (memcmp(&old, &piece, sizeof piece) == 0)
            return NULL;
        placing_remove(levels, there);
    }
    char *reason = placing_find_no_room(levels, level, piece);
    if (reason)
        levels->rescues[level] = before;
    else
        placing_add(levels, level, piece);
    return reason;
}

void placing_remove(Levels *levels, Marker piece)
{
    Rescue *rescue = &levels->rescues[marker_rescue(piece)];
    const int index = marker_index(piece);
    if (marker_kind(piece) == MARKER_KIND_CHASER) {
        memmove(rescue->chasers + index, rescue->chasers + index + 1,
                (--rescue->chaser_count - index) * sizeof(Chaser));
        rescue->chasers[rescue->chaser_count] = (Chaser){0};
    } else {
        memmove(rescue->things + index, rescue->things + index + 1,
                (--rescue->thing_count - index) * sizeof(Thing));
        rescue->things[rescue->thing_count] = (Thing){0};
    }
}

static Cell raise_thing(const City *city, Cell cell, int direction)
{
    for (int z = cell.z + direction; z >= 0 && z <= CITY_HEIGHT; z += direction)
        if (!city_has_block(city, cell.x, cell.y, z))
            return (Cell){cell.x, cell.y, z};
    return cell;
}

Cell placing_step(const Levels *levels, const City *city, Marker marker, Voxel step)
{
    const Cell from = marker_cell(levels, marker);
    const Voxel to = voxel_add(voxel_of_cell(from), step);
    const bool is_thing = marker_kind(marker) == MARKER_KIND_THING;
    if (is_thing && piece_is_block(marker_piece(levels, marker)))
        return box_contains(BOX_CITY, to) ? voxel_to_cell(to) : from;
    if (step.z)
        return (is_thing ? raise_thing : cell_change_floor)(city, from, step.z);
    const bool stays_up = is_thing && !cell_equal(from, cell_settle(city, from)) &&
                          !city_has_block(city, to.x, to.y, to.z);
    return stays_up ? voxel_to_cell(to) : cell_settle(city, voxel_to_cell(to));
}

static void carry_block(City *city, Cell from, Cell to, bool copying)
{
    if (!city_has_block(city, from.x, from.y, from.z) || city_has_block(city, to.x, to.y, to.z))
        return;
    city_set_block(city, from.x, from.y, from.z, copying);
    city_set_block(city, to.x, to.y, to.z, true);
}

Marker placing_move(Game *game, Marker marker, Cell to, bool copying)
{
    Levels *levels = &game->levels;
    const int level = marker_rescue(marker);
    if (marker_is_piece(marker) && marker_piece(levels, marker).kind == THING_FLIP)
        carry_block(&game->cities[levels->rescues[level].city], marker_cell(levels, marker), to,
                    copying);
    if (copying)
        marker = placing_add(levels, level, marker_piece(levels, marker));
    marker_set_cell(levels, marker, to);
    return marker;
}
