#include "app/levels/wording_panel.h"

#include "app/controllers.h"
#include "config.h"
#include "game/abilities.h"
#include <glib/gi18n.h>

struct _FmWordingPanel {
    FmLevelsPanel parent_instance;
    AdwPreferencesGroup *name, *groups;
};

G_DEFINE_FINAL_TYPE(FmWordingPanel, fm_wording_panel, FM_TYPE_LEVELS_PANEL)

static void on_focused(FmField *field)
{
    gtk_widget_activate_action(fm_field_get_editor(field), "levels.word", "i",
                               fm_field_get_id(field).index);
}

static void on_expanded(AdwExpanderRow *group, GParamSpec *spec, FmField *first)
{
    if (adw_expander_row_get_expanded(group))
        on_focused(first);
}

static FmField *add_word(FmLevelsPanel *panel, WordingKey key)
{
    GtkWidget *row =
        g_object_new(ADW_TYPE_ENTRY_ROW, "use-markup", FALSE, "title", wording_label(key), NULL);
    gtk_widget_add_css_class(row, "levels-word");
    FmField *field = fm_levels_panel_add_field(panel, row, (FieldId){FIELD_WORDS, key});
    GtkWidget *counter = gtk_label_new(NULL);
    adw_entry_row_add_suffix(ADW_ENTRY_ROW(row), counter);
    fm_field_count_in(field, GTK_LABEL(counter));
    fm_handle_focus(row, "enter", G_CALLBACK(on_focused), field);
    return field;
}

static void add_group(FmWordingPanel *self, WordingGroup group)
{
    AdwExpanderRow *expander = g_object_new(ADW_TYPE_EXPANDER_ROW, "use-markup", FALSE, "title",
                                            wording_group_label(group), NULL);
    FmField *first = NULL;
    for (WordingKey key = WORDING_AUTHOR + 1; key < WORDING_COUNT; key++) {
        if (wording_group(key) != group)
            continue;
        FmField *field = add_word(FM_LEVELS_PANEL(self), key);
        adw_expander_row_add_row(expander, fm_field_get_editor(field));
        /* GTK would lay out the folded rows too. */
        g_object_bind_property(expander, "expanded", fm_field_get_editor(field), "visible",
                               G_BINDING_SYNC_CREATE);
        first = first ? first : field;
    }
    g_signal_connect_object(expander, "notify::expanded", G_CALLBACK(on_expanded), first, 0);
    adw_preferences_group_add(self->groups, GTK_WIDGET(expander));
}

static void build(FmLevelsPanel *panel)
{
    FmWordingPanel *self = FM_WORDING_PANEL(panel);
    adw_preferences_group_add(self->name, fm_field_get_editor(add_word(panel, WORDING_TITLE)));
    if (!game_abilities(fm_document_get_game(fm_levels_panel_get_document(panel)))->has_all_words) {
        adw_preferences_group_set_description(
            self->groups, _("The original’s other words are fixed. To change them, choose Move to "
                            "the Open Engine in the main menu."));
        return;
    }
    adw_preferences_group_add(self->name, fm_field_get_editor(add_word(panel, WORDING_AUTHOR)));
    for (WordingGroup group = 0; group < WORDING_GROUP_COUNT; group++)
        add_group(self, group);
}

static void fm_wording_panel_class_init(FmWordingPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    FM_LEVELS_PANEL_CLASS(class)->part = PART_WORDING;
    FM_LEVELS_PANEL_CLASS(class)->build = build;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                APP_RESOURCES "/levels/wording_panel.ui");
    gtk_widget_class_bind_template_child(widget_class, FmWordingPanel, name);
    gtk_widget_class_bind_template_child(widget_class, FmWordingPanel, groups);
}

static void fm_wording_panel_init(FmWordingPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
