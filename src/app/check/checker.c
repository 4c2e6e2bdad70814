#include "app/check/checker.h"

#include "app/document_property.h"
#include "app/worker.h"

enum {
    PAUSE_MS = 120, /* without an edit, before the slower work starts */
    SURVEYED_PARTS = PART_CITY | PART_LEVELS,
    PROVED_PARTS = SURVEYED_PARTS | PART_MESSAGES, /* messages steer the ants */
    CHECKED_PARTS = PROVED_PARTS | PART_SPRITES
};

/* One of the two kinds of work. */
typedef struct {
    FmWorker *worker;
    bool stale; /* since its last request */
} Lane;

struct _FmChecker {
    GObject parent;
    FmDocument *document;
    Game *game; /* the document's, as last noticed; all work starts from this */
    Showing showing;
    bool requested;
    guint pause;
    Lane surveying, checking;
    Survey *survey;
    int surveyed_city;
    Spots *spots;
    GPtrArray *findings;
    bool new_verdicts; /* since the findings were last begun */
    bool same_game;    /* they are being made again only for those */
    ProofKeeper proofs;
};

G_DEFINE_FINAL_TYPE(FmChecker, fm_checker, G_TYPE_OBJECT)

enum { OUTDATED, SURVEYED, CHECKED, PROOFS_CHANGED, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

typedef struct {
    FmRequest request;
    Game game;
    Showing showing;
    Verdicts verdicts;
    Survey *survey;
    Spots *spots; /* the last ones, until it has made new ones */
    GPtrArray *findings;
} Work;

static void work_clear(FmRequest *request)
{
    Work *work = (Work *)request;
    g_clear_pointer(&work->survey, survey_unref);
    g_clear_pointer(&work->spots, spots_unref);
    g_clear_pointer(&work->findings, g_ptr_array_unref);
}

/* A city in which no rescue is played is surveyed for a classic one. */
static void survey_level(FmRequest *request, gpointer tool, GError **error)
{
    Work *work = (Work *)request;
    if (!showing_has_level(work->showing, &work->game))
        work->game.levels.rescues[work->showing.level] = (Rescue){.city = work->showing.city};
    work->survey = survey_new_for(&work->game, work->showing.level);
}

static void check_game(FmRequest *request, gpointer tool, GError **error)
{
    Work *work = (Work *)request;
    g_autoptr(Spots) older = work->spots;
    work->spots = spots_new_until(&work->game, older, request->cancellable);
    if (work->spots)
        work->findings = findings_list(&work->game, work->spots, &work->verdicts);
}

static void carry_on(FmChecker *self);

#define SWAP(a, b)                                                                                 \
    do {                                                                                           \
        gpointer swapped = (a);                                                                    \
        (a) = (b);                                                                                 \
        (b) = swapped;                                                                             \
    } while (0)

static void on_work_done(FmRequest *request, gpointer checker, const GError *error)
{
    FmChecker *self = checker;
    Work *work = (Work *)request;
    bool checked = work->findings != NULL;
    if (checked) {
        SWAP(self->spots, work->spots);
        SWAP(self->findings, work->findings);
    } else {
        SWAP(self->survey, work->survey);
        self->surveyed_city = work->showing.city;
    }
    carry_on(self);
    g_signal_emit(self, signals[checked ? CHECKED : SURVEYED], 0);
}

/* In place of levels that could not be read: no spots, and everyone comes from outside. */
static void assume_levels(Levels *levels)
{
    *levels = (Levels){.start = {0, CITY_SIDE, 0}, .tweaks = levels->tweaks};
    for (int ant = 0; ant < ANT_COUNT; ant++)
        levels->ant_homes[ant] = (Cell){1 + ant, CITY_SIDE, 0};
}

static void start_work(FmChecker *self, Lane *lane)
{
    Work *work = g_new0(Work, 1);
    work->request =
        (FmRequest){lane == &self->checking ? check_game : survey_level, on_work_done, work_clear};
    work->game = *self->game;
    work->showing = self->showing;
    if (fm_document_is_locked(self->document, PART_LEVELS))
        assume_levels(&work->game.levels);
    if (lane == &self->checking) {
        work->verdicts = self->proofs.verdicts;
        self->new_verdicts = false;
        self->same_game = !lane->stale;
        work->spots = self->spots ? spots_ref(self->spots) : NULL;
    }
    lane->stale = false;
    fm_worker_submit(lane->worker, &work->request);
}

/* Others may hear of an edit, and call on the checker, before it has heard itself. */
static GameParts unnoticed_parts(FmChecker *self)
{
    return game_diff(self->game, fm_document_get_game(self->document));
}

gboolean fm_checker_is_current(FmChecker *self)
{
    return !(unnoticed_parts(self) & CHECKED_PARTS) && !self->checking.stale &&
           (!fm_worker_is_busy(self->checking.worker) || self->same_game);
}

/* Starts whatever is due. */
static void carry_on(FmChecker *self)
{
    ProofKeeper *proofs = &self->proofs;
    if (!self->requested && !proofs->wanted)
        return;
    if (self->surveying.stale)
        start_work(self, &self->surveying);
    if (self->pause || fm_worker_is_busy(self->checking.worker))
        return;
    if (self->checking.stale || self->new_verdicts)
        start_work(self, &self->checking);
    else if (proofs->wanted && !proofs->running && !proofs->failure &&
             verdicts_tried(&proofs->verdicts, self->spots->count) < self->spots->count)
        proof_keeper_start(proofs, fm_document_get_file(self->document), self->game, self->spots);
}

static void on_proofs_changed(gpointer data)
{
    FmChecker *self = data;
    self->new_verdicts = true;
    carry_on(self);
    g_signal_emit(self, signals[PROOFS_CHANGED], 0);
}

static void on_pause(gpointer data)
{
    FmChecker *self = data;
    self->pause = 0;
    carry_on(self);
}

static void notice(FmChecker *self, GameParts parts)
{
    if (parts)
        *self->game = *fm_document_get_game(self->document);
    const Showing before = self->showing;
    self->showing = fm_document_get_showing(self->document);
    const bool turned = memcmp(&before, &self->showing, sizeof before) != 0;
    if (!(parts & CHECKED_PARTS) && !turned)
        return;
    self->requested = false;
    self->surveying.stale |= parts & SURVEYED_PARTS || turned;
    if (parts & CHECKED_PARTS) {
        self->checking.stale = true;
        g_clear_handle_id(&self->pause, g_source_remove);
        self->pause = g_timeout_add_once(PAUSE_MS, on_pause, self);
    }
    if (parts & PROVED_PARTS &&
        (self->proofs.wanted || verdicts_tried(&self->proofs.verdicts, SPOT_MAX_COUNT))) {
        proof_keeper_doubt(&self->proofs);
        on_proofs_changed(self);
    }
    g_signal_emit(self, signals[OUTDATED], 0);
}

static void catch_up(FmChecker *self)
{
    notice(self, unnoticed_parts(self));
}

static void drop_results(FmChecker *self)
{
    proof_keeper_clear(&self->proofs);
    g_clear_pointer(&self->survey, survey_unref);
    g_clear_pointer(&self->spots, spots_unref);
    g_clear_pointer(&self->findings, g_ptr_array_unref);
}

static void on_replaced(FmChecker *self)
{
    fm_worker_cancel(self->surveying.worker);
    fm_worker_cancel(self->checking.worker);
    drop_results(self);
    notice(self, PART_ALL);
    g_signal_emit(self, signals[CHECKED], 0);
    on_proofs_changed(self);
}

static void fm_checker_set_property(GObject *object, guint id, const GValue *value,
                                    GParamSpec *spec)
{
    FmChecker *self = FM_CHECKER(object);
    self->document = g_value_get_object(value);
    self->game = g_memdup2(fm_document_get_game(self->document), sizeof(Game));
    self->showing = fm_document_get_showing(self->document);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(catch_up), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "showing-changed", G_CALLBACK(catch_up), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "replaced", G_CALLBACK(on_replaced), self,
                            G_CONNECT_SWAPPED);
}

