#include "app/lazy_menu.h"

static void create(GtkMenuButton *button, gpointer menu)
{
    if (!gtk_menu_button_get_popover(button))
        gtk_menu_button_set_menu_model(button, menu);
}

void fm_set_lazy_menu(GtkMenuButton *button, GMenuModel *menu)
{
    gtk_menu_button_set_create_popup_func(button, create, g_object_ref(menu), g_object_unref);
}
