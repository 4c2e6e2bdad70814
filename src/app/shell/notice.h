/* A passing note over the page. Clicks go through it, and a new note takes the old one's place.
 * Not an AdwToast, which in libadwaita 1.2 is freed under its own animation if dismissed early. */
#pragma once

#include <adwaita.h>

#define FM_TYPE_NOTICE fm_notice_get_type()
G_DECLARE_FINAL_TYPE(FmNotice, fm_notice, FM, NOTICE, AdwBin)

void fm_notice_show(FmNotice *self, const char *text);
