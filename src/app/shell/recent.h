/* The games last opened or saved. */
#pragma once

#include <gio/gio.h>

void fm_recent_add(GFile *location);

/* A menu that keeps itself up to date. */
GMenuModel *fm_recent_menu(void);
