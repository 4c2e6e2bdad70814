/* Ties an entry or a text buffer to a piece of the game. What is typed goes into the game at once;
 * what cannot stays in the field as a draft, until it is mended or Escape drops it.
 *
 * Signal: problem-changed () */
#pragma once

#include "app/drafts.h"
#include <gtk/gtk.h>

#define FM_TYPE_FIELD fm_field_get_type()
G_DECLARE_FINAL_TYPE(FmField, fm_field, FM, FIELD, GObject)

/* `editor` is a GtkEditable or a GtkTextView. A GtkSpinButton's adjustment is the caller's to set.
 */
FmField *fm_field_new(FmDocument *document, GtkWidget *editor, FieldId id);

FieldId fm_field_get_id(FmField *self);
GtkWidget *fm_field_get_editor(FmField *self);

/* Turns it to another piece of the same kind. */
void fm_field_set_index(FmField *self, int index);

/* For words and stories: keeps `label` saying how much of the limit is used. */
void fm_field_count_in(FmField *self, GtkLabel *label);

/* Shows the field's draft, or else the game's value if that has changed. */
void fm_field_refresh(FmField *self);

/* A sentence, or NULL when there is no draft. */
const char *fm_field_get_problem(FmField *self);
