/* A menu whose widgets are made when it is first opened, so that it costs nothing at launch. */
#pragma once

#include <gtk/gtk.h>

void fm_set_lazy_menu(GtkMenuButton *button, GMenuModel *menu);
