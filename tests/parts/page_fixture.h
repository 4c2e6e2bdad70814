#pragma once

#include "support/driver.h"

/* A small window on the Levels page; with a `tape`, that is opened first. */
static inline TestWindow *levels_window(const char *tape)
{
    TestWindow *window = driver_window(1024, 640);
    driver_press("alt+4");
    if (tape)
        driver_open(window, tape);
    return window;
}

static inline void choose_section(FmWindow *window, const char *label)
{
    driver_click(driver_find(driver_find(window, "FmLevelsSidebar"), label));
}

/* Replaces the text of an entry row, spin button or text view, by the keyboard. */
static inline void retype(GtkWidget *editor, const char *text)
{
    gtk_widget_grab_focus(editor);
    driver_press("ctrl+a");
    driver_type(text);
}

#define ASSERT_CELL(cell, x_, y_, z_)                                                              \
    g_assert_cmpint((cell).x * 1000000 + (cell).y * 1000 + (cell).z, ==,                           \
                    (x_)*1000000 + (y_)*1000 + (z_))
