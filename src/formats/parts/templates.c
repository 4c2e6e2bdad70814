#include "formats/parts/templates.h"

#include "config.h"
#include "formats/parts/parts.h"
#include "template_resources.h"

static const char *const names[TEMPLATE_COUNT] = {
    [TEMPLATE_STARTER] = "starter", [TEMPLATE_BLANK] = "blank", [TEMPLATE_ARENA] = "arena"};

const char *template_name(Template template)
{
    return names[template];
}

/* Imports each file of the template's folder as the part that it is named after. */
static void import_folder(Template template, Game *game)
{
    GResource *sources = template_get_resource();
    for (const PartFormat *format = part_formats(); format->part_name; format++) {
        g_autofree char *path =
            g_strdup_printf(APP_RESOURCES "/templates/%s/%s.%s", names[template], format->part_name,
                            format->extension);
        g_autoptr(GBytes) bytes = g_resource_lookup_data(sources, path, 0, NULL);
        g_autoptr(GError) error = NULL;
        if (bytes && !format->import(game, bytes, &error))
            g_error("%s: %s", path, error->message);
    }
}

void template_load(Template template, Game *game)
{
    memset(game, 0, sizeof *game);
    game->engine = ENGINE_OPEN;
    wording_set_defaults(&game->wording);
    import_folder(TEMPLATE_STARTER, game);
    if (template == TEMPLATE_STARTER)
        return;
    /* The others keep the starter's art and messages, but not its words or its picture. */
    wording_set_defaults(&game->wording);
    memset(&game->screen, 0, sizeof game->screen);
    import_folder(template, game);
}
