#include "game/links.h"

#include "game/piece.h"

static int squared_distance(Cell a, Cell b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) + (a.z - b.z) * (a.z - b.z);
}

static bool touch(Thing a, Thing b)
{
    return thing_is_gate(a) && a.kind == b.kind && a.number == b.number &&
           squared_distance(a.cell, b.cell) <= 3;
}

static void find_groups(uint8_t *groups, const Rescue *level)
{
    const Thing *things = level->things;
    for (int i = 0; i < level->thing_count; i++) {
        groups[i] = i;
        for (int other = 0; other < i; other++) {
            const int a = groups[other], b = groups[i];
            if (a == b || !touch(things[i], things[other]))
                continue;
            const int highest = things[b].cell.z > things[a].cell.z ? b : a;
            for (int member = 0; member <= i; member++)
                if (groups[member] == a || groups[member] == b)
                    groups[member] = highest;
        }
    }
}

static bool is_between(const Links *links, Link link, int a, int b)
{
    return links->groups[link.from] == a && links->groups[link.to] == b;
}

/* The shortest link that begins or ends in a group. */
static void link_group(Links *links, const Rescue *level, int group)
{
    Link best = {0};
    int least = G_MAXINT;
    for (int member = 0; member < level->thing_count; member++)
        for (int other = 0; other < level->thing_count && links->groups[member] == group; other++) {
            const Piece a = piece_of_thing(level->things[member]),
                        b = piece_of_thing(level->things[other]);
            if (other == member || !(piece_works(a, b) || piece_works(b, a)) ||
                squared_distance(a.cell, b.cell) >= least)
                continue;
            least = squared_distance(a.cell, b.cell);
            best = piece_works(a, b) ? (Link){member, other} : (Link){other, member};
        }
    const int from = links->groups[best.from], to = links->groups[best.to];
    for (const Link *link = links->links; link < links->links + links->link_count; link++)
        if (is_between(links, *link, from, to) || is_between(links, *link, to, from))
            return;
    if (least != G_MAXINT)
        links->links[links->link_count++] = best;
}

void links_find(Links *links, const Rescue *level)
{
    *links = (Links){0};
    find_groups(links->groups, level);
    for (int i = 0; i < level->thing_count; i++)
        if (links->groups[i] == i)
            link_group(links, level, i);
}
