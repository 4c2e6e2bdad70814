#include "app/levels/own_rules.h"

#include "app/music/tune_choice.h"
#include "app/names.h"
#include "app/numbered_list.h"
#include "app/page.h"
#include "app/reveal.h"
#include "config.h"
#include "formats/parts/values.h"
#include "game/rescues.h"
#include "game/scenery.h"
#include <glib/gi18n.h>

/* In the order of the Goal bits. */
static const char *const goal_ids[] = {"goal_rescue", "goal_collect", "goal_clear", "goal_escape"};

static const struct {
    LevelNumber number;
    const char *id, *label;
} numbers[] = {{LEVEL_TIME, "own_time", N_("Time")},
               {LEVEL_AMMO, "own_ammo", N_("Ammo")},
               {LEVEL_ENERGY, "own_energy", N_("Energy")},
               {LEVEL_PACE, "own_pace", N_("Pace")}};

struct _FmOwnRules {
    AdwBin parent_instance;
    FmLevelsPanel *panel;
    AdwExpanderRow *goals_row, *rules_row;
    GtkCheckButton *goals[G_N_ELEMENTS(goal_ids)];
    AdwActionRow *look_row;
    AdwComboRow *city, *own_tune;
    GtkStringList *city_names;
    GtkSwitch *own_start;
    GtkWidget *start_entry;
    FmField *start_field;
    GtkEntry *entries[G_N_ELEMENTS(numbers)];
    FmField *fields[G_N_ELEMENTS(numbers)];
    int rescue;
    bool showing;
};

G_DEFINE_FINAL_TYPE(FmOwnRules, fm_own_rules, ADW_TYPE_BIN)

static void add_to_summary(GString *summary, const char *item)
{
    g_string_append_printf(summary, "%s%s", summary->len ? ", " : "", item);
}

static void show_goals(FmOwnRules *self, uint8_t goals)
{
    g_autoptr(GString) summary = g_string_new(NULL);
    for (size_t bit = 0; bit < G_N_ELEMENTS(goal_ids); bit++) {
        gtk_check_button_set_active(self->goals[bit], goals >> bit & 1);
        if (goals >> bit & 1)
            add_to_summary(summary, goal_label(1 << bit));
    }
    adw_expander_row_set_subtitle(self->goals_row, summary->str);
}

static void show_cities(FmOwnRules *self, const Game *game)
{
    const int count = game_city_count(game);
    fm_number_items(self->city_names, 0, count, fm_city_name);
    adw_combo_row_set_selected(self->city, game->levels.rescues[self->rescue].city);
    gtk_widget_set_visible(GTK_WIDGET(self->city), count > 1);
}

static void show_rules(FmOwnRules *self, const Levels *levels)
{
    const bool has_start = levels->rescues[self->rescue].own & OWN_START;
    g_autoptr(GString) summary = g_string_new(has_start ? _("Start") : NULL);
    gtk_switch_set_active(self->own_start, has_start);
    fm_field_set_index(self->start_field, marker_of_own_start(self->rescue));
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        const LevelNumber number = numbers[i].number;
        g_autofree char *usual = value_format_level_number(number, levels_number(levels, number));
        g_autofree char *own = value_format_own_number(levels, self->rescue, number);
        g_autofree char *item = g_strjoin("\u00A0", _(numbers[i].label), own, NULL);
        gtk_entry_set_placeholder_text(self->entries[i], usual);
        fm_field_set_index(self->fields[i], field_of_own_number(self->rescue, number).index);
        if (*own)
            add_to_summary(summary, item);
    }
    adw_expander_row_set_subtitle(self->rules_row,
                                  summary->len ? summary->str : _("The same as the game’s"));
}

static const char *describe_look(const Game *game, int rescue)
{
    if (!(game->levels.rescues[rescue].own & OWN_SCENERY))
        return _("The same as the game’s");
    const Scenery scenery = scenery_as_set(game, rescue);
    const ColourSchemeId scheme = scenery_scheme(&scenery);
    return scheme < COLOUR_SCHEME_COUNT && !(game->levels.rescues[rescue].own & OWN_BLOCKS)
               ? _(colour_scheme(scheme).label)
               : _("A look of its own");
}

