#include "app/settings.h"

#include "config.h"
#include "system/program.h"

static GSettingsSchema *find_schema(void)
{
    GSettingsSchemaSource *installed = g_settings_schema_source_get_default();
    g_autofree char *data = program_built_folder("data");
    g_autoptr(GSettingsSchemaSource) built =
        data ? g_settings_schema_source_new_from_directory(data, installed, TRUE, NULL) : NULL;
    return g_settings_schema_source_lookup(built ? built : installed, APP_ID, TRUE);
}

GSettings *fm_settings(void)
{
    static GSettings *settings;
    if (!settings) {
        g_autoptr(GSettingsSchema) schema = find_schema();
        if (!schema)
            g_error("The settings schema %s is not installed", APP_ID);
        settings = g_settings_new_full(schema, NULL, NULL);
    }
    return settings;
}

void fm_settings_add_actions(GActionMap *actions, const char *const *keys)
{
    for (const char *const *key = keys; *key; key++) {
        g_autoptr(GAction) action = g_settings_create_action(fm_settings(), *key);
        g_action_map_add_action(actions, action);
    }
}

char *fm_settings_rom_path(void)
{
    g_autofree char *path = g_settings_get_string(fm_settings(), "rom");
    return *path ? g_steal_pointer(&path) : NULL;
}
