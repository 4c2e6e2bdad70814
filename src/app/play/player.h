/* The game that is running for a document. It runs on a thread of its own, and only while a screen
 * shows it. It follows the document's edits and never changes the document.
 *
 * Signals:
 *   picture ()              the picture has changed
 *   ticked ()               the state or the trail has changed
 *   changed ()              the start, the status or the position in time has changed
 *   summoned ()             the user is about to steer, so the screen should take the keyboard
 *   noted (const char *)    something to tell the user in passing
 */
#pragma once

#include "app/document.h"
#include "app/play/runner.h"
#include <gtk/gtk.h>

#define FM_TYPE_PLAYER fm_player_get_type()
G_DECLARE_FINAL_TYPE(FmPlayer, fm_player, FM, PLAYER, GObject)

/* The document's one player. Making it costs nothing until it is started. */
FmPlayer *fm_player_for(FmDocument *document);

/* Loads the game in the background, unless it is running already. */
void fm_player_prepare(FmPlayer *self);

/* Has the next "play.start" play the rescue that the map shows, if it shows one. */
void fm_player_choose_rescue_on_map(FmPlayer *self);

/* These three start a run, and turn the window that holds `from` to the Play page unless the game
 * is on show beside the editor. Rescues and spots count from 0. */

/* On the first free place at or above `cell`. */
void fm_player_play_from(FmPlayer *self, GtkWidget *from, Cell cell); /* in the city on show */
void fm_player_play_rescue_from(FmPlayer *self, GtkWidget *from, int rescue, Cell cell);
void fm_player_play_rescue(FmPlayer *self, GtkWidget *from, int rescue, int spot);
/* Holds these keys, a tick each, from the first tick after READY, until the user presses one. */
void fm_player_watch(FmPlayer *self, GtkWidget *from, int rescue, int spot, const HeldKeys *keys,
                     size_t count);

/* As of the latest tick; NULL when no game has ticked. */
const State *fm_player_get_state(FmPlayer *self);

/* The run so far (playtest/trail.h); never NULL. */
const GArray *fm_player_get_trail(FmPlayer *self);

/* The game runs, and starts if it has not, while one of these widgets is on the screen. A widget
 * that is destroyed need not be removed. */
void fm_player_add_viewer(FmPlayer *self, GtkWidget *widget);
void fm_player_remove_viewer(FmPlayer *self, GtkWidget *widget);

/* By X or Wayland key code. False for a key that the game does not use. Release them all when the
 * focus goes, since no release is reported after that. */
gboolean fm_player_set_key(FmPlayer *self, guint keycode, gboolean down);
void fm_player_release_keys(FmPlayer *self);

/* For the widgets of this folder. */

/* Insert it as "play". */
GActionGroup *fm_player_get_actions(FmPlayer *self);
FmDocument *fm_player_get_document(FmPlayer *self);
const RunnerReport *fm_player_get_report(FmPlayer *self);
const Start *fm_player_get_start(FmPlayer *self);
gboolean fm_player_is_paused(FmPlayer *self);

/* Why the game did not start, or NULL. */
const char *fm_player_get_failure(FmPlayer *self);

/* Pauses there. */
void fm_player_seek(FmPlayer *self, uint64_t frame);

/* Copies of the machine and of its past; NULL when there is none. */
Spectrum *fm_player_copy_machine(FmPlayer *self);
Timeline *fm_player_copy_timeline(FmPlayer *self);
