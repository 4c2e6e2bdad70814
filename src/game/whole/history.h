/* Undo and redo over whole Game values. A step keeps only the stretches that changed. */
#pragma once

#include "game/city_edit/selection.h"
#include <glib.h>

typedef struct History History;

History *history_new(const Game *game);
void history_free(History *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(History, history_free)

const Game *history_current(const History *history);

typedef struct {
    Selection before, after;
} SelectionChange;

/* Makes `game` current, as one step; an equal game makes none. Steps in a row with the same
 * non-NULL `run` join into one, as typing in a field should.
 * The step keeps a copy of `selections`, unless that is NULL. */
void history_push(History *history, const Game *game, const char *label, const char *run,
                  const SelectionChange *selections);

/* The label of the step that would be undone or redone, or NULL when there is none. */
const char *history_undo_label(const History *history);
const char *history_redo_label(const History *history);

/* Keeps the next step from joining the last one. */
void history_end_run(History *history);

/* Each returns the selection that goes with the game now, if the step kept one, until the next
 * push. */
const Selection *history_undo(History *history);
const Selection *history_redo(History *history);
