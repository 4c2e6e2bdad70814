#include "formats/music/tune_file.h"

#include "formats/music/jukebox.h"
#include "formats/music/pt3.h"
#include "formats/text_file.h"
#include "game/abilities.h"
#include <glib/gi18n.h>

/* The loop is played twice, since it begins otherwise the second time. */
static gboolean check_cost(Module module, Pt3Length length, GError **error)
{
    g_autoptr(Spectrum) jukebox = jukebox_new(module);
    for (int frame = 0; frame <= 2 * length.frames - length.loop_frame; frame++) {
        const unsigned cost = jukebox_play_frame(jukebox, NULL);
        const int again = frame < length.frames ? 0 : length.frames - length.loop_frame;
        const int second = (frame - again) / PT3_FRAMES_PER_SECOND;
        if (cost > MUSIC_MOST_TSTATES)
            return text_refuse(error,
                               _("the line at %d:%02d would take %u T-states to play, and a game "
                                 "can spare %d; give it fewer commands or a slower tempo"),
                               second / 60, second % 60, cost, MUSIC_MOST_TSTATES);
    }
    return TRUE;
}

gboolean tune_check(const Game *game, GBytes *bytes, GError **error)
{
    const Module module = module_of_bytes(bytes);
    Pt3Length length;
    if (!game_abilities(game)->has_music)
        return text_refuse(error, _("only a game on the open engine has music"));
    return pt3_check(module, &length, error) && check_cost(module, length, error);
}

gboolean tune_import(Game *game, int tune, GBytes *bytes, GError **error)
{
    return tune_check(game, bytes, error) &&
           music_set(&game->music, tune, module_of_bytes(bytes), error);
}

GBytes *tune_export(const Game *game, int tune, GError **error)
{
    if (tune >= music_count(&game->music)) {
        text_refuse(error, _("the game has no tune %d"), tune + 1);
        return NULL;
    }
    const Module module = music_module(&game->music, tune);
    return g_bytes_new(module.bytes, module.size);
}

gboolean music_import_pt3(Game *game, GBytes *bytes, GError **error)
{
    return tune_import(game, 0, bytes, error);
}

GBytes *music_export_pt3(const Game *game, GError **error)
{
    return tune_export(game, 0, error);
}

char *tune_name(const Music *music, int tune)
{
    g_autofree char *title = pt3_title(music_module(music, tune));
    return *title ? g_steal_pointer(&title) : g_strdup_printf(_("Tune %d"), tune + 1);
}
