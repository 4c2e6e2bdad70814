#include "formats/music/own_tunes.h"

#include "config.h"
#include "music_resources.h"
#include <glib/gi18n.h>

static const struct {
    const char *name, *mood;
} tunes[OWN_TUNE_COUNT] = {
    [OWN_TUNE_TITLE] = {"title", N_("A title theme")},
    [OWN_TUNE_CHASE] = {"chase", N_("A tense level")},
    [OWN_TUNE_NIGHT] = {"night", N_("A puzzle by night")},
    [OWN_TUNE_EXPLORING] = {"exploring", N_("A stroll in the sun")},
    [OWN_TUNE_ENDING] = {"ending", N_("An ending")},
};

/* The bytes are the program's own, so they outlast the look-up. */
Module own_tune_module(OwnTune tune)
{
    g_autofree char *path = g_strdup_printf(APP_RESOURCES "/music/%s.pt3", tunes[tune].name);
    g_autoptr(GBytes) bytes = g_resource_lookup_data(music_get_resource(), path, 0, NULL);
    return module_of_bytes(bytes);
}

const char *own_tune_mood(OwnTune tune)
{
    return _(tunes[tune].mood);
}
