/* A private Xvfb. */
#pragma once

#include <X11/Xlib.h>

/* Starts the server, which ends with this process, and points DISPLAY at it. */
Display *display_start(void);
