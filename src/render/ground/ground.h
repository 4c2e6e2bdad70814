/* The city from the ground: a first-person view cast through its real volume.
 *
 *     const Eye eye = eye_in_voxel(voxel, 90);
 *     g_autoptr(Picture) picture = ground_picture(game, showing, eye, GROUND_SOLID);
 *
 * Looking up or down slides the picture instead of tilting it, so upright edges stay upright and
 * each column of pixels is one walk over the map. */
#pragma once

#include "game/game.h"
#include "render/ground/crowd.h"
#include "render/scene.h"

enum { GROUND_PICTURE_WIDTH = 640, GROUND_PICTURE_HEIGHT = 400 };

typedef enum { GROUND_SOLID, GROUND_WIREFRAME } GroundLook;

typedef struct {
    const City *city;
    const Sprite *sprites; /* all of a Game's; only a crowd needs them */
    const Crowd *crowd;    /* or NULL */
    Eye eye;
    GroundLook look;
    const Hit *aim; /* a face to light up, or NULL */
    bool radar;
    double sweep; /* the radar's, in turns clockwise from straight ahead */
} GroundScene;

/* Fills `picture`, of any size, on several threads. A block that the eye is inside is left out. */
void ground_paint(const GroundScene *scene, Picture *picture);

/* A level with its crowd at the start, and in the wireframe the radar. */
Picture *ground_picture(const Game *game, Showing showing, Eye eye, GroundLook look);

/* The face that a pixel of a picture of that size shows. False for the sky. */
bool ground_pick(const GroundScene *scene, int width, int height, int x, int y, Hit *hit);