static void on_look_activated(FmOwnRules *self)
{
    g_auto(GVariantDict) view = G_VARIANT_DICT_INIT(NULL);
    g_variant_dict_insert(&view, "tab", "s", "colours");
    g_variant_dict_insert(&view, "of-level", "b", TRUE);
    fm_document_show_level(fm_levels_panel_get_document(self->panel), self->rescue);
    fm_page_restore_view(fm_page_show(GTK_WIDGET(self), "look"), &view);
}

void fm_own_rules_show(FmOwnRules *self, const Game *game, int rescue)
{
    self->showing = true;
    self->rescue = rescue;
    show_goals(self, rescue_goals(&game->levels.rescues[rescue]));
    show_cities(self, game);
    fm_tune_choice_show(self->own_tune, game, true, rescue_tune(&game->levels.rescues[rescue]));
    gtk_widget_set_visible(GTK_WIDGET(self->own_tune), music_count(&game->music) > 0);
    show_rules(self, &game->levels);
    adw_action_row_set_subtitle(self->look_row, describe_look(game, rescue));
    self->showing = false;
}

static void on_chosen(FmOwnRules *self)
{
    if (self->showing)
        return;
    FmDocument *document = fm_levels_panel_get_document(self->panel);
    g_autofree Game *game = fm_document_begin_edit(document);
    Rescue *rescue = &game->levels.rescues[self->rescue];
    const Cell start = levels_start_in(&game->levels, self->rescue);
    rescue_set_start(rescue, gtk_switch_get_active(self->own_start) ? &start : NULL);
    rescue->city = adw_combo_row_get_selected(self->city);
    rescue_set_tune(rescue, fm_tune_choice_get(self->own_tune, true));
    uint8_t goals = 0;
    for (size_t bit = 0; bit < G_N_ELEMENTS(goal_ids); bit++)
        goals |= gtk_check_button_get_active(self->goals[bit]) << bit;
    /* A level needs a goal, and getting out alone is the least. */
    rescues_set_goals(game, self->rescue, goals ? goals : GOAL_ESCAPE);
    if (fm_document_commit(document, game, _("Change Rescue"), NULL))
        fm_document_show_level(document, self->rescue);
    fm_own_rules_show(self, fm_document_get_game(document), self->rescue);
}

/* These rows end the form, so one that is opened would unfold out of sight. */
static void reveal_opened_row(GtkWidget *widget)
{
    FmOwnRules *self = FM_OWN_RULES(widget);
    GtkWidget *const rows[] = {GTK_WIDGET(self->goals_row), GTK_WIDGET(self->rules_row)};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        if (gtk_widget_get_focus_child(rows[i]))
            fm_reveal(rows[i]);
}

void fm_own_rules_attach(FmOwnRules *self, FmLevelsPanel *panel)
{
    self->panel = panel;
    fm_reveal_on_growth(GTK_WIDGET(self), reveal_opened_row);
    self->start_field =
        fm_levels_panel_add_place_field(panel, self->start_entry, marker_of_own_start(0));
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        self->fields[i] = fm_levels_panel_add_field(panel, GTK_WIDGET(self->entries[i]),
                                                    field_of_own_number(0, numbers[i].number));
}

static void fm_own_rules_class_init(FmOwnRulesClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/levels/own_rules.ui");
    gtk_widget_class_bind_template_child(widget_class, FmOwnRules, goals_row);
    gtk_widget_class_bind_template_child(widget_class, FmOwnRules, rules_row);
    gtk_widget_class_bind_template_child(widget_class, FmOwnRules, look_row);
    gtk_widget_class_bind_template_child(widget_class, FmOwnRules, city);
    gtk_widget_class_bind_template_child(widget_class, FmOwnRules, own_tune);
    gtk_widget_class_bind_template_child(widget_class, FmOwnRules, city_names);
    gtk_widget_class_bind_template_child(widget_class, FmOwnRules, own_start);
    gtk_widget_class_bind_template_child(widget_class, FmOwnRules, start_entry);
    for (size_t i = 0; i < G_N_ELEMENTS(goal_ids); i++)
        gtk_widget_class_bind_template_child_full(widget_class, goal_ids[i], FALSE,
                                                  offsetof(FmOwnRules, goals[i]));
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        gtk_widget_class_bind_template_child_full(widget_class, numbers[i].id, FALSE,
                                                  offsetof(FmOwnRules, entries[i]));
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_look_activated);
}

static void fm_own_rules_init(FmOwnRules *self)
{
    self->showing = true;
    gtk_widget_init_template(GTK_WIDGET(self));
}
