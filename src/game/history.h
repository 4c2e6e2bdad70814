/* Undo and redo over whole Game values. A step keeps only the stretches that changed. */
#pragma once

#include "game/game.h"
#include <glib.h>

typedef struct History History;

History *history_new(const Game *game);
void history_free(History *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(History, history_free)

const Game *history_current(const History *history);

/* Makes `game` current, as one step; an equal game makes none. Steps in a row with the same
 * non-NULL `run` join into one, as typing in a field should. */
void history_push(History *history, const Game *game, const char *label, const char *run);

/* The label of the step that would be undone or redone, or NULL when there is none. */
const char *history_undo_label(const History *history);
const char *history_redo_label(const History *history);

/* Keeps the next step from joining the last one. */
void history_end_run(History *history);

void history_undo(History *history);
void history_redo(History *history);

/* Bytes held by the steps. */
size_t history_size(const History *history);
