/* Checks a document's game on other threads, and again after each edit. It works only while
 * something on the screen needs it, or proofs are being kept; otherwise it costs nothing.
 *
 * Until new results come, the getters give the last ones, which may be of an older game. So each
 * has its own copy of what it is about, and is never read against the document's game:
 *   - a Survey has its Scenario;
 *   - Spots have their Levels, and the findings and proofs are numbered by those.
 * Only fm_checker_get_verdicts() is numbered by the document's levels.
 *
 * Signals:
 *   outdated ()   an edit, or a turn to another level, has made results stale
 *   surveyed ()   there is a new Survey of the level on show, a few milliseconds later
 *   checked ()    there are new Spots and findings, once the edits pause; or none, for a new file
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

/* NULL until there is one of the city on show. */
Survey *fm_checker_get_survey(FmChecker *self);

/* Both are NULL until the open file has been checked. */
const Spots *fm_checker_get_spots(FmChecker *self);
GPtrArray *fm_checker_get_findings(FmChecker *self);

/* Whether the findings are those of the game as it now is. */
gboolean fm_checker_is_current(FmChecker *self);

/* Proves every spot, now and after each edit, until fm_checker_stop_proving(). */
void fm_checker_prove(FmChecker *self);
void fm_checker_stop_proving(FmChecker *self);
const ProofKeeper *fm_checker_get_proofs(FmChecker *self);

/* Those of the document's game as it now is, even for a caller that hears of an edit first. */
const Verdicts *fm_checker_get_verdicts(FmChecker *self);
