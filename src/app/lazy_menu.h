/* A menu whose widgets are made when it is first opened, so that its page shows sooner. */
#pragma once

#include <gtk/gtk.h>

void fm_set_lazy_menu(GtkMenuButton *button, GMenuModel *menu);
