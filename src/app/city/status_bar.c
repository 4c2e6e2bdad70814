#include "app/city/status_bar.h"

#include "config.h"
#include <glib/gi18n.h>

struct _FmStatusBar {
    GtkBox parent;
    GtkMenuButton *go_to;
    GtkInscription *position, *count;
    GtkLabel *hint;
    FmMapCanvas *canvas;
    GtkEditable *cell;
    int blocks;
};

G_DEFINE_FINAL_TYPE(FmStatusBar, fm_status_bar, GTK_TYPE_BOX)

static void show_count(FmStatusBar *self)
{
    g_autofree char *blocks =
        g_strdup_printf(ngettext("%'d block", "%'d blocks", self->blocks), self->blocks);
    g_autofree char *text =
        g_strdup_printf("%s · %.0f%%", blocks, 100 * fm_map_canvas_get_scale(self->canvas));
    gtk_inscription_set_text(self->count, text);
}

void fm_status_bar_set_canvas(FmStatusBar *self, FmMapCanvas *canvas)
{
    self->canvas = canvas;
    g_signal_connect_object(canvas, "moved", G_CALLBACK(show_count), self, G_CONNECT_SWAPPED);
}

void fm_status_bar_show_count(FmStatusBar *self, int blocks)
{
    self->blocks = blocks;
    show_count(self);
}

void fm_status_bar_show_place(FmStatusBar *self, const Voxel *place)
{
    g_autofree char *text = NULL;
    if (place && box_contains(BOX_CITY, *place))
        text = g_strdup_printf(_("%d, %d · layer %d"), place->x, place->y, place->z + 1);
    else if (place && city_contains(place->x, place->y))
        text = g_strdup_printf(_("%d, %d · too high"), place->x, place->y);
    else if (place)
        text = g_strdup_printf(_("%d, %d · outside"), voxel_to_cell(*place).x,
                               voxel_to_cell(*place).y);
    gtk_inscription_set_text(self->position, text ? text : _("Go to a cell…"));
    const FmMapPointer *pointer = fm_map_canvas_get_pointer(self->canvas);
    if (text && pointer && pointer->by_keyboard)
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->canvas),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

void fm_status_bar_show_hint(FmStatusBar *self, const char *hint)
{
    gtk_label_set_label(self->hint, hint);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->hint), hint);
}

void fm_status_bar_ask_for_cell(FmStatusBar *self)
{
    gtk_menu_button_popup(self->go_to);
}

static bool parse_cell(const char *text, Cell *cell)
{
    g_autoptr(GRegex) pattern =
        g_regex_new("^[\\s(]*([0-9]{1,3})[\\s,;]+([0-9]{1,3})[\\s)]*$", 0, 0, NULL);
    g_auto(GStrv) parts = g_regex_split(pattern, text, 0);
    guint64 x, y;
    if (g_strv_length(parts) < 3 ||
        !g_ascii_string_to_unsigned(parts[1], 10, 0, UINT8_MAX, &x, NULL) ||
        !g_ascii_string_to_unsigned(parts[2], 10, 0, UINT8_MAX, &y, NULL))
        return false;
    *cell = (Cell){x, y, 0};
    return true;
}

static void on_cell_entered(FmStatusBar *self)
{
    Cell cell;
    if (!parse_cell(gtk_editable_get_text(self->cell), &cell)) {
        g_object_set(self->cell, "secondary-icon-name", "dialog-warning-symbolic",
                     "secondary-icon-tooltip-text", _("Type two numbers from 0 to 255"), NULL);
        gtk_widget_error_bell(GTK_WIDGET(self->cell));
        return;
    }
    gtk_menu_button_popdown(self->go_to);
    fm_map_canvas_go_to(self->canvas, voxel_of_cell(cell).x, voxel_of_cell(cell).y);
}

static void prepare_popover(GtkMenuButton *button, gpointer status)
{
    FmStatusBar *self = status;
    if (!self->cell) {
        self->cell =
            g_object_new(GTK_TYPE_ENTRY, "placeholder-text", "x, y", "width-chars", 12, NULL);
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->cell), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       _("The Cell’s x and y"), -1);
        g_signal_connect_swapped(self->cell, "activate", G_CALLBACK(on_cell_entered), self);
        gtk_menu_button_set_popover(button,
                                    g_object_new(GTK_TYPE_POPOVER, "child", self->cell, NULL));
    }
    const Cell here = voxel_to_cell(fm_map_canvas_get_place(self->canvas));
    g_autofree char *text = g_strdup_printf("%d, %d", here.x, here.y);
    g_object_set(self->cell, "text", text, "secondary-icon-name", NULL, NULL);
    gtk_editable_select_region(self->cell, 0, -1);
}

static void fm_status_bar_class_init(FmStatusBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/city/status_bar.ui");
    gtk_widget_class_bind_template_child(widget_class, FmStatusBar, go_to);
    gtk_widget_class_bind_template_child(widget_class, FmStatusBar, position);
    gtk_widget_class_bind_template_child(widget_class, FmStatusBar, hint);
    gtk_widget_class_bind_template_child(widget_class, FmStatusBar, count);
}

static void fm_status_bar_init(FmStatusBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->go_to, prepare_popover, self, NULL);
}
