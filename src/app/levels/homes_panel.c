#include "app/levels/homes_panel.h"

#include "config.h"

struct _FmHomesPanel {
    FmLevelsPanel parent_instance;
    AdwPreferencesGroup *start, *homes;
};

G_DEFINE_FINAL_TYPE(FmHomesPanel, fm_homes_panel, FM_TYPE_LEVELS_PANEL)

static void build(FmLevelsPanel *panel)
{
    FmHomesPanel *self = FM_HOMES_PANEL(panel);
    for (Marker marker = MARKER_START; marker < MARKER_FIRST_SPOT; marker++) {
        g_autofree char *title = marker_tag(marker);
        fm_levels_panel_add_place(panel, marker == MARKER_START ? self->start : self->homes, marker,
                                  title);
    }
}

static void fm_homes_panel_class_init(FmHomesPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    FM_LEVELS_PANEL_CLASS(class)->build = build;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                APP_RESOURCES "/levels/homes_panel.ui");
    gtk_widget_class_bind_template_child(widget_class, FmHomesPanel, start);
    gtk_widget_class_bind_template_child(widget_class, FmHomesPanel, homes);
}

static void fm_homes_panel_init(FmHomesPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
