/* The Messages page's actions, in the group "messages", and their words and shortcuts. */
#pragma once

#include "app/commands.h"
#include "app/messages/messages_page.h"

extern const FmCommand fm_message_commands[];

/* Their states and sensitivity follow the editor and the stage. The page must insert the group. */
GActionGroup *fm_message_actions_new(FmMessagesPage *page);

/* For the actions' own files. */
void fm_roster_actions_add(FmMessagesPage *page, GActionMap *actions);
