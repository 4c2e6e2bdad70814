/* One message in the list: when it plays, what it says, and whether it has a draft. */
#pragma once

#include "game/game.h"
#include <gtk/gtk.h>

#define FM_TYPE_MESSAGE_ROW fm_message_row_get_type()
G_DECLARE_FINAL_TYPE(FmMessageRow, fm_message_row, FM, MESSAGE_ROW, GtkListBoxRow)

FmMessageRow *fm_message_row_new(int number);
int fm_message_row_get_number(FmMessageRow *self);

void fm_message_row_show_words(FmMessageRow *self, const MessageBank *bank);
void fm_message_row_mark_draft(FmMessageRow *self, bool has_draft);
