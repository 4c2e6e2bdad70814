#include "app/shell/recent.h"

#include "app/files.h"
#include "app/settings.h"

enum { RECENT_COUNT = 10 };

void fm_recent_add(GFile *location)
{
    g_autofree char *uri = g_file_get_uri(location);
    g_auto(GStrv) old = g_settings_get_strv(fm_settings(), "recent-files");
    const char *uris[RECENT_COUNT + 1] = {uri};
    for (int from = 0, to = 1; old[from] && to < RECENT_COUNT; from++)
        if (!g_str_equal(old[from], uri))
            uris[to++] = old[from];
    g_settings_set_strv(fm_settings(), "recent-files", uris);
}

static char *label_for(const char *uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(uri);
    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_autofree char *name = fm_file_name(file);
    g_autofree char *folder_name = fm_file_name(folder ? folder : file);
    GString *label = g_string_new(NULL);
    g_string_printf(label, "%s — %s", name, folder_name);
    g_string_replace(label, "_", "__", 0); /* or it would mark a mnemonic */
    return g_string_free(label, FALSE);
}

static void fill(GMenu *menu)
{
    g_auto(GStrv) uris = g_settings_get_strv(fm_settings(), "recent-files");
    g_menu_remove_all(menu);
    for (GStrv uri = uris; *uri; uri++) {
        g_autofree char *label = label_for(*uri);
        g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
        g_menu_item_set_action_and_target(item, "win.open-recent", "s", *uri);
        g_menu_append_item(menu, item);
    }
}

GMenuModel *fm_recent_menu(void)
{
    static GMenu *menu;
    if (!menu) {
        menu = g_menu_new();
        g_signal_connect_swapped(fm_settings(), "changed::recent-files", G_CALLBACK(fill), menu);
        fill(menu);
    }
    return G_MENU_MODEL(menu);
}
