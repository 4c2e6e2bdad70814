#include "ground/view_driver.h"

FmGroundCanvas *ground_show(FmWindow *window)
{
    driver_press("v");
    return FM_GROUND_CANVAS(driver_find(window, "FmGroundCanvas"));
}

void ground_set_city(FmWindow *window, const City *city)
{
    g_autofree Game *game = g_memdup2(driver_game(window), sizeof(Game));
    game->cities[0] = *city;
    fm_document_commit(fm_page_get_document(fm_window_get_page(window)), game, "City", NULL);
}
