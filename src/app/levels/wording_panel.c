#include "app/levels/wording_panel.h"

#include "config.h"
#include "game/abilities.h"
#include <glib/gi18n.h>

struct _FmWordingPanel {
    FmLevelsPanel parent_instance;
    AdwPreferencesGroup *name, *groups;
};

G_DEFINE_FINAL_TYPE(FmWordingPanel, fm_wording_panel, FM_TYPE_LEVELS_PANEL)

static GtkWidget *new_row(FmLevelsPanel *panel, WordingKey key)
{
    GtkWidget *row =
        g_object_new(ADW_TYPE_ENTRY_ROW, "use-markup", FALSE, "title", wording_label(key), NULL);
    fm_levels_panel_add_field(panel, row, (FieldId){FIELD_WORDS, key});
    return row;
}

static void build(FmLevelsPanel *panel, int index)
{
    FmWordingPanel *self = FM_WORDING_PANEL(panel);
    adw_preferences_group_add(self->name, new_row(panel, WORDING_TITLE));
    if (!game_abilities(fm_document_get_game(fm_levels_panel_get_document(panel)))->has_all_words) {
        adw_preferences_group_set_description(
            self->groups, _("The original’s other words are fixed. To change them, choose Move to "
                            "the Open Engine in the main menu."));
        return;
    }
    adw_preferences_group_add(self->name, new_row(panel, WORDING_AUTHOR));
    for (WordingGroup group = 0; group < WORDING_GROUP_COUNT; group++) {
        GtkWidget *expander = g_object_new(ADW_TYPE_EXPANDER_ROW, "use-markup", FALSE, "title",
                                           wording_group_label(group), NULL);
        for (WordingKey key = WORDING_AUTHOR + 1; key < WORDING_COUNT; key++)
            if (wording_group(key) == group)
                adw_expander_row_add_row(ADW_EXPANDER_ROW(expander), new_row(panel, key));
        adw_preferences_group_add(self->groups, expander);
    }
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
