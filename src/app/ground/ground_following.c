#include "app/ground/ground_canvas.h"

#include <string.h>

/* A glide lasts as long as the last tick did, unless the game stood still for a message. */
static const double longest_glide_seconds = 2 * ROAMER_TICK_SECONDS;

static void follow_tick(FmGroundCanvas *self)
{
    const State *state = fm_player_get_state(self->followed);
    const bool following = self->roamer.gait == GAIT_FOLLOW;
    if (!state || (following && memcmp(state, &self->roamer.after, sizeof *state) == 0))
        return;
    const gint64 now = g_get_monotonic_time();
    const double seconds = (double)MAX(now - self->last_tick, 1) / G_USEC_PER_SEC;
    self->last_tick = now;
    roamer_follow(&self->roamer, state,
                  seconds > longest_glide_seconds ? ROAMER_TICK_SECONDS : seconds);
    fm_ground_canvas_animate(self);
}

void fm_ground_canvas_start_following(FmGroundCanvas *self)
{
    if (self->followed)
        return;
    self->followed = g_object_ref(fm_player_for(self->document));
    roamer_release(&self->roamer, self->roamer.held);
    g_signal_connect_swapped(self->followed, "ticked", G_CALLBACK(follow_tick), self);
    fm_player_add_viewer(self->followed, GTK_WIDGET(self));
    follow_tick(self);
}

void fm_ground_canvas_stop_following(FmGroundCanvas *self)
{
    g_autoptr(FmPlayer) player = g_steal_pointer(&self->followed);
    if (!player)
        return;
    g_signal_handlers_disconnect_by_func(player, follow_tick, self);
    fm_player_release_keys(player);
    fm_player_remove_viewer(player, GTK_WIDGET(self));
}
