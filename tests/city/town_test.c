#include "city/studio.h"

TEST(town, opens_with_the_pencil_in_hand)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    studio_set_city(window, &(City){0});
    studio_click(window, 70, 74, 0, LEFT_BUTTON);
    g_assert_cmpint(studio_city(window)->columns[74][70], ==, 1);
}
