/* The Spectrum's screen with the message on it, to type on and to drag text about. */
#pragma once

#include "app/messages/message_stage.h"
#include <adwaita.h>

/* No message can print on the last two rows, and without them the page fits a small window. */
enum { MESSAGE_SCREEN_HEIGHT = 8 * PRINT_ROWS };

#define FM_TYPE_MESSAGE_SCREEN fm_message_screen_get_type()
G_DECLARE_FINAL_TYPE(FmMessageScreen, fm_message_screen, FM, MESSAGE_SCREEN, GtkWidget)

void fm_message_screen_attach(FmMessageScreen *self, FmMessageEditor *editor,
                              FmMessageStage *stage);

/* Where a character cell lies in the widget. */
graphene_rect_t fm_message_screen_get_cell(FmMessageScreen *self, TextCell cell);

FmMessageEditor *fm_message_screen_get_editor(FmMessageScreen *self);
