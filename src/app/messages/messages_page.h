#pragma once

#include "app/messages/message_stage.h"
#include "app/page.h"

#define FM_TYPE_MESSAGES_PAGE fm_messages_page_get_type()
G_DECLARE_FINAL_TYPE(FmMessagesPage, fm_messages_page, FM, MESSAGES_PAGE, FmPage)

FmMessageStage *fm_messages_page_get_stage(FmMessagesPage *self);
FmMessageEditor *fm_messages_page_get_editor(FmMessagesPage *self);

/* Turns the window that holds `from` to this message. */
void fm_messages_show(GtkWidget *from, int number);
