#include "app/check/spot_badge.h"

#include "app/check/checker.h"
#include "app/notify.h"
#include "app/play/captures.h"
#include "app/play/player.h"
#include "app/widget_state.h"
#include "check/words.h"
#include "config.h"
#include <glib/gi18n.h>

struct _FmSpotBadge {
    GtkBox parent;
    GtkImage *icon;
    GtkLabel *label;
    GtkWidget *proof_buttons, *watch, *save_gif;
    FmDocument *document;
    bool is_narrow;
    SpotId id;
    int index; /* in the checker's last results, or SPOT_NONE */
};

G_DEFINE_FINAL_TYPE(FmSpotBadge, fm_spot_badge, GTK_TYPE_BOX)

typedef struct {
    const char *words, *icon, *style;
} Appearance;

static Appearance appearance_of(const SpotWays *ways, const ProofKeeper *proofs, int index)
{
    VerdictKind verdict = proofs->verdicts.of[index].kind;
    if (verdict == VERDICT_PROVED)
        return (Appearance){N_("Proved"), "fm-proved-symbolic", "success"};
    if (ways->placing != PLACING_FAIR)
        return (Appearance){ways->placing == PLACING_OUTSIDE ? N_("Outside") : N_("In a block"),
                            "fm-error-symbolic", "error"};
    if (proofs->verdicts.of[index].certain ||
        (ways->reach == REACH_UNREACHABLE && ways->lack > LACK_FRIEND))
        return (Appearance){N_("Cannot be won"), "fm-error-symbolic", "error"};
    if (ways->reach == REACH_UNREACHABLE)
        return (Appearance){N_("Unreachable"), "fm-error-symbolic", "error"};
    if (verdict == VERDICT_DISAGREED)
        return (Appearance){N_("Formicary’s bug"), "fm-error-symbolic", "error"};
    if (ways->reach == REACH_DOUBTFUL)
        return (Appearance){N_("No known way"), "fm-error-symbolic", "error"};
    if (!ways->back.steps)
        return (Appearance){N_("No way back"), "fm-error-symbolic", "error"};
    if (verdict != VERDICT_UNTRIED)
        return (Appearance){N_("Not proved"), "fm-error-symbolic", "error"};
    if (proofs->wanted && !proofs->failure)
        return (Appearance){N_("Proving…"), "fm-proving-symbolic", "dim-label"};
    if (ways->reach == REACH_WITH_ANT)
        return (Appearance){ways->survey->scenario.plays_as_classic ? N_("With an ant")
                                                                    : N_("With a chaser"),
                            "fm-ant-symbolic", NULL};
    if (ways->survey->scenario.goals == GOAL_CLEAR)
        return (Appearance){N_("Can be cleared"), "fm-on-foot-symbolic", NULL};
    return (Appearance){N_("On foot"), "fm-on-foot-symbolic", NULL};
}

/* NULL unless the spot is proved. */
static const GArray *proof_keys(FmSpotBadge *self)
{
    const ProofKeeper *proofs = fm_checker_get_proofs(fm_checker_for(self->document));
    return self->index != SPOT_NONE && verdicts_prove(&proofs->verdicts, self->index)
               ? proofs->keys[self->index]
               : NULL;
}

static void refresh(FmSpotBadge *self)
{
    FmChecker *checker = fm_checker_for(self->document);
    const Spots *spots = fm_checker_get_spots(checker);
    const ProofKeeper *proofs = fm_checker_get_proofs(checker);
    self->index = spots ? spot_index(&spots->levels, self->id) : SPOT_NONE;
    bool known = self->index != SPOT_NONE;
    Appearance appearance =
        known ? appearance_of(&spots->ways[self->index], proofs, self->index) : (Appearance){0};
    const char *styles[] = {appearance.style, NULL};
    gtk_image_set_from_icon_name(self->icon, appearance.icon);
    gtk_label_set_label(self->label, known ? _(appearance.words) : "");
    gtk_widget_set_css_classes(GTK_WIDGET(self->icon), styles);
    gtk_widget_set_css_classes(GTK_WIDGET(self->label), styles);
    const bool is_proved = proof_keys(self) != NULL;
    gtk_widget_set_visible(self->proof_buttons, is_proved);
    gtk_widget_set_visible(GTK_WIDGET(self->label), !is_proved || !self->is_narrow);
}

