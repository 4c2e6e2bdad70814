#include "game/marker.h"

#include <glib/gi18n.h>

MarkerKind marker_kind(Marker marker)
{
    if (marker_is_piece(marker))
        return marker < marker_of_thing(marker_rescue(marker), 0) ? MARKER_KIND_CHASER
                                                                  : MARKER_KIND_THING;
    if (marker == MARKER_START || marker >= MARKER_FIRST_OWN_START)
        return MARKER_KIND_START;
    if (marker >= MARKER_FIRST_SPOT)
        return MARKER_KIND_SPOT;
    return marker == MARKER_NONE ? MARKER_KIND_NONE : MARKER_KIND_HOME;
}

Marker marker_of_spot(int rescue, int spot)
{
    return MARKER_FIRST_SPOT + rescue * SPOTS_PER_RESCUE + spot;
}

Marker marker_of_own_start(int rescue)
{
    return MARKER_FIRST_OWN_START + rescue;
}

Marker marker_of_chaser(int rescue, int index)
{
    return MARKER_FIRST_PIECE + rescue * PIECE_MAX_COUNT + index;
}

Marker marker_of_thing(int rescue, int index)
{
    return marker_of_chaser(rescue, CHASER_MAX_COUNT + index);
}

int marker_rescue(Marker marker)
{
    if (marker_is_piece(marker))
        return (marker - MARKER_FIRST_PIECE) / PIECE_MAX_COUNT;
    if (marker >= MARKER_FIRST_OWN_START)
        return marker - MARKER_FIRST_OWN_START;
    return marker < MARKER_FIRST_SPOT ? -1 : (marker - MARKER_FIRST_SPOT) / SPOTS_PER_RESCUE;
}

int marker_spot(Marker marker)
{
    return (marker - MARKER_FIRST_SPOT) % SPOTS_PER_RESCUE;
}

int marker_index(Marker marker)
{
    const int index = (marker - MARKER_FIRST_PIECE) % PIECE_MAX_COUNT;
    return index < CHASER_MAX_COUNT ? index : index - CHASER_MAX_COUNT;
}

bool marker_exists(const Levels *levels, Marker marker)
{
    const int index = marker_rescue(marker);
    if (index < 0)
        return marker != MARKER_NONE;
    const Rescue *rescue = &levels->rescues[index];
    switch (marker_kind(marker)) {
    case MARKER_KIND_START: return rescue->own & OWN_START;
    case MARKER_KIND_CHASER: return marker_index(marker) < rescue->chaser_count;
    case MARKER_KIND_THING: return marker_index(marker) < rescue->thing_count;
    default:
        return marker_spot(marker) <= rescue->last_spot && rescue_has_friend(rescue) &&
               levels_has_rescue(levels, index);
    }
}

bool marker_is_played(const Levels *levels, Marker marker)
{
    return marker_rescue(marker) < levels->rescue_count && marker_exists(levels, marker);
}

/* Of the game's start or one of its ants' homes. */
static bool is_used_by(Marker marker, const Rescue *rescue)
{
    return !(rescue->own & (marker == MARKER_START ? OWN_START : OWN_CHASERS));
}

static bool serves(const Levels *levels, Marker marker, int rescue)
{
    return marker_rescue(marker) < 0
               ? levels_has_rescue(levels, rescue) && is_used_by(marker, &levels->rescues[rescue])
               : marker_rescue(marker) == rescue;
}

int marker_city(const Levels *levels, Marker marker)
{
    for (int rescue = MAX(marker_rescue(marker), 0); rescue < RESCUE_MAX_COUNT; rescue++)
        if (serves(levels, marker, rescue))
            return levels->rescues[rescue].city;
    return 0;
}

bool marker_belongs_to_city(const Levels *levels, Marker marker, int city)
{
    for (int rescue = 0; marker_rescue(marker) < 0 && rescue < RESCUE_MAX_COUNT; rescue++)
        if (serves(levels, marker, rescue) && levels->rescues[rescue].city != city)
            return false;
    return marker_city(levels, marker) == city;
}

static void list_existing(MarkerList *list, const Levels *levels, Marker first, int count)
{
    for (Marker marker = first; marker < first + count; marker++)
        if (marker_exists(levels, marker))
            list->markers[list->count++] = marker;
}

