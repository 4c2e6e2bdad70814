#include "formats/parts/templates.h"

#include "config.h"
#include "formats/parts/folder.h"
#include "template_resources.h"

static const char *const names[TEMPLATE_COUNT] = {[TEMPLATE_STARTER] = "starter",
                                                  [TEMPLATE_BLANK] = "blank",
                                                  [TEMPLATE_ARENA] = "arena",
                                                  [TEMPLATE_VAULT] = "vault"};

const char *template_name(Template template)
{
    return names[template];
}

void template_load(Template template, Game *game)
{
    g_auto(FolderFiles) files = {0};
    for (int i = 0; i < FOLDER_FILE_COUNT; i++) {
        g_autofree char *path =
            g_strdup_printf(APP_RESOURCES "/templates/%s/%s", names[template], folder_file_name(i));
        files.bytes[i] = g_resource_lookup_data(template_get_resource(), path, 0, NULL);
    }
    folder_empty_game(game, ENGINE_OPEN);
    g_autoptr(GError) error = NULL;
    if (!folder_import_files(game, &files, &error))
        g_error("%s: %s", names[template], error->message);
}
