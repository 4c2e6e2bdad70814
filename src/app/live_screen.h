/* The Spectrum's screen in its border, as large as fits, as the game itself shows it on another
 * thread. */
#pragma once

#include "app/launch_worker.h"
#include "app/pixel_view.h"
#include "playtest/preview.h"
#include <adwaita.h>

#define FM_TYPE_LIVE_SCREEN fm_live_screen_get_type()
G_DECLARE_FINAL_TYPE(FmLiveScreen, fm_live_screen, FM, LIVE_SCREEN, AdwBin)

/* The first member of a struct from g_new0(). Set the launch's game, and its `work`, which fills in
 * `shot` or gives an error to be shown in its place. */
typedef struct {
    FmLaunch launch;
    ScreenShot shot;
} FmShoot;

/* Takes `shoot`. Cheap to call often: it works only toward the latest request. */
void fm_live_screen_shoot(FmLiveScreen *self, FmShoot *shoot, GameFile *file);

/* Each of these drops the requests so far. */
void fm_live_screen_clear(FmLiveScreen *self);
void fm_live_screen_show(FmLiveScreen *self, const uint8_t screen[SCREEN_SIZE]);
void fm_live_screen_excuse(FmLiveScreen *self, const char *text);

/* Where the screen lies within its border. */
graphene_rect_t fm_live_screen_get_bounds(FmLiveScreen *self);
