#include "app/shell/last_sitting.h"

#include "app/settings.h"
#include "app/shell/loading.h"
#include "app/shell/pages.h"
#include "app/shell/window_private.h"

void fm_last_sitting_keep(FmWindow *window)
{
    GFile *location = fm_document_get_origin(window->document)->location;
    g_autofree char *uri = location ? g_file_get_uri(location) : g_strdup("");
    FmPage *page = fm_window_get_page(window);
    g_autoptr(GVariantDict) view = g_variant_dict_new(NULL);
    fm_page_save_view(page, view);
    g_settings_set(fm_settings(), "last-sitting", "(ss@a{sv})", uri,
                   fm_window_get_page_name(window), g_variant_dict_end(view));
}

static void restore_page(FmWindow *window)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) kept = NULL;
    g_settings_get(fm_settings(), "last-sitting", "(ss@a{sv})", NULL, &name, &kept);
    if (!fm_page_kind(name))
        return;
    FmPage *page = fm_page_show(GTK_WIDGET(window), name);
    g_autoptr(GVariantDict) view = g_variant_dict_new(kept);
    fm_page_restore_view(page, view);
}

/* GTK 4.8 forgets a focus that was given on another page while the window was hidden. */
static void show_page(FmWindow *window)
{
    restore_page(window);
    gtk_window_present(GTK_WINDOW(window));
    gtk_widget_grab_focus(GTK_WIDGET(fm_window_get_page(window)));
}

static void on_loaded(FmWindow *window, GameFile *file, const FmOrigin *origin)
{
    fm_document_replace(window->document, file, origin, NULL);
    show_page(window);
}

void fm_last_sitting_resume(FmWindow *window)
{
    g_autofree char *uri = NULL;
    g_settings_get(fm_settings(), "last-sitting", "(ss@a{sv})", &uri, NULL, NULL);
    if (*uri) {
        g_autoptr(GFile) location = g_file_new_for_uri(uri);
        fm_load_game_unasked(window, location, on_loaded);
    } else {
        show_page(window);
    }
}
