/* Seeded mazes that fill the city, with one gate and all 37 spots. */
#pragma once

#include "game/game.h"

typedef struct {
    const char *name;
    int corridor; /* its width */
    int wall;     /* its height */
    int roof;     /* the height of a ceiling, or 0 */
    int loops;    /* the percentage of inner walls that are taken out */
    int forks;    /* the percentage of turns at which the digging goes on from somewhere else */
    bool ants_inside;
    bool hilly;    /* each room's floor is 0 or 1 high */
    bool upstairs; /* a second maze on the roof, which must be at 2, with corridors of 3 */
} MazeKind;

enum { MAZE_KIND_COUNT = 10 };
extern const MazeKind maze_kinds[MAZE_KIND_COUNT];

/* It has the most time that a game can have. */
Game *maze_game(const MazeKind *kind, guint32 seed);
