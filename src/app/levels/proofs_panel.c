#include "app/levels/proofs_panel.h"

#include "app/check/checker.h"
#include "check/words.h"
#include "config.h"
#include <glib/gi18n.h>

struct _FmProofsPanel {
    FmLevelsPanel parent_instance;
    GtkLabel *table; /* with tabs: a label for each figure takes two frames to lay out */
};

G_DEFINE_FINAL_TYPE(FmProofsPanel, fm_proofs_panel, FM_TYPE_LEVELS_PANEL)

static void append_row(GString *table, const Levels *levels, int index, const Verdict *verdict)
{
    const SpotId id = spot_id(levels, index);
    g_autofree char *tag = spot_tag(levels, index);
    g_string_append_printf(table, "\n%s%s\t", id.spot ? "" : "<span size='40%'> \n</span>", tag);
    if (verdict->kind == VERDICT_PROVED)
        g_string_append_printf(table, "%d\t%.0f%%\t%d", verdict->tick,
                               100 * spot_time_share(levels, index, verdict->tick), verdict->bites);
    else
        g_string_append(table, verdict->kind == VERDICT_UNTRIED ? "…\t…\t…" : "×\t×\t×");
}

static void refresh(FmLevelsPanel *panel, const Game *game)
{
    const Verdicts *verdicts =
        fm_checker_get_verdicts(fm_checker_for(fm_levels_panel_get_document(panel)));
    g_autofree char *heading = g_markup_printf_escaped("<b>%s\t%s\t%s\t%s</b>", _("Spot"),
                                                       _("Ticks"), _("Time"), _("Bites"));
    g_autoptr(GString) table = g_string_new(heading);
    for (int index = 0; index < spot_count(&game->levels); index++)
        append_row(table, &game->levels, index, &verdicts->of[index]);
    gtk_label_set_markup(FM_PROOFS_PANEL(panel)->table, table->str);
}

static void on_proofs_changed(FmLevelsPanel *panel)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(panel)))
        fm_levels_panel_refresh(panel);
}

static void build(FmLevelsPanel *panel)
{
    g_signal_connect_object(fm_checker_for(fm_levels_panel_get_document(panel)), "proofs-changed",
                            G_CALLBACK(on_proofs_changed), panel, G_CONNECT_SWAPPED);
    g_signal_connect_after(panel, "map", G_CALLBACK(on_proofs_changed), NULL);
}

static void fm_proofs_panel_class_init(FmProofsPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    FM_LEVELS_PANEL_CLASS(class)->build = build;
    FM_LEVELS_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                APP_RESOURCES "/levels/proofs_panel.ui");
    gtk_widget_class_bind_template_child(widget_class, FmProofsPanel, table);
}

static void fm_proofs_panel_init(FmProofsPanel *self)
{
    static const int column_ends[] = {105, 180, 272};
    gtk_widget_init_template(GTK_WIDGET(self));
    PangoTabArray *tabs = pango_tab_array_new(G_N_ELEMENTS(column_ends), TRUE);
    for (size_t i = 0; i < G_N_ELEMENTS(column_ends); i++)
        pango_tab_array_set_tab(tabs, i, PANGO_TAB_RIGHT, column_ends[i]);
    gtk_label_set_tabs(self->table, tabs);
    pango_tab_array_free(tabs);
}
