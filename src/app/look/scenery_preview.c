#include "app/look/scenery_preview.h"

#include "game/scenery.h"
#include "game/viewpoints.h"

typedef struct {
    FmShoot shoot;
    int rescue;
    Vantage vantage;
} SceneryShoot;

static void shoot_scenery(FmLaunch *launch, Launcher *launcher, GError **error)
{
    SceneryShoot *request = (SceneryShoot *)launch;
    Cell cells[SCENIC_CELL_MAX_COUNT + 1] = {0};
    const int count = city_scenic_cells(game_city_of(&launch->game, request->rescue), cells);
    /* With its own start inside the city, a level may have nothing to do with those. */
    const Rescue *level = &launch->game.levels.rescues[request->rescue];
    const bool is_start_first =
        level->own & OWN_START && city_contains(level->start.x, level->start.y);
    const int place = (request->vantage.place + (is_start_first ? count : 0)) % (count + 1);
    const Start start = {request->rescue, .from_cell = place < count, .cell = cells[place]};
    preview_play(launcher, launch->file, &launch->game, &start, request->vantage.view,
                 &request->shoot.shot, error);
}

void scenery_preview_show(FmLiveScreen *screen, FmDocument *document, bool has_own_look,
                          Vantage vantage)
{
    SceneryShoot *request = g_new0(SceneryShoot, 1);
    FmLaunch *launch = &request->shoot.launch;
    request->rescue = fm_document_get_showing(document).level;
    request->vantage = vantage;
    launch->work = shoot_scenery;
    launch->game = *fm_document_get_game(document);
    if (!has_own_look)
        rescue_drop_scenery(&launch->game.levels.rescues[request->rescue]);
    fm_live_screen_shoot(screen, &request->shoot, fm_document_get_file(document));
}
