#include "support/driver.h"

#include "app/play/player.h"
#include "app/settings.h"
#include "game/attempt.h"

static FmPlayer *player_of(FmWindow *window)
{
    return fm_player_for(fm_window_get_document(window));
}

static guint ticks(FmPlayer *player)
{
    return fm_player_get_trail(player)->len;
}

static FmPlayer *play(FmWindow *window)
{
    FmPlayer *player = player_of(window);
    driver_press("F5");
    DRIVER_WAIT(ticks(player) > 1);
    return player;
}

TEST(page, f5_lands_in_play)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    const State *state = fm_player_get_state(play(window));
    g_assert_cmpint(object_cell(&state->objects[OBJECT_PLAYER]).x, ==,
                    driver_game(window)->levels.start.x);
    driver_screenshot("play");
}