static gboolean on_query_tooltip(FmSpotBadge *self, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip)
{
    FmChecker *checker = fm_checker_for(self->document);
    const Spots *spots = fm_checker_get_spots(checker);
    if (self->index == SPOT_NONE)
        return FALSE;
    g_autofree char *ways = spot_describe(spots, self->index);
    const Verdict *verdict = &fm_checker_get_proofs(checker)->verdicts.of[self->index];
    const WayBreak *way_break = &spots->ways[self->index].way_break;
    const Levels *levels = &spots->levels;
    g_autofree char *more = verdict->kind == VERDICT_PROVED
                                ? proof_describe(verdict, levels, self->index)
                            : way_break->obstacle ? way_break_describe(way_break)
                                                  : verdict_describe(verdict);
    g_autofree char *text = g_strjoin("\n", ways, more, NULL);
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

static void watch(GtkWidget *widget, const char *action, GVariant *parameter)
{
    FmSpotBadge *self = FM_SPOT_BADGE(widget);
    const GArray *keys = proof_keys(self);
    if (keys)
        fm_player_watch(fm_player_for(self->document), widget, self->id.rescue, self->id.spot,
                        &g_array_index(keys, HeldKeys, 0), keys->len);
}

static void on_gif_named(GtkWidget *widget, GFile *file)
{
    FmSpotBadge *self = FM_SPOT_BADGE(widget);
    const GArray *keys = proof_keys(self);
    if (keys)
        fm_capture_proof(widget, file, self->id, proof_key_sets(keys));
    else
        fm_notify(widget, "%s", _("The spot is no longer proved"));
}

static void save_gif(GtkWidget *widget, const char *action, GVariant *parameter)
{
    fm_capture_ask_for_proof(widget, FM_SPOT_BADGE(widget)->id, on_gif_named);
}

static void fm_spot_badge_class_init(FmSpotBadgeClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/check/spot_badge.ui");
    gtk_widget_class_bind_template_child(widget_class, FmSpotBadge, icon);
    gtk_widget_class_bind_template_child(widget_class, FmSpotBadge, label);
    gtk_widget_class_bind_template_child(widget_class, FmSpotBadge, proof_buttons);
    gtk_widget_class_bind_template_child(widget_class, FmSpotBadge, watch);
    gtk_widget_class_bind_template_child(widget_class, FmSpotBadge, save_gif);
    gtk_widget_class_bind_template_callback(widget_class, on_query_tooltip);
    gtk_widget_class_install_action(widget_class, "badge.watch", NULL, watch);
    gtk_widget_class_install_action(widget_class, "badge.save-gif", NULL, save_gif);
}

static void fm_spot_badge_init(FmSpotBadge *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fm_set_tooltip(self->watch, _("Watch the Proof; Press a Game Key to Take Over"));
    fm_set_name(self->save_gif, _("Save the Proof as a GIF"));
}

GtkWidget *fm_spot_badge_new(FmDocument *document, int rescue, int spot)
{
    FmSpotBadge *self = g_object_new(FM_TYPE_SPOT_BADGE, NULL);
    self->document = document;
    FmChecker *checker = fm_checker_for(document);
    fm_checker_serve(checker, GTK_WIDGET(self));
    g_signal_connect_object(checker, "checked", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(checker, "proofs-changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    fm_spot_badge_set_spot(self, (SpotId){rescue, spot});
    return GTK_WIDGET(self);
}

void fm_spot_badge_set_spot(FmSpotBadge *self, SpotId id)
{
    self->id = id;
    refresh(self);
}

void fm_spot_badge_make_narrow(FmSpotBadge *self)
{
    self->is_narrow = true;
    refresh(self);
}
