#include "game/rescues.h"

#include "game/abilities.h"
#include "game/marker.h"
#include "game/placing.h"

enum { MARKER_GAP = 4 }; /* cells between a new spot and other markers, so that tags stay apart */

int rescues_listed(const Levels *levels)
{
    int count = RESCUE_MAX_COUNT;
    while (count && !levels_has_rescue(levels, count - 1))
        count--;
    return count;
}

static int distance_between(Cell a, Cell b)
{
    return ABS(a.x - b.x) + ABS(a.y - b.y);
}

/* With the spots that are kept for later, which a map may come to show. */
static MarkerList markers_around(const Levels *levels, int rescue)
{
    const int city = levels->rescues[rescue].city;
    MarkerList list = markers_on_show(levels, (Showing){rescue, city}, MARKER_START);
    for (Marker spot = marker_of_spot(levels->rescue_count, 0); spot < MARKER_FIRST_OWN_START;
         spot++)
        if (marker_exists(levels, spot) && marker_city(levels, spot) == city)
            list.markers[list.count++] = spot;
    return list;
}

static bool is_clear_of_markers(const Levels *levels, const MarkerList *markers, Cell cell)
{
    for (int i = 0; i < markers->count; i++)
        if (distance_between(marker_cell(levels, markers->markers[i]), cell) < MARKER_GAP)
            return false;
    return true;
}

/* The closest place in the city to stand clear of every marker, where a climb counts as far. */
static Cell find_place_near(const Game *game, int rescue, Cell near)
{
    const MarkerList markers = markers_around(&game->levels, rescue);
    Cell best = near;
    int least = G_MAXINT;
    near = (Cell){MIN(near.x, CITY_SIDE - 1), MIN(near.y, CITY_SIDE - 1), near.z};
    for (int reach = 0; reach < MIN(least, 2 * CITY_SIDE); reach++)
        for (int dy = -reach; dy <= reach; dy++)
            for (int side = 1; side >= -1; side -= 2) {
                const int x = near.x + side * (reach - ABS(dy)), y = near.y + dy;
                if (!city_contains(x, y))
                    continue;
                const Cell cell = cell_settle(game_city_of(game, rescue), (Cell){x, y, near.z});
                const int cost = reach + MARKER_GAP * ABS(cell.z - near.z);
                if (cost < least && is_clear_of_markers(&game->levels, &markers, cell)) {
                    best = cell;
                    least = cost;
                }
            }
    return best;
}

void rescues_place_first_spot(Game *game, int rescue)
{
    Levels *levels = &game->levels;
    if (!rescue_has_friend(&levels->rescues[rescue]))
        return;
    const Rescue *before = rescue ? &levels->rescues[rescue - 1] : NULL;
    const bool follows =
        before && rescue_has_friend(before) && before->city == levels->rescues[rescue].city;
    const Cell cell =
        find_place_near(game, rescue, follows ? before->spots[0] : levels_start_in(levels, rescue));
    rescue_set_spots(&levels->rescues[rescue], &cell, 1);
}

void rescues_set_played(Game *game, int count)
{
    for (int rescue = 0; rescue < count; rescue++)
        if (!levels_has_rescue(&game->levels, rescue))
            rescues_place_first_spot(game, rescue);
    game->levels.rescue_count = count;
}

void rescues_move(Levels *levels, int from, int to)
{
    const Rescue moved = levels->rescues[from];
    const int step = to > from ? 1 : -1;
    for (int at = from; at != to; at += step)
        levels->rescues[at] = levels->rescues[at + step];
    levels->rescues[to] = moved;
}

static void make_vacancy(Levels *levels, int at)
{
    rescues_move(levels, RESCUE_MAX_COUNT - 1, at);
    levels->rescue_count += at <= levels->rescue_count;
}

void rescues_insert(Game *game, int at)
{
    make_vacancy(&game->levels, at);
    if (at) {
        const Rescue *before = &game->levels.rescues[at - 1];
        game->levels.rescues[at].city = before->city;
        rescue_set_start(&game->levels.rescues[at],
                         before->own & OWN_START ? &before->start : NULL);
        if (!rescue_has_friend(before)) {
            rescue_set_goals(&game->levels.rescues[at], rescue_goals(before));
            placing_remove_chasers(&game->levels, at);
        }
    }
    rescues_place_first_spot(game, at);
}

void rescues_set_goals(Game *game, int rescue, uint8_t goals)
{
    Rescue *stored = &game->levels.rescues[rescue];
    const bool had_friend = rescue_has_friend(stored);
    rescue_set_goals(stored, goals);
    if (!rescue_has_friend(stored))
        rescue_set_spots(stored, &(Cell){0}, 1);
    else if (!had_friend)
        rescues_place_first_spot(game, rescue);
}

void rescues_duplicate(Levels *levels, int rescue)
{
    make_vacancy(levels, rescue + 1);
    levels->rescues[rescue + 1] = levels->rescues[rescue];
}

void rescues_remove(Levels *levels, int rescue)
{
    levels->rescues[rescue] = (Rescue){0};
    rescues_move(levels, rescue, RESCUE_MAX_COUNT - 1);
    levels->rescue_count -= rescue < levels->rescue_count;
}

int rescues_spot_limit(const Game *game, int rescue)
{
    return rescue ? SPOTS_PER_RESCUE : game_abilities(game)->first_rescue_spots;
}

void rescues_add_spot(Game *game, int rescue)
{
    Rescue *stored = &game->levels.rescues[rescue];
    const Cell cell = find_place_near(game, rescue, stored->spots[stored->last_spot]);
    stored->spots[++stored->last_spot] = cell;
}

void rescue_remove_spot(Rescue *rescue, int spot)
{
    memmove(&rescue->spots[spot], &rescue->spots[spot + 1],
            (rescue->last_spot - spot) * sizeof(Cell));
    rescue->spots[rescue->last_spot--] = (Cell){0};
}
