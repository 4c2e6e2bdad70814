#include "app/city/tool_options.h"

#include "app/lazy_menu.h"
#include "config.h"
#include <glib/gi18n.h>

struct _FmToolOptions {
    GtkBox parent;
    GtkLabel *name, *size_name, *size_label, *height_label;
    GtkWidget *layer, *pattern, *size, *height, *filled, *changes, *selection;
    GtkMenuButton *menu_button;
    GMenuModel *menu;
};

G_DEFINE_FINAL_TYPE(FmToolOptions, fm_tool_options, GTK_TYPE_BOX)

static void show_number(GtkLabel *label, int number)
{
    g_autofree char *text = g_strdup_printf("%d", number);
    gtk_label_set_label(label, text);
}

void fm_tool_options_show(FmToolOptions *self, FmToolbox *toolbox)
{
    const Tool *tool = fm_toolbox_get_tool(toolbox);
    const ToolOptions options = fm_toolbox_get_settings(toolbox).options;
    gtk_label_set_label(self->name, _(tool->label));
    gtk_label_set_label(self->size_name, tool->size_label ? _(tool->size_label) : _("Size"));
    show_number(self->size_label, options.size);
    show_number(self->height_label, options.height);
    gtk_widget_set_visible(self->layer, !!(tool->uses & USES_LAYER));
    gtk_widget_set_visible(self->pattern, !!(tool->uses & USES_PATTERN));
    gtk_widget_set_visible(self->size, !!(tool->uses & USES_SIZE));
    gtk_widget_set_sensitive(self->size, !(tool->makes_walls && options.filled));
    gtk_widget_set_visible(self->height, !!(tool->uses & USES_HEIGHT));
    gtk_widget_set_visible(self->filled, !!(tool->uses & USES_FILLED));
    gtk_widget_set_visible(self->changes,
                           tool->uses & USES_STAMP || fm_toolbox_is_selecting(toolbox));
    gtk_widget_set_visible(self->selection, fm_toolbox_is_selecting(toolbox));
}

void fm_tool_options_show_name(FmToolOptions *self, bool shown)
{
    gtk_widget_set_visible(GTK_WIDGET(self->name), shown);
}

static void fm_tool_options_class_init(FmToolOptionsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                APP_RESOURCES "/city/tool_options.ui");
    gtk_widget_class_bind_template_child(widget_class, FmToolOptions, name);
    gtk_widget_class_bind_template_child(widget_class, FmToolOptions, size_name);
    gtk_widget_class_bind_template_child(widget_class, FmToolOptions, size_label);
    gtk_widget_class_bind_template_child(widget_class, FmToolOptions, height_label);
    gtk_widget_class_bind_template_child(widget_class, FmToolOptions, layer);
    gtk_widget_class_bind_template_child(widget_class, FmToolOptions, pattern);
    gtk_widget_class_bind_template_child(widget_class, FmToolOptions, size);
    gtk_widget_class_bind_template_child(widget_class, FmToolOptions, height);
    gtk_widget_class_bind_template_child(widget_class, FmToolOptions, filled);
    gtk_widget_class_bind_template_child(widget_class, FmToolOptions, changes);
    gtk_widget_class_bind_template_child(widget_class, FmToolOptions, selection);
    gtk_widget_class_bind_template_child(widget_class, FmToolOptions, menu_button);
    gtk_widget_class_bind_template_child(widget_class, FmToolOptions, menu);
}

static void fm_tool_options_init(FmToolOptions *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fm_set_lazy_menu(self->menu_button, self->menu);
}
