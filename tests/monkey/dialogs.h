#pragma once

#include "support/driver.h"

/* The editor windows that are on the screen. */
GPtrArray *dialogs_list_editors(void);

/* The newest window that lies over another, or NULL. */
GtkWindow *dialogs_top(void);

/* The buttons at the foot of a question that can be pressed. */
GPtrArray *dialogs_list_answers(GtkWindow *question);

/* Closes every window without asking, and waits until the editors are freed. */
void dialogs_close_all(void);
