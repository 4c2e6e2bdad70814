/* One document, its five pages and the header bar. The "page" property is the page on show. */
#pragma once

#include "app/page.h"

#define FM_TYPE_WINDOW fm_window_get_type()
G_DECLARE_FINAL_TYPE(FmWindow, fm_window, FM, WINDOW, AdwApplicationWindow)

extern const FmCommand fm_window_commands[];

/* With the starter game, and not yet shown. */
FmWindow *fm_window_new(GtkApplication *application);

/* Closes it and its dialogs without asking, and drops what is unsaved. */
void fm_window_destroy(FmWindow *self);

FmDocument *fm_window_get_document(FmWindow *self);
FmPage *fm_window_get_page(FmWindow *self);
const char *fm_window_get_page_name(FmWindow *self);

/* What the pages hold that is typed but not in the game; NULL when there is nothing. */
char *fm_window_describe_drafts(FmWindow *self);
