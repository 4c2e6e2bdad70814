#pragma once

/* GTK preloads icons on threads, and its cache hands out an icon even while such a thread is
 * freeing it. This has every icon freed on the window's thread. Call it once, on that thread. */
void fm_free_icons_on_this_thread(void);
