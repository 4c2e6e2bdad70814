#include "app/levels/rules_panel.h"

#include "config.h"
#include <glib/gi18n.h>

/* In the order of LevelNumber, and of the Tweak bits. */
static const char *const number_ids[LEVEL_NUMBER_COUNT] = {"rescues", "time",       "ammo",
                                                           "energy",  "ant_period", "pace"};
static const char *const tweak_ids[] = {"turn_keys", "roof_jump", "paralyse"};

struct _FmRulesPanel {
    FmLevelsPanel parent_instance;
    GtkSpinButton *numbers[LEVEL_NUMBER_COUNT];
    GtkSwitch *tweaks[G_N_ELEMENTS(tweak_ids)];
    GtkWidget *pace_row;
    gboolean refreshing;
};

G_DEFINE_FINAL_TYPE(FmRulesPanel, fm_rules_panel, FM_TYPE_LEVELS_PANEL)

static void refresh(FmLevelsPanel *panel, const Game *game)
{
    FmRulesPanel *self = FM_RULES_PANEL(panel);
    self->refreshing = TRUE;
    for (LevelNumber number = 0; number < LEVEL_NUMBER_COUNT; number++) {
        /* An edited tape may hold a value that cannot be typed; it is still shown as it is. */
        const LevelRange range = level_number_range(number);
        const int value = levels_number(&game->levels, number);
        gtk_adjustment_configure(gtk_spin_button_get_adjustment(self->numbers[number]), value,
                                 MIN(range.lowest, value), MAX(range.highest, value),
                                 number == LEVEL_TIME ? 50 : 1, number == LEVEL_TIME ? 500 : 10, 0);
    }
    for (size_t bit = 0; bit < G_N_ELEMENTS(tweak_ids); bit++)
        gtk_switch_set_active(self->tweaks[bit], game->levels.tweaks >> bit & 1);
    gtk_widget_set_visible(self->pace_row, game->engine == ENGINE_OPEN);
    self->refreshing = FALSE;
}

static void on_edited(FmRulesPanel *self, GParamSpec *spec, GtkWidget *control)
{
    if (self->refreshing)
        return;
    FmDocument *document = fm_levels_panel_get_document(FM_LEVELS_PANEL(self));
    Game game = *fm_document_get_committed(document);
    game.levels.tweaks = 0;
    for (size_t bit = 0; bit < G_N_ELEMENTS(tweak_ids); bit++)
        game.levels.tweaks |= gtk_switch_get_active(self->tweaks[bit]) << bit;
    for (LevelNumber number = 0; number < LEVEL_NUMBER_COUNT; number++)
        levels_set_number(&game.levels, number,
                          gtk_spin_button_get_value_as_int(self->numbers[number]));
    const char *run =
        GTK_IS_SPIN_BUTTON(control) ? gtk_buildable_get_buildable_id(GTK_BUILDABLE(control)) : NULL;
    if (!fm_document_commit(document, &game, _("Change Rules"), run))
        fm_levels_panel_refresh(FM_LEVELS_PANEL(self));
}

/* A spin button keeps what was typed to itself until it loses the focus, which saving does not
 * cause. */
static void take_typed_numbers(FmRulesPanel *self)
{
    for (LevelNumber number = 0; number < LEVEL_NUMBER_COUNT; number++)
        gtk_spin_button_update(self->numbers[number]);
}

/* GTK would read an empty field as 0. */
static int read_typed_number(GtkEditable *field, double *value)
{
    gint64 number;
    if (!g_ascii_string_to_signed(gtk_editable_get_text(field), 10, 0, G_MAXINT, &number, NULL))
        return GTK_INPUT_ERROR;
    *value = number;
    return TRUE;
}

static void build(FmLevelsPanel *panel, int index)
{
    g_signal_connect_object(fm_levels_panel_get_document(panel), "interrupt",
                            G_CALLBACK(take_typed_numbers), panel, G_CONNECT_SWAPPED);
}

static void fm_rules_panel_class_init(FmRulesPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    FM_LEVELS_PANEL_CLASS(class)->build = build;
    FM_LEVELS_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                APP_RESOURCES "/levels/rules_panel.ui");
    gtk_widget_class_bind_template_child(widget_class, FmRulesPanel, pace_row);
    for (size_t i = 0; i < G_N_ELEMENTS(number_ids); i++)
        gtk_widget_class_bind_template_child_full(widget_class, number_ids[i], FALSE,
                                                  offsetof(FmRulesPanel, numbers[i]));
    for (size_t i = 0; i < G_N_ELEMENTS(tweak_ids); i++)
        gtk_widget_class_bind_template_child_full(widget_class, tweak_ids[i], FALSE,
                                                  offsetof(FmRulesPanel, tweaks[i]));
}

static void fm_rules_panel_init(FmRulesPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (size_t i = 0; i < G_N_ELEMENTS(number_ids); i++) {
        gtk_editable_set_enable_undo(GTK_EDITABLE(self->numbers[i]), FALSE);
        g_signal_connect(self->numbers[i], "input", G_CALLBACK(read_typed_number), NULL);
        g_signal_connect_swapped(self->numbers[i], "notify::value", G_CALLBACK(on_edited), self);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(tweak_ids); i++)
        g_signal_connect_swapped(self->tweaks[i], "notify::active", G_CALLBACK(on_edited), self);
}
