#include "app/levels/rules_panel.h"

#include "config.h"
#include "game/abilities.h"
#include <glib/gi18n.h>

/* In the order of LevelNumber, of LevelChoice, and of the Tweak bits. */
static const char *const number_ids[LEVEL_NUMBER_COUNT] = {"rescues", "time",       "ammo",
                                                           "energy",  "ant_period", "pace"};
static const char *const choice_ids[LEVEL_CHOICE_COUNT] = {"camera", "controls"};
static const char *const tweak_ids[] = {"turn_keys", "roof_jump", "paralyse"};

enum { USUAL_PACE = 8 };

struct _FmRulesPanel {
    FmLevelsPanel parent_instance;
    GtkSpinButton *numbers[LEVEL_NUMBER_COUNT];
    AdwComboRow *choices[LEVEL_CHOICE_COUNT];
    GtkSwitch *tweaks[G_N_ELEMENTS(tweak_ids)];
    GtkSwitch *turns;
    GtkWidget *pace_row, *turns_row;
    uint8_t pace_before_turns;
    gboolean refreshing;
};

G_DEFINE_FINAL_TYPE(FmRulesPanel, fm_rules_panel, FM_TYPE_LEVELS_PANEL)

static void refresh(FmLevelsPanel *panel, const Game *game)
{
    FmRulesPanel *self = FM_RULES_PANEL(panel);
    self->refreshing = TRUE;
    for (LevelNumber number = 0; number < LEVEL_NUMBER_COUNT; number++) {
        /* An edited tape may hold a value that cannot be typed; it is still shown as it is. */
        const LevelRange range = game_number_range(game, number);
        const int value = levels_number(&game->levels, number);
        gtk_adjustment_configure(gtk_spin_button_get_adjustment(self->numbers[number]), value,
                                 MIN(range.lowest, value), MAX(range.highest, value),
                                 number == LEVEL_TIME ? 50 : 1, number == LEVEL_TIME ? 500 : 10, 0);
    }
    for (size_t bit = 0; bit < G_N_ELEMENTS(tweak_ids); bit++)
        gtk_switch_set_active(self->tweaks[bit], game->levels.tweaks >> bit & 1);
    for (LevelChoice choice = 0; choice < LEVEL_CHOICE_COUNT; choice++) {
        adw_combo_row_set_selected(self->choices[choice], levels_choice(&game->levels, choice));
        gtk_widget_set_visible(GTK_WIDGET(self->choices[choice]),
                               game_abilities(game)->has_choices);
    }
    const bool takes_turns = game->levels.pace == PACE_TURNS;
    if (!takes_turns)
        self->pace_before_turns = game->levels.pace;
    gtk_switch_set_active(self->turns, takes_turns);
    gtk_widget_set_visible(self->turns_row, game_abilities(game)->has_pace);
    gtk_widget_set_visible(self->pace_row, game_abilities(game)->has_pace && !takes_turns);
    self->refreshing = FALSE;
}

static void on_switched(FmRulesPanel *self)
{
    if (self->refreshing)
        return;
    FmDocument *document = fm_levels_panel_get_document(FM_LEVELS_PANEL(self));
    Game game = *fm_document_get_committed(document);
    game.levels.tweaks = 0;
    for (size_t bit = 0; bit < G_N_ELEMENTS(tweak_ids); bit++)
        game.levels.tweaks |= gtk_switch_get_active(self->tweaks[bit]) << bit;
    for (LevelChoice choice = 0; choice < LEVEL_CHOICE_COUNT; choice++)
        levels_set_choice(&game.levels, choice, adw_combo_row_get_selected(self->choices[choice]));
    game.levels.pace = gtk_switch_get_active(self->turns) ? PACE_TURNS : self->pace_before_turns;
    if (!fm_document_commit(document, &game, _("Change Rules"), NULL))
        fm_levels_panel_refresh(FM_LEVELS_PANEL(self));
}

static void show_range(AdwActionRow *row, LevelRange range)
{
    const char *meaning = adw_action_row_get_subtitle(row);
    g_autofree char *numbers = g_strdup_printf(_("%d to %d"), range.lowest, range.highest);
    g_autofree char *subtitle =
        g_strjoin("\n", numbers, meaning && *meaning ? meaning : NULL, NULL);
    adw_action_row_set_subtitle(row, subtitle);
}

static void build(FmLevelsPanel *panel)
{
    for (LevelNumber number = 0; number < LEVEL_NUMBER_COUNT; number++) {
        GtkWidget *spin = GTK_WIDGET(FM_RULES_PANEL(panel)->numbers[number]);
        fm_levels_panel_add_field(panel, spin, (FieldId){FIELD_NUMBER, number});
        show_range(
            ADW_ACTION_ROW(gtk_widget_get_ancestor(spin, ADW_TYPE_ACTION_ROW)),
            game_number_range(fm_document_get_game(fm_levels_panel_get_document(panel)), number));
    }
}

static void fm_rules_panel_class_init(FmRulesPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    FM_LEVELS_PANEL_CLASS(class)->build = build;
    FM_LEVELS_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                APP_RESOURCES "/levels/rules_panel.ui");
    gtk_widget_class_bind_template_child(widget_class, FmRulesPanel, pace_row);
    gtk_widget_class_bind_template_child(widget_class, FmRulesPanel, turns_row);
    gtk_widget_class_bind_template_child(widget_class, FmRulesPanel, turns);
    for (size_t i = 0; i < G_N_ELEMENTS(number_ids); i++)
        gtk_widget_class_bind_template_child_full(widget_class, number_ids[i], FALSE,
                                                  offsetof(FmRulesPanel, numbers[i]));
    for (size_t i = 0; i < G_N_ELEMENTS(choice_ids); i++)
        gtk_widget_class_bind_template_child_full(widget_class, choice_ids[i], FALSE,
                                                  offsetof(FmRulesPanel, choices[i]));
    for (size_t i = 0; i < G_N_ELEMENTS(tweak_ids); i++)
        gtk_widget_class_bind_template_child_full(widget_class, tweak_ids[i], FALSE,
                                                  offsetof(FmRulesPanel, tweaks[i]));
}

static void fm_rules_panel_init(FmRulesPanel *self)
{
    self->pace_before_turns = USUAL_PACE;
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_swapped(self->turns, "notify::active", G_CALLBACK(on_switched), self);
    for (size_t i = 0; i < G_N_ELEMENTS(choice_ids); i++)
        g_signal_connect_swapped(self->choices[i], "notify::selected", G_CALLBACK(on_switched),
                                 self);
    for (size_t i = 0; i < G_N_ELEMENTS(tweak_ids); i++)
        g_signal_connect_swapped(self->tweaks[i], "notify::active", G_CALLBACK(on_switched), self);
}
