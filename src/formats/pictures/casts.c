#include "formats/pictures/casts.h"

#include "cast_resources.h"
#include "config.h"
#include "formats/pictures/sprite_files.h"
#include <glib/gi18n.h>

static const struct {
    const char *name, *label;
} casts[CAST_COUNT] = {
    [CAST_EXPLORERS] = {"explorers", N_("Explorers and Ants")},
    [CAST_ASTRONAUTS] = {"astronauts", N_("Astronauts and Robots")},
    [CAST_KNIGHTS] = {"knights", N_("Knights and Ghosts")},
    [CAST_SURVIVORS] = {"survivors", N_("Survivors and Zombies")},
};

const char *cast_label(Cast cast)
{
    return _(casts[cast].label);
}

static FrameSet people_and_chasers(void)
{
    FrameSet firsts = {0};
    firsts.has[sprite_index_of_frame(FRAME_GIRL)] = true;
    firsts.has[sprite_index_of_frame(FRAME_BOY)] = true;
    for (ChaserKind kind = 0; kind < CHASER_KIND_COUNT; kind++)
        firsts.has[sprite_index_of_chaser(kind)] = true;
    return frame_set_widened(&firsts, SCOPE_FIGURE);
}

void cast_apply(Cast cast, Game *game)
{
    g_autofree char *path = g_strdup_printf(APP_RESOURCES "/casts/%s.png", casts[cast].name);
    g_autoptr(GBytes) png = g_resource_lookup_data(cast_get_resource(), path, 0, NULL);
    const FrameSet frames = people_and_chasers();
    FrameSheet sheet;
    Placement placement;
    g_autoptr(GError) error = NULL;
    if (!sheet_read(&sheet, SHEET_OF_FRAMES, png, &error) ||
        !sheet_place(&sheet, &frames, &placement, &error))
        g_error("%s: %s", path, error->message);
    sheet_copy_to(&sheet, &placement, game);
}
