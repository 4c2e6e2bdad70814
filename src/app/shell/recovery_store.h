/* Unsaved edits on disk. Each document has a slot: a folder that its process keeps locked, so a
 * slot that can be locked was left by a process that died. docs/developers/editor.md gives the
 * format. */
#pragma once

#include "app/document.h"

typedef struct RecoverySlot RecoverySlot;

typedef struct {
    GameFile *file; /* what was opened */
    Game game;
    GHashTable *drafts; /* as fm_drafts_copy() gives them; may be NULL for writing */
    FmOrigin origin;
    gint64 time; /* seconds since 1970 */
} RecoveryRecord;

void recovery_record_free(RecoveryRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RecoveryRecord, recovery_record_free)

RecoverySlot *recovery_slot_new(GError **error);

/* Every slot that a dead process left with edits in it, now locked by this one. */
GPtrArray *recovery_slot_claim_orphans(void);

gboolean recovery_slot_write(const RecoverySlot *slot, const RecoveryRecord *record,
                             GError **error);
RecoveryRecord *recovery_slot_read(const RecoverySlot *slot, GError **error);

/* Both free the slot. The first leaves its edits to be offered again. */
void recovery_slot_release(RecoverySlot *slot);
void recovery_slot_delete(RecoverySlot *slot);
