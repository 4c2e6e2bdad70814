/* Ties an entry or a text buffer to a piece of the game. What is typed goes into the game at once;
 * what cannot stays in the field as a draft, until it is mended or Escape drops it.
 *
 * Signal: problem-changed () */
#pragma once

#include "app/document.h"
#include <gtk/gtk.h>

typedef struct {
    const char *undo_label; /* marked with N_() */
    char *(*read)(const Game *game, int index);
    gboolean (*write)(Game *game, int index, const char *text, GError **error);
} FieldKind;

#define FM_TYPE_FIELD fm_field_get_type()
G_DECLARE_FINAL_TYPE(FmField, fm_field, FM, FIELD, GObject)

/* `editor` is a GtkEditable or a GtkTextView. */
FmField *fm_field_new(FmDocument *document, GtkWidget *editor, const FieldKind *kind, int index);

/* Shows the game's value in place of what was typed, if that value has changed. */
void fm_field_refresh(FmField *self);

/* A sentence, or NULL when there is no draft. */
const char *fm_field_get_problem(FmField *self);
