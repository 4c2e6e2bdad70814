/* The game's messages, to choose the editor's from. */
#pragma once

#include "app/messages/message_editor.h"
#include <adwaita.h>

#define FM_TYPE_MESSAGE_LIST fm_message_list_get_type()
G_DECLARE_FINAL_TYPE(FmMessageList, fm_message_list, FM, MESSAGE_LIST, AdwBin)

void fm_message_list_attach(FmMessageList *self, FmMessageEditor *editor);