static void fm_checker_dispose(GObject *object)
{
    FmChecker *self = FM_CHECKER(object);
    g_clear_pointer(&self->surveying.worker, fm_worker_free);
    g_clear_pointer(&self->checking.worker, fm_worker_free);
    self->requested = false;
    g_clear_handle_id(&self->pause, g_source_remove);
    drop_results(self);
    G_OBJECT_CLASS(fm_checker_parent_class)->dispose(object);
}

static void fm_checker_finalize(GObject *object)
{
    g_free(FM_CHECKER(object)->game);
    G_OBJECT_CLASS(fm_checker_parent_class)->finalize(object);
}

static void fm_checker_class_init(FmCheckerClass *class)
{
    static const char *const names[SIGNAL_COUNT] = {"outdated", "surveyed", "checked",
                                                    "proofs-changed"};
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->set_property = fm_checker_set_property;
    object_class->dispose = fm_checker_dispose;
    object_class->finalize = fm_checker_finalize;
    fm_install_document_property(object_class, 1);
    for (int i = 0; i < SIGNAL_COUNT; i++)
        signals[i] = g_signal_new(names[i], FM_TYPE_CHECKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void fm_checker_init(FmChecker *self)
{
    self->surveying = (Lane){fm_worker_new(self, NULL, NULL), true};
    self->checking = (Lane){fm_worker_new(self, NULL, NULL), true};
    self->proofs = (ProofKeeper){on_proofs_changed, self};
}

FmChecker *fm_checker_for(FmDocument *document)
{
    return FM_CHECKER(fm_document_get_companion(document, FM_TYPE_CHECKER));
}

void fm_checker_request(FmChecker *self)
{
    catch_up(self);
    self->requested = true;
    carry_on(self);
}

static void request_if_shown(FmChecker *self, GtkWidget *widget)
{
    if (gtk_widget_get_mapped(widget))
        fm_checker_request(self);
}

void fm_checker_serve(FmChecker *self, GtkWidget *widget)
{
    g_signal_connect_object(widget, "map", G_CALLBACK(fm_checker_request), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self, "outdated", G_CALLBACK(request_if_shown), widget, 0);
    request_if_shown(self, widget);
}

Survey *fm_checker_get_survey(FmChecker *self)
{
    return self->surveyed_city == fm_document_get_showing(self->document).city ? self->survey
                                                                               : NULL;
}

const Spots *fm_checker_get_spots(FmChecker *self)
{
    return self->spots;
}

GPtrArray *fm_checker_get_findings(FmChecker *self)
{
    return self->findings;
}

void fm_checker_prove(FmChecker *self)
{
    catch_up(self);
    proof_keeper_stop(&self->proofs);
    self->proofs.wanted = true;
    on_proofs_changed(self);
}

void fm_checker_stop_proving(FmChecker *self)
{
    catch_up(self);
    proof_keeper_stop(&self->proofs);
    self->proofs.wanted = false;
    on_proofs_changed(self);
}

const ProofKeeper *fm_checker_get_proofs(FmChecker *self)
{
    return &self->proofs;
}

const Verdicts *fm_checker_get_verdicts(FmChecker *self)
{
    static const Verdicts untried;
    return unnoticed_parts(self) & PROVED_PARTS ? &untried : &self->proofs.verdicts;
}
