#include "parts/page_fixture.h"

TestWindow *levels_window(const char *tape)
{
    TestWindow *window = driver_window(1024, 700);
    driver_press("alt+4");
    if (tape)
        driver_open(window, tape);
    return window;
}

void choose_section(FmWindow *window, const char *label)
{
    driver_click(driver_find(driver_find(window, "FmLevelsSidebar"), label));
}

void retype(GtkWidget *editor, const char *text)
{
    gtk_widget_grab_focus(editor);
    driver_press("ctrl+a");
    driver_type(text);
}
