#include "app/levels/inspector.h"

#include "app/levels/homes_panel.h"
#include "app/levels/rescue_panel.h"
#include "app/levels/rules_panel.h"
#include "app/levels/screen_panel.h"
#include "app/levels/screen_preview.h"
#include "app/levels/wording_panel.h"
#include "config.h"

struct _FmLevelsInspector {
    AdwBin parent_instance;
    FmScreenPreview *preview;
    GtkStack *stack;
    GtkWidget *problem_bar;
    GtkLabel *problem;
    FmDocument *document;
    Section section;
    FmLevelsPanel *panels[SECTION_COUNT];
};

G_DEFINE_FINAL_TYPE(FmLevelsInspector, fm_levels_inspector, ADW_TYPE_BIN)

static GType panel_type(Section section)
{
    switch (section) {
    case SECTION_RULES: return FM_TYPE_RULES_PANEL;
    case SECTION_WORDING: return FM_TYPE_WORDING_PANEL;
    case SECTION_SCREEN: return FM_TYPE_SCREEN_PANEL;
    case SECTION_HOMES: return FM_TYPE_HOMES_PANEL;
    default: return FM_TYPE_RESCUE_PANEL;
    }
}

static void show_problem(FmLevelsInspector *self)
{
    const char *problem = fm_levels_panel_get_problem(self->panels[self->section]);
    gtk_widget_set_visible(self->problem_bar, problem != NULL);
    gtk_label_set_text(self->problem, problem ? problem : "");
}

void fm_levels_inspector_refresh(FmLevelsInspector *self)
{
    for (Section section = 0; section < SECTION_COUNT; section++)
        if (self->panels[section])
            fm_levels_panel_refresh(self->panels[section]);
    const bool dragging =
        game_diff(fm_document_get_game(self->document), fm_document_get_committed(self->document));
    if (!dragging)
        fm_screen_preview_show(self->preview, self->document, self->section);
}

void fm_levels_inspector_show(FmLevelsInspector *self, FmDocument *document, Section section,
                              Marker selected)
{
    FmLevelsPanel **panel = &self->panels[section];
    self->document = document;
    self->section = section;
    if (!*panel) {
        *panel = fm_levels_panel_new(panel_type(section), document, section_rescue(section));
        g_signal_connect_swapped(*panel, "problem-changed", G_CALLBACK(show_problem), self);
        gtk_stack_add_child(self->stack, GTK_WIDGET(*panel));
    }
    gtk_stack_set_visible_child(self->stack, GTK_WIDGET(*panel));
    fm_levels_panel_show_selected(*panel, selected);
    fm_screen_preview_show(self->preview, document, section);
    show_problem(self);
}

void fm_levels_inspector_clear(FmLevelsInspector *self)
{
    for (Section section = 0; section < SECTION_COUNT; section++)
        if (self->panels[section])
            gtk_stack_remove(self->stack, GTK_WIDGET(g_steal_pointer(&self->panels[section])));
}

static void fm_levels_inspector_class_init(FmLevelsInspectorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(FM_TYPE_SCREEN_PREVIEW);
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/levels/inspector.ui");
    gtk_widget_class_bind_template_child(widget_class, FmLevelsInspector, preview);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsInspector, stack);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsInspector, problem_bar);
    gtk_widget_class_bind_template_child(widget_class, FmLevelsInspector, problem);
}

static void fm_levels_inspector_init(FmLevelsInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
