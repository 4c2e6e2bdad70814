#include "formats/pictures/fonts.h"

#include "config.h"
#include "font_resources.h"
#include <glib/gi18n.h>

static const struct {
    const char *name, *label;
} fonts[READY_FONT_COUNT] = {
    [FONT_STANDARD] = {"letters", NC_("a font", "Standard")},
    [FONT_CIRCUIT] = {"circuit", NC_("a font", "Circuit")},
    [FONT_KEEP] = {"keep", NC_("a font", "Keep")},
    [FONT_BUBBLE] = {"bubble", NC_("a font", "Bubble")},
};

const char *font_label(ReadyFont choice)
{
    return g_dpgettext2(NULL, "a font", fonts[choice].label);
}

void font_choose(GameFont *font, ReadyFont choice)
{
    g_autofree char *path = g_strdup_printf(APP_RESOURCES "/font/%s.ch8", fonts[choice].name);
    g_autoptr(GBytes) file = g_resource_lookup_data(font_get_resource(), path, 0, NULL);
    *font = (GameFont){0};
    font_set_plain(font, g_bytes_get_data(file, NULL));
}
