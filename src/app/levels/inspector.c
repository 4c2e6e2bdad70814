#include "app/levels/inspector.h"

#include "app/levels/homes_panel.h"
#include "app/levels/proofs_panel.h"
#include "app/levels/rescue_panel.h"
#include "app/levels/rules_panel.h"
#include "app/levels/screen_panel.h"
#include "app/levels/wording_panel.h"
#include "config.h"

enum { PANEL_COUNT = SECTION_FIRST_RESCUE + 1 };

struct _FmLevelsInspector {
    AdwBin parent_instance;
    GtkStack *stack;
    GtkWidget *problem_bar;
    GtkLabel *problem;
    Section section; /* the first rescue's stands for them all */
    FmLevelsPanel *panels[PANEL_COUNT];
};

G_DEFINE_FINAL_TYPE(FmLevelsInspector, fm_levels_inspector, ADW_TYPE_BIN)

static GType panel_type(Section section)
{
    switch (section) {
    case SECTION_RULES: return FM_TYPE_RULES_PANEL;
    case SECTION_WORDING: return FM_TYPE_WORDING_PANEL;
    case SECTION_SCREEN: return FM_TYPE_SCREEN_PANEL;
    case SECTION_HOMES: return FM_TYPE_HOMES_PANEL;
    case SECTION_OVERVIEW: return FM_TYPE_PROOFS_PANEL;
    default: return FM_TYPE_RESCUE_PANEL;
    }
}

static void show_problem(FmLevelsInspector *self)
{
    const char *problem = fm_levels_panel_get_problem(self->panels[self->section]);
    gtk_widget_set_visible(self->problem_bar, problem != NULL);
    gtk_label_set_text(self->problem, problem ? problem : "");
}

void fm_levels_inspector_show(FmLevelsInspector *self, FmDocument *document, Section section,
                              Marker selected)
{
    self->section = MIN(section, SECTION_FIRST_RESCUE);
    FmLevelsPanel **panel = &self->panels[self->section];
    if (!*panel) {
        *panel = fm_levels_panel_new(panel_type(section), document);
        g_signal_connect_swapped(*panel, "problem-changed", G_CALLBACK(show_problem), self);
        gtk_stack_add_child(self->stack, GTK_WIDGET(*panel));
    }
    if (section_rescue(section) >= 0)
        fm_rescue_panel_set_rescue(FM_RESCUE_PANEL(*panel), section_rescue(section));
    fm_levels_panel_refresh(*panel);
    gtk_stack_set_visible_child(self->stack, GTK_WIDGET(*panel));
    fm_levels_panel_show_selected(*panel, selected);
    show_problem(self);
}

void fm_levels_inspector_focus_story(FmLevelsInspector *self)
{
    fm_rescue_panel_focus_story(FM_RESCUE_PANEL(self->panels[SECTION_FIRST_RESCUE]));
}

void fm_levels_inspector_clear(FmLevelsInspector *self)
{
    for (int i = 0; i < PANEL_COUNT; i++)
        if (self->panels[i])
            gtk_stack_remove(self->stack, GTK_WIDGET(g_steal_pointer(&self->panels[i])));
}

static void fm_levels_inspector_class_init(FmLevelsInspectorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/levels/inspector.ui");
    gtk_widget_class_bind_template_child(widget_class, FmLevelsInspector, stack);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsInspector, problem_bar);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsInspector, problem);
}

static void fm_levels_inspector_init(FmLevelsInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