MarkerList markers_on_show(const Levels *levels, Showing showing, Marker focus)
{
    MarkerList list = {0};
    const Rescue *level = &levels->rescues[showing.level];
    const bool has_level = level->city == showing.city;
    const bool game_in_focus = focus != MARKER_NONE && marker_rescue(focus) < 0;
    for (Marker marker = 0; marker < MARKER_FIRST_SPOT; marker++)
        if (game_in_focus || (has_level && is_used_by(marker, level)))
            list.markers[list.count++] = marker;
    for (int index = 0; index < RESCUE_MAX_COUNT; index++)
        if (levels->rescues[index].city == showing.city &&
            (index < levels->rescue_count || index == marker_rescue(focus)))
            list_existing(&list, levels, marker_of_spot(index, 0), SPOTS_PER_RESCUE);
    if (has_level) {
        list_existing(&list, levels, marker_of_own_start(showing.level), 1);
        list_existing(&list, levels, marker_of_thing(showing.level, 0), THING_MAX_COUNT);
        list_existing(&list, levels, marker_of_chaser(showing.level, 0), CHASER_MAX_COUNT);
    }
    return list;
}

static const Cell *find_cell(const Levels *levels, Marker marker)
{
    if (marker == MARKER_START)
        return &levels->start;
    if (marker < MARKER_FIRST_SPOT)
        return &levels->ant_homes[marker - MARKER_FIRST_HOME];
    const Rescue *rescue = &levels->rescues[marker_rescue(marker)];
    switch (marker_kind(marker)) {
    case MARKER_KIND_START: return &rescue->start;
    case MARKER_KIND_CHASER: return &rescue->chasers[marker_index(marker)].home;
    case MARKER_KIND_THING: return &rescue->things[marker_index(marker)].cell;
    default: return &rescue->spots[marker_spot(marker)];
    }
}

Cell marker_cell(const Levels *levels, Marker marker)
{
    return *find_cell(levels, marker);
}

void marker_set_cell(Levels *levels, Marker marker, Cell cell)
{
    *(Cell *)find_cell(levels, marker) = cell;
}

Piece marker_piece(const Levels *levels, Marker marker)
{
    const Rescue *rescue = &levels->rescues[marker_rescue(marker)];
    return marker_kind(marker) == MARKER_KIND_CHASER
               ? piece_of_chaser(rescue->chasers[marker_index(marker)])
               : piece_of_thing(rescue->things[marker_index(marker)]);
}

void marker_set_piece(Levels *levels, Marker marker, Piece piece)
{
    Rescue *rescue = &levels->rescues[marker_rescue(marker)];
    if (piece_is_chaser(piece))
        rescue->chasers[marker_index(marker)] = piece_to_chaser(piece);
    else
        rescue->things[marker_index(marker)] = piece_to_thing(piece);
}

const Sprite *marker_sprite(const Game *game, Marker marker, int view)
{
    static const Object objects[] = {[MARKER_KIND_START] = {.base = FRAME_BOY, .facing = 2},
                                     [MARKER_KIND_HOME] = {.base = FRAME_ANT},
                                     [MARKER_KIND_SPOT] = {.base = FRAME_GIRL}};
    if (marker_is_piece(marker))
        return piece_sprite(marker_piece(&game->levels, marker), game->sprites, view);
    const Object *object = &objects[marker_kind(marker)];
    return &game->sprites[sprite_index_of_frame(sprite_frame_of_object(object, view))];
}

char *marker_name(Marker marker)
{
    if (marker == MARKER_START)
        return g_strdup(_("Start"));
    if (marker < MARKER_FIRST_SPOT)
        return g_strdup_printf(_("Home of ant %d"), marker - MARKER_FIRST_HOME + 1);
    if (marker_kind(marker) == MARKER_KIND_START)
        return g_strdup_printf(_("Start of rescue %d"), marker_rescue(marker) + 1);
    return g_strdup_printf(_("Rescue %d, spot %d"), marker_rescue(marker) + 1,
                           marker_spot(marker) + 1);
}

char *marker_tag(Marker marker)
{
    if (marker == MARKER_START)
        return g_strdup(_("Start"));
    if (marker < MARKER_FIRST_SPOT)
        return g_strdup_printf(_("Ant %d"), marker - MARKER_FIRST_HOME + 1);
    if (marker_kind(marker) == MARKER_KIND_START)
        return g_strdup_printf(_("Start %d"), marker_rescue(marker) + 1);
    return g_strdup_printf("%d.%d", marker_rescue(marker) + 1, marker_spot(marker) + 1);
}
