/* What has been typed into a document's fields but cannot go into its game. A draft lasts until it
 * is dropped, the game's own value there changes, or another file is opened.
 *
 * Signals:
 *   changed ()   a draft has come, changed or gone
 *   restored ()  drafts have come from elsewhere than their fields */
#pragma once

#include "app/document.h"
#include "app/fields.h"

#define FM_TYPE_DRAFTS fm_drafts_get_type()
G_DECLARE_FINAL_TYPE(FmDrafts, fm_drafts, FM, DRAFTS, GObject)

FmDrafts *fm_drafts_for(FmDocument *document);

/* NULL means no draft. */
const char *fm_drafts_get(FmDrafts *self, FieldId field);
void fm_drafts_set(FmDrafts *self, FieldId field, const char *text);

/* Why the field's draft is not in the game, in lower case. */
char *fm_drafts_explain(FmDrafts *self, FieldId field);

/* A sentence about the drafts in these parts, or NULL when there are none. */
char *fm_drafts_describe(FmDrafts *self, GameParts parts);

/* A table from field_key() to text. Restoring skips keys that it does not know. */
GHashTable *fm_drafts_copy(FmDrafts *self);
void fm_drafts_restore(FmDrafts *self, GHashTable *texts);
