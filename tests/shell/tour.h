/* Takes a window through everything that it can show, in any language. */
#pragma once

#include "support/driver.h"

enum { TOUR_WIDTH = 1024, TOUR_HEIGHT = 640 };

typedef struct {
    const char *name;
    const char *action; /* on the page; it leads here from the scene before */
    gboolean is_new;    /* it is no mere variant of an earlier scene */
} Scene;

void tour(void (*look)(FmWindow *window, const Scene *scene));

/* The widgets on the screen under `root`, itself included, parents first. */
GPtrArray *tour_list_widgets(gpointer root);

/* Opens, in turn, each menu on the screen that it has not opened before. */
void tour_menus(FmWindow *window, void (*look)(GtkWidget *button, GMenuModel *menu));

/* Opens each of the dialogs that need no file in turn. */
void tour_dialogs(void (*look)(GtkWidget *dialog, const char *name));

/* Fails the test if the window needs more than the tour's size, or cuts any of our words short. */
void tour_check_fit(gpointer window);

/* Fails the test if two labels that are shown together, or two rows of a menu, share a mnemonic. */
void tour_check_mnemonics(gpointer window);
void tour_check_menu_mnemonics(GtkWidget *button, GMenuModel *menu);

/* Fails the test and goes on, so that one run lists every fault. */
void tour_complain(GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF(2, 3);
