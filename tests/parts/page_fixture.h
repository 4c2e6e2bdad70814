#pragma once

#include "support/driver.h"

/* A small window on the Levels page; with a `tape`, that is opened first. */
TestWindow *levels_window(const char *tape);

void choose_section(FmWindow *window, const char *label);

/* Replaces the text of an entry row, spin button or text view, by the keyboard. */
void retype(GtkWidget *editor, const char *text);

#define ASSERT_CELL(cell, x_, y_, z_)                                                              \
    g_assert_cmpint((cell).x * 1000000 + (cell).y * 1000 + (cell).z, ==,                           \
                    (x_)*1000000 + (y_)*1000 + (z_))
