#include "app/sprites/paint_menu.h"

#include "app/lazy_menu.h"
#include "config.h"

struct _FmPaintMenu {
    AdwBin parent;
    GtkMenuButton *edit_button;
    GMenuModel *edit_menu;
};

G_DEFINE_FINAL_TYPE(FmPaintMenu, fm_paint_menu, ADW_TYPE_BIN)

static void fm_paint_menu_class_init(FmPaintMenuClass *class)
{
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class),
                                                APP_RESOURCES "/sprites/paint_menu.ui");
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(class), FmPaintMenu, edit_button);
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(class), FmPaintMenu, edit_menu);
}

static void fm_paint_menu_init(FmPaintMenu *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fm_set_lazy_menu(self->edit_button, self->edit_menu);
}
