/* Plays the editor's message in the emulator, off the window's thread, whenever it changes.
 *
 * Signal: changed ()  there is a new picture, duration or failure, or playing has moved on */
#pragma once

#include "app/messages/message_editor.h"
#include "playtest/preview.h"
#include <gtk/gtk.h>

#define FM_TYPE_MESSAGE_STAGE fm_message_stage_get_type()
G_DECLARE_FINAL_TYPE(FmMessageStage, fm_message_stage, FM, MESSAGE_STAGE, GObject)

/* It works while `owner`, which it does not ref, is on the screen. */
FmMessageStage *fm_message_stage_new(FmMessageEditor *editor, GtkWidget *owner);

/* For when something else in the game has changed. */
void fm_message_stage_refresh(FmMessageStage *self);

/* A still of the message, or where playing has got to. NULL until there is one. */
const ScreenShot *fm_message_stage_get_shot(FmMessageStage *self);

/* Why there is no picture, or NULL. */
const char *fm_message_stage_get_failure(FmMessageStage *self);

/* How long the message stops the game; below 0 until that is known. */
double fm_message_stage_get_seconds(FmMessageStage *self);

/* How much has been played, from 0 to 1; below 0 when it is not playing. */
double fm_message_stage_get_progress(FmMessageStage *self);

/* Whether what it shows is the editor's message as it now is. */
bool fm_message_stage_is_current(FmMessageStage *self);

void fm_message_stage_set_playing(FmMessageStage *self, bool playing);

/* Sounds one note or noise. */
void fm_message_stage_audition(FmMessageStage *self, MessageToken sound);
