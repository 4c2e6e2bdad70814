/* What the files of FmCityPage share. */
#pragma once

#include "app/city/build_layer.h"
#include "app/city/city_page.h"
#include "app/city/city_sidebar.h"
#include "app/city/city_switcher.h"
#include "app/city/select_layer.h"
#include "app/city/status_bar.h"
#include "app/city/tool_options.h"
#include "app/placing/palette.h"
#include "app/window_room.h"

struct _FmCityPage {
    FmPage parent;
    FmMapCanvas *canvas;
    FmToolOptions *options;
    FmCitySidebar *sidebar;
    FmStatusBar *status;
    FmCitySwitcher *switcher;
    FmPalette *palette;
    GtkStack *views;
    GtkWidget *map, *tools, *bar;
    GtkBox *tool_list;
    GtkMenuButton *menu_button;
    GMenu *menu;
    GtkWidget *ground; /* NULL until it is first shown */

    FmRoomWatch room_watch;
    bool crowded, sidebar_gave_way;

    GSimpleActionGroup *actions;
    FmToolbox *toolbox;
    FmBuildLayer *building;
    FmSelectLayer *selecting;
    FmMarkerLayer *markers;
    Picture *picture; /* that waits for a file to be chosen */
};

/* Each adds its actions to the page's. */
void selection_actions_add(FmCityPage *self);
void picture_actions_add(FmCityPage *self);
/* Also adds the layers, the ground view and the panel that other features bring. */
void city_features_add(FmCityPage *self);

bool city_page_shows_ground(FmCityPage *self);
