#include "app/levels/proofs_panel.h"

#include "app/check/checker.h"
#include "config.h"
#include <glib/gi18n.h>

typedef enum { COLUMN_SPOT, COLUMN_TICKS, COLUMN_SHARE, COLUMN_BITES, COLUMN_COUNT } Column;

struct _FmProofsPanel {
    FmLevelsPanel parent_instance;
    GtkGrid *table;
    GtkLabel *cells[SPOT_MAX_COUNT][COLUMN_COUNT]; /* made on first use */
};

G_DEFINE_FINAL_TYPE(FmProofsPanel, fm_proofs_panel, FM_TYPE_LEVELS_PANEL)

/* Takes `text`. NULL hides the cell. */
static void set_cell(FmProofsPanel *self, int row, Column column, char *text)
{
    GtkLabel **cell = &self->cells[row][column];
    if (!*cell && text) {
        *cell = g_object_new(GTK_TYPE_LABEL, "xalign", column == COLUMN_SPOT ? 0.0 : 1.0, NULL);
        gtk_grid_attach(self->table, GTK_WIDGET(*cell), column, 1 + row, 1, 1);
    }
    if (*cell)
        gtk_widget_set_visible(GTK_WIDGET(*cell), text != NULL);
    if (text && !g_str_equal(text, gtk_label_get_text(*cell)))
        gtk_label_set_text(*cell, text);
    g_free(text);
}

static void show_row(FmProofsPanel *self, const Levels *levels, int index, const Verdict *verdict)
{
    const SpotId id = spot_id(levels, index);
    const bool proved = verdict->kind == VERDICT_PROVED;
    const char *lacking = verdict->kind == VERDICT_UNTRIED ? "…" : "—";
    set_cell(self, index, COLUMN_SPOT, marker_tag(marker_of_spot(id.rescue, id.spot)));
    set_cell(self, index, COLUMN_TICKS,
             proved ? g_strdup_printf("%d", verdict->tick) : g_strdup(lacking));
    set_cell(self, index, COLUMN_SHARE,
             proved ? g_strdup_printf(_("%.0f%%"), 100 * time_share(levels, verdict->tick))
                    : g_strdup(lacking));
    set_cell(self, index, COLUMN_BITES,
             proved ? g_strdup_printf("%d", verdict->bites) : g_strdup(lacking));
    for (Column column = 0; column < COLUMN_COUNT; column++)
        (id.spot ? gtk_widget_remove_css_class
                 : gtk_widget_add_css_class)(GTK_WIDGET(self->cells[index][column]), "first-spot");
}

static void refresh(FmLevelsPanel *panel, const Game *game)
{
    FmProofsPanel *self = FM_PROOFS_PANEL(panel);
    const Verdicts *verdicts =
        &fm_checker_get_proofs(fm_checker_for(fm_levels_panel_get_document(panel)))->verdicts;
    const int count = spot_count(&game->levels);
    for (int index = 0; index < count; index++)
        show_row(self, &game->levels, index, &verdicts->of[index]);
    for (int index = count; index < SPOT_MAX_COUNT; index++)
        for (Column column = 0; column < COLUMN_COUNT; column++)
            set_cell(self, index, column, NULL);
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
    gtk_widget_init_template(GTK_WIDGET(self));
}
