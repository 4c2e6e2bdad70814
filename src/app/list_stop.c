#include "app/list_stop.h"

struct _FmListStop {
    AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE(FmListStop, fm_list_stop, ADW_TYPE_BIN)

static gboolean fm_list_stop_focus(GtkWidget *widget, GtkDirectionType direction)
{
    GtkWidget *list = adw_bin_get_child(ADW_BIN(widget));
    GtkListBoxRow *selected = gtk_list_box_get_selected_row(GTK_LIST_BOX(list));
    if (!selected || (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD))
        return gtk_widget_child_focus(list, direction);
    return !gtk_widget_get_focus_child(list) && gtk_widget_grab_focus(GTK_WIDGET(selected));
}

static void fm_list_stop_class_init(FmListStopClass *class)
{
    GTK_WIDGET_CLASS(class)->focus = fm_list_stop_focus;
}

static void fm_list_stop_init(FmListStop *self)
{
}
