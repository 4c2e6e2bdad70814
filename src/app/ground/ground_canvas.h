/* The picture in an FmGroundView, and all that moves it. Private to this folder, whose files share
 * its fields.
 *
 * Signal: changed () when the eye, the gait or the look has. */
#pragma once

#include "app/document.h"
#include "app/play/player.h"
#include "render/ground/ground.h"
#include "render/ground/roamer.h"

#define FM_TYPE_GROUND_CANVAS fm_ground_canvas_get_type()
G_DECLARE_FINAL_TYPE(FmGroundCanvas, fm_ground_canvas, FM, GROUND_CANVAS, GtkWidget)

struct _FmGroundCanvas {
    GtkWidget parent;
    FmDocument *document;
    Roamer roamer;
    GroundLook look;
    City city; /* as it is shown: with its doors open, and its flip blocks as they now are */

    /* GTK holds on to the last frame while the next is painted; with two, neither is copied. */
    cairo_surface_t *frame, *spare;
    bool frame_is_fresh;
    guint animation;
    gint64 last_frame, last_moved;
    double sweep;

    bool pointer_aims; /* or else the middle of the picture does */
    graphene_point_t pointer;
    graphene_point_t dragged; /* how far, as of the last look */
    bool looking;             /* the press has become a drag */

    FmPlayer *followed;
    gint64 last_tick;
};

void fm_ground_canvas_attach(FmGroundCanvas *self, FmDocument *document);
void fm_ground_canvas_enter(FmGroundCanvas *self, Voxel voxel, double heading);
void fm_ground_canvas_set_gait(FmGroundCanvas *self, Gait gait);

/* Something has changed: draws again, and keeps the roamer going until it rests. */
void fm_ground_canvas_animate(FmGroundCanvas *self);

/* The level that is being followed, or else the one on show. */
Showing fm_ground_canvas_get_showing(FmGroundCanvas *self);

/* The face that building would act on. False when none is pointed at. */
bool fm_ground_canvas_get_aim(FmGroundCanvas *self, Hit *hit);

/* `aim` may be NULL. */
void fm_ground_canvas_paint(FmGroundCanvas *self, const Hit *aim, Picture *picture);

/* ground_building.c: the pointer, which looks round and builds. */
typedef enum { BUILD_PUT, BUILD_REMOVE } Building;
void fm_ground_canvas_listen_to_pointer(FmGroundCanvas *self);
void fm_ground_canvas_build(FmGroundCanvas *self, Building building);

/* ground_keys.c: some keys activate the "ground" actions, which an ancestor has. */
void fm_ground_canvas_listen_to_keys(FmGroundCanvas *self);

/* ground_following.c */
void fm_ground_canvas_start_following(FmGroundCanvas *self);
void fm_ground_canvas_stop_following(FmGroundCanvas *self);
