#include "fuzz/full_game.h"

#include "formats/music/own_tunes.h"
#include "formats/parts/parts.h"
#include "formats/parts/templates.h"
#include "formats/parts/themes.h"

static const char levels[] = "[game]\n"
                             "rescues=2\n"
                             "[rescue 2]\n"
                             "goal=collect;escape\n"
                             "city=2\n"
                             "start=10,10,0\n"
                             "time=300\n"
                             "chasers=zombie 30,12,1;guard 58,40 facing x- period 3\n"
                             "things=key 1 10,12,0;door 1 20,20,0;treasure 22,20,0;exit 5,5,0\n"
                             "colours=night\n"
                             "bright=yes\n"
                             "ground=dotted\n"
                             "story=LA MONTAÑA\\nAlguien llama.\n";

const Game *fuzz_full_game(void)
{
    static Game game;
    if (game.last_city > 0)
        return &game;
    template_load(TEMPLATE_BLANK, &game);
    game.last_city = 1;
    theme_apply(THEME_STATION, &game);
    g_assert_true(music_set(&game.music, 0, own_tune_module(OWN_TUNE_ENDING), NULL));
    game.levels.tunes[TUNE_FOR_ENDING] = 1;
    g_autoptr(GBytes) text = g_bytes_new_static(levels, strlen(levels));
    g_autoptr(GError) error = NULL;
    part_import(&game, "levels", "levels.ini", text, &error);
    g_assert_no_error(error);
    return &game;
}
