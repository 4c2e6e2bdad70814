#include "engine/beam.h"

#include "rules/place.h"
#include "spectrum/screen.h"

Area stamp_ahead(const Variables *variables, const Object *player, int cells)
{
    const Voxel from_origin = {
        (int8_t)(player->x - variables->origin_x) + cells * FACING_DX(player->facing),
        (int8_t)(player->y - variables->origin_y) + cells * FACING_DY(player->facing), player->z};
    return projection_stamp(variables->view, from_origin);
}

typedef struct {
    uint64_t first, last;
} Frames;

static void add_frame(Frames *frames, uint64_t frame)
{
    frames->first = frames->first ? MIN(frames->first, frame) : frame;
    frames->last = MAX(frames->last, frame);
}

/* Runs a tick a line of the beam at a time, and says in which frames the changes to an area of the
 * screen first show. */
static Frames frames_of_changes(const Spectrum *start, Area area)
{
    enum { LINES_ABOVE_SCREEN = 64 };
    g_autoptr(Spectrum) spectrum = spectrum_copy(start);
    g_autofree uint8_t *before = g_memdup2(start->memory + SCREEN_ADDRESS, SCREEN_SIZE);
    Frames frames = {0};
    do {
        spectrum_run(spectrum, NULL, STOPS(ENGINE_AT_TICK), LINE_TSTATES);
        const int beam = (int)(spectrum->frame_time / LINE_TSTATES) - LINES_ABOVE_SCREEN;
        for (int y = area.y; y < area.y + area.height; y++) {
            const int offset = screen_bitmap_offset(area.x / 8, y);
            const uint8_t *line = spectrum->memory + SCREEN_ADDRESS + offset;
            if (memcmp(before + offset, line, area.width / 8) != 0)
                add_frame(&frames, spectrum->frames + (beam >= y));
            memcpy(before + offset, line, area.width / 8);
        }
    } while (spectrum->cpu.pc != ENGINE_AT_TICK);
    return frames;
}

Tears beam_watch_wandering(const Game *game, int ticks)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(23);
    g_autoptr(Spectrum) spectrum = rig_start(game);
    rig_tick(spectrum, 0);
    Tears tears = {0};
    for (int tick = 0; tick < ticks; tick++) {
        rig_meddle(spectrum, game, tick);
        spectrum->keys = rig_wander(random, 0);
        g_autoptr(Spectrum) start = spectrum_copy(spectrum);
        rig_tick(spectrum, spectrum->keys);
        const Frames player = frames_of_changes(
            start, stamp_ahead(rig_variables(spectrum), rig_objects(spectrum), 0));
        tears.player_changes += player.first != 0;
        tears.of_player += player.first != player.last;
        const Frames view = frames_of_changes(start, game_view_area(0, (Voxel){0}));
        tears.of_view += view.first != view.last;
    }
    return tears;
}
