/* A passing note in a GtkOverlay, clear of the page's controls. Clicks go through it, and a new
 * note takes the old one's place. Not an AdwToast, which in libadwaita 1.2 is freed under its own
 * animation if dismissed early. */
#pragma once

#include <gtk/gtk.h>

#define FM_TYPE_NOTICE fm_notice_get_type()
G_DECLARE_FINAL_TYPE(FmNotice, fm_notice, FM, NOTICE, GtkWidget)

void fm_notice_show(FmNotice *self, const char *text);
