#include "city/studio.h"

FmMapCanvas *studio_canvas(FmWindow *window)
{
    return FM_MAP_CANVAS(driver_find(window, "FmMapCanvas"));
}

const City *studio_city(FmWindow *window)
{
    return &driver_game(window)->cities[0];
}

void studio_set_city(FmWindow *window, const City *city)
{
    FmDocument *document = fm_window_get_document(window);
    g_autofree Game *game = g_memdup2(fm_document_get_committed(document), sizeof *game);
    *fm_document_city_in(document, game) = *city;
    fm_document_commit(document, game, "City", NULL);
    driver_settle();
}

void studio_point(FmWindow *window, double x, double y, double z)
{
    GtkWidget *canvas = GTK_WIDGET(studio_canvas(window));
    const Point point = fm_map_canvas_project(FM_MAP_CANVAS(canvas), x + 0.5, y + 0.5, z);
    g_assert_true(gtk_widget_contains(canvas, point.x, point.y));
    driver_move(canvas, point.x, point.y);
}

void studio_click(FmWindow *window, double x, double y, double z, Button button)
{
    studio_point(window, x, y, z);
    driver_button(button, TRUE);
    driver_button(button, FALSE);
}

void studio_drag(FmWindow *window, Voxel from, int x, int y, Button button)
{
    studio_point(window, from.x, from.y, from.z);
    driver_button(button, TRUE);
    studio_point(window, x, y, from.z);
    driver_button(button, FALSE);
}

void studio_keys(const char *keys)
{
    g_auto(GStrv) each = g_strsplit(keys, " ", -1);
    for (int i = 0; each[i]; i++)
        driver_press(each[i]);
}
