/* Checks a document's game on other threads, and again after each edit. It works only while
 * something on the screen needs it, or proofs are being kept; otherwise it costs nothing.
 *
 * Until new results come, the getters give the last ones, or NULL before the first. Spots and
 * findings are always those of one value of the game, and verdicts are taken back at any edit.
 *
 * Signals:
 *   outdated ()   an edit has made the results stale
 *   surveyed ()   there is a new Survey, a few milliseconds after the edit
 *   checked ()    there are new Spots and findings, once the edits pause
 *   proofs-changed ()
 */
#pragma once

#include "app/check/proof_keeper.h"
#include "app/document.h"
#include "check/findings.h"
#include <gtk/gtk.h>

#define FM_TYPE_CHECKER fm_checker_get_type()
G_DECLARE_FINAL_TYPE(FmChecker, fm_checker, FM, CHECKER, GObject)

/* The document's one; not a reference. */
FmChecker *fm_checker_for(FmDocument *document);

/* Asks for results that are up to date with the game as it now is. Call it again on `outdated` for
 * as long as they are wanted. */
void fm_checker_request(FmChecker *self);

/* Keeps the results up to date whenever `widget` is on the screen. */
void fm_checker_serve(FmChecker *self, GtkWidget *widget);

Survey *fm_checker_get_survey(FmChecker *self);
const Spots *fm_checker_get_spots(FmChecker *self);
GPtrArray *fm_checker_get_findings(FmChecker *self);

/* Whether the findings are those of the game as it now is. */
gboolean fm_checker_is_current(FmChecker *self);

/* Proves every spot, now and after each edit, until fm_checker_stop_proving(). */
void fm_checker_prove(FmChecker *self);
void fm_checker_stop_proving(FmChecker *self);
const ProofKeeper *fm_checker_get_proofs(FmChecker *self);
