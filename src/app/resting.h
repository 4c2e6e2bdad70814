/* Each click, and each move of the focus, has GTK style every visible widget of the window again,
 * even those on the unseen pages of a stack. A bin that rests has hidden its child to be spared. */
#pragma once

#include <adwaita.h>

/* From now on it rests whenever it leaves the screen, and wakes when it comes back. */
void fm_rest_when_unseen(AdwBin *bin);
/* For such a bin that has yet to be on the screen. */
void fm_rest(AdwBin *bin);
